import pytest

from sleigh_solutions.y2017 import day18

BAD = {
    "endless": ("jgz 1 0", "line 1: still running"),
    "endless exchange": ("snd 1\nrcv a\njgz 1 -2", "still running"),
    "squaring": ("set a 2\nmul a a\njgz a -1", "line 2: the product"),
    "zero": ("snd 1\nmod a b", "line 2: cannot take a remainder"),
    "operand": ("set 1 a", "line 1: set takes a register and a value"),
}


@pytest.mark.parametrize(("text", "message"), BAD.values(), ids=BAD)
def test_bad_input_is_refused(text, message, monkeypatch):
    monkeypatch.setattr(day18, "PATIENCE", 1000)
    with pytest.raises(ValueError, match=message):
        day18.part2(day18.parse(text))


def test_one_program_goes_on_after_the_other_has_ended():
    program = day18.parse("jgz p 3\nsnd 3\njgz 1 9\nrcv a\nsnd a\nadd a -1\njgz a -2")
    assert day18.part2(program) == 3
