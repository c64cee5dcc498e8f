import re
from random import Random

import pytest

from sleigh_solutions.y2016 import assembunny, day25
from sleigh_solutions.y2016.assembunny import Computer, final_a

LOOPS = [
    "inc a; dec b; jnz b -2",
    "inc b; dec a; jnz b -2",
    "cpy d b; inc a; dec b; jnz b -2; dec c; jnz c -5",
    "cpy -3 b; inc b; inc a; jnz b -2; inc c; jnz c -5",
    "cpy d b; jnz c 2; jnz 1 6; dec c; dec b; jnz b -4; inc a; jnz 1 -7",
]


def outcome(program, registers, most_steps):
    computer = Computer(program, **registers)
    try:
        list(computer.run(most_steps))
    except ValueError:
        return None
    return computer.registers


@pytest.mark.parametrize("loop", LOOPS)
def test_a_shortcut_does_what_its_loop_does(loop, monkeypatch):
    random = Random(loop)
    cases = []
    for _ in range(150):
        # Drawing with replacement gives some loops one register in two roles.
        names = random.choice([random.sample("abcd", 4), random.choices("abcd", k=4)])
        renamed = re.sub(r"\b[a-d]\b", lambda old, names=names: names["abcd".index(old[0])], loop)
        program = (*random.choice([[], ["tgl d"], ["jnz 1 d"]]), *renamed.split("; "))
        cases.append((program, {name: random.randint(-2, 4) for name in "abcd"}))
    quick = [outcome(*case, most_steps=500) for case in cases]
    monkeypatch.setattr(assembunny, "shortcut", lambda lines: None)
    assert quick == [outcome(*case, most_steps=500) for case in cases]
    assert any(quick)


@pytest.mark.parametrize("loop", [LOOPS[0], LOOPS[2], LOOPS[4]])
def test_a_long_loop_takes_one_step(loop):
    assert outcome(tuple(loop.split("; ")), {"b": 10**9, "c": 10**9, "d": 7}, most_steps=1)


def test_a_number_that_squares_itself_for_ever_is_refused():
    program = f"cpy a c; cpy a d; {LOOPS[2]}; jnz 1 -8"
    with pytest.raises(ValueError, match="bits"):
        final_a(tuple(program.split("; ")), a=2)


def test_a_signal_that_fails_late_is_no_clock(monkeypatch):
    monkeypatch.setattr(day25, "MOST_STEPS", 5000)
    program = day25.parse("cpy 500 b\nout 0\nout 1\ndec b\njnz b -3\nout 1")
    with pytest.raises(ValueError, match="may never finish"):
        day25.part1(program)
