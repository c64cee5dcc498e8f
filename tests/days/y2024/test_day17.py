import random
import re

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day17
from sleigh_solutions.y2024.day17 import parse, part1, part2

DEVICE = "Register A: {}\nRegister B: {}\nRegister C: {}\n\nProgram: {}"


def execute(a, b, c, program):
    """Return the output, or None if the program goes wrong or runs for long."""
    combo, pointer, output = [0, 1, 2, 3, a, b, c], 0, []
    for _ in range(1000):
        if pointer >= len(program):
            return output
        try:
            opcode, operand = program[pointer : pointer + 2]
            value = operand if opcode in (1, 3, 4) else combo[operand]
        except (ValueError, IndexError):
            return None
        pointer = value if opcode == 3 and combo[4] else pointer + 2
        if opcode in (0, 6, 7):
            combo[{0: 4, 6: 5, 7: 6}[opcode]] = combo[4] // 2 ** min(value, 200)
        elif opcode in (1, 2, 4):
            combo[5] = {1: combo[5] ^ value, 2: value % 8, 4: combo[5] ^ combo[6]}[opcode]
        elif opcode == 5:
            output.append(value % 8)
    return None


def plain(text, part):
    a, b, c, *program = map(int, re.findall(r"\d+", text))
    if part == 1:
        return ",".join(map(str, execute(a, b, c, program) or []))
    # Keep every A whose whole run prints an ending of the program, and add an octal digit at a time.
    found = [0]
    for length in range(1, len(program) + 1):
        longer = (8 * a + digit for a in found for digit in range(8))
        found = [a for a in longer if a and execute(a, b, c, program) == program[-length:]]
    return min(found, default=None)


test_the_plain_method_confirms_the_examples = confirmation(day17, plain)


def test_any_program_runs_as_by_the_plain_method():
    rng = random.Random(17)
    for _ in range(1000):
        program = ",".join(rng.choices("0012334555567", k=rng.choice([2, 4, 5, 6, 8, 10])))
        text = DEVICE.format(*rng.choices([0, 1, 5, 999, 3**50], k=3), program)
        if output := plain(text, 1):
            assert part1(parse(text)) == output, text
        else:
            with pytest.raises(ValueError, match=r"never halts|operand|without printing"):
                part1(parse(text))


def test_the_search_agrees_with_the_plain_method():
    rng, solved = random.Random(17), 0
    for _ in range(150):
        middle = [f"1,{rng.randrange(8)}", f"4,{rng.randrange(8)}", "0,3"]
        rng.shuffle(middle)
        text = DEVICE.format(1, 2, 3, f"2,4,7,{rng.choice('1235')},{','.join(middle)},5,5,3,0")
        if lowest := plain(text, 2):
            assert part2(parse(text)) == lowest, text
            solved += 1
        else:
            with pytest.raises(ValueError, match="no value"):
                part2(parse(text))
    assert solved > 10


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("0,3,5,4", "one loop"),
        ("0,3,5,4,5,4,3,0", "prints once"),
        ("5,4,3,0", "fixed number"),
        ("0,4,5,4,3,0", "fixed number"),
        ("0,3,1,1,5,5,3,0", "carry"),
        ("0,3,5,1,3,0", "no value"),
    ],
)
def test_part_2_refuses_what_it_cannot_solve(program, message):
    with pytest.raises(ValueError, match=message):
        part2(parse(DEVICE.format(1, 0, 0, program)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "5 lines"),
        (DEVICE.format(1, "", 0, "5,4"), "line 2"),
        (DEVICE.format(-1, 0, 0, "5,4"), "line 1"),
        (DEVICE.format(1, 0, 0, "5,8"), "line 5"),
        (DEVICE.format(1, 0, 0, "5,4,"), "line 5"),
        (DEVICE.format(1, 0, 0, "5,4,3"), "no operand"),
        (DEVICE.format(1, 0, 0, "5,7"), "reserved"),
        (DEVICE.format(1, 0, 0, "1,1,5,5,3,0"), "never halts"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part1(parse(text))
