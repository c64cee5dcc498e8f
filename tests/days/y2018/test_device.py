"""Days 19 and 21 must recognise their slow loops in any registers, and with operands in either order."""

from random import Random

import pytest

from days.bundled import examples_of
from sleigh_solutions.y2018 import day19, day21, device


def disguised(text, random):
    """Rename the registers other than 0, and swap some operands whose order does not matter."""
    names = [0, *random.sample(range(1, device.REGISTERS), device.REGISTERS - 1)]
    ip, code = device.read_program(text)
    lines = [f"#ip {names[ip]}"]
    for opcode, a, b, c in code:
        operands = [
            names[a] if opcode in device.A_IS_A_REGISTER else a,
            names[b] if opcode in device.B_IS_A_REGISTER else b,
        ]
        if opcode in device.COMMUTATIVE:
            random.shuffle(operands)
        lines.append(f"{opcode} {operands[0]} {operands[1]} {names[c]}")
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("day", "loop"), [(day19, day19.DIVISOR_LOOPS), (day21, day21.DIVISION_LOOP)], ids=["19", "21"]
)
def test_the_slow_loop_is_found_in_any_disguise(day, loop, seed):
    example = examples_of(day)[0]
    program = day.parse(disguised(example.input, Random(seed)))
    assert device.find(program, loop)
    assert {1: str(day.part1(program)), 2: str(day.part2(program))} == example.answers
    assert not day.fair_input(example.input)


def test_a_fingerprint_ignores_just_registers_unused_operands_and_personal_constants():
    def fingerprint(text):
        return device.fingerprint(device.read_program(text), personal={1})

    text = "#ip 5\nseti 40 3 1\naddi 1 77 2\nmuli 2 13 2\ngtir 19 2 3\naddr 3 5 5"
    for same in (disguised(text, Random(1)), text.replace("77", "7"), text.replace("40 3", "40 8")):
        assert fingerprint(same) == fingerprint(text)
    for cut in ("0", "9", "\nmuli 2 13 2"):
        assert fingerprint(text.replace(cut, "")) != fingerprint(text)
    assert fingerprint(text.replace("13", "1")) != fingerprint(text)


def test_day_21_refuses_another_use_of_register_0():
    with pytest.raises(ValueError, match=r"line 2: .* register 0"):
        day21.parse("#ip 5\naddi 0 1 2\neqrr 2 0 1\naddr 1 5 5\nseti 0 0 5")
