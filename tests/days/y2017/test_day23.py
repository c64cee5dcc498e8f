from random import Random

import pytest

from sleigh_solutions.y2017 import day23


def program_with(registers, number, swapped=False):
    """Search for factors of `number`, and then gather every register into h."""
    roles = dict(zip(["outer", "inner", "spare", "number", "flag"], registers, strict=True))
    left, right = registers[1::-1] if swapped else registers[:2]
    search = day23.SEARCH.format(left=left, right=right, **roles)
    gather = "; ".join(f"mul h 100; sub h {register}" for register in registers)
    return day23.parse(
        f"set {registers[3]} {number}; set {registers[4]} 1; {search}; {gather}".replace("; ", "\n")
    )


def test_the_shortcut_agrees_with_running_the_loop(monkeypatch):
    random = Random(23)
    programs = [program_with(random.sample("bcdefg", 5), number, number % 3 == 0) for number in range(3, 27)]
    assert all(map(day23.find_searches, programs))
    quick = [day23.run(program, a=1) for program in programs]
    monkeypatch.setattr(day23, "find_searches", lambda program: {})
    assert quick == [day23.run(program, a=1) for program in programs]


@pytest.mark.parametrize(("registers", "number"), [("bcdef", 2), ("bcdef", 10**18), ("bcdee", 9)])
def test_a_loop_that_is_endless_or_too_long_is_refused(registers, number, monkeypatch):
    monkeypatch.setattr(day23, "PATIENCE", 1000)
    with pytest.raises(ValueError, match="still running"):
        day23.part2(program_with(registers, number))
