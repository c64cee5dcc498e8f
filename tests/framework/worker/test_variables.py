import sys

from sleigh.worker.variables import live_iterators, variables_of


def test_reading_variables_runs_none_of_the_users_code():
    calls = []

    def note(*_):
        calls.append(1)
        return 0

    class Meta(type):
        __eq__ = __hash__ = __getattribute__ = note

    class Sly(list, metaclass=Meta):
        __len__ = __repr__ = __getattribute__ = __eq__ = __iter__ = note
        __dict__ = __class__ = property(note)

    class Machine:
        __getattribute__ = note

    sly, machine = Sly([1, 2, 3]), Machine()
    machine.steps = 7
    calls.clear()
    for _ in list.__iter__(sly):
        seen = variables_of(sys._getframe(), live_iterators(), [])
    assert not calls and (seen["sly"], seen["machine.steps"]) == (("items", 3, None), 7)
    assert ("range", 0, (2, 3, 1)) in [value for name, value in seen.items() if name.startswith("iter(sly)")]
    del sly
