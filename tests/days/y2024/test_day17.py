import random

import pytest

from sleigh_solutions.y2024 import day17
from sleigh_solutions.y2024.day17 import parse, part1, part2

DEVICE = "Register A: {}\nRegister B: {}\nRegister C: {}\n\nProgram: {}"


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


def lowest_by_whole_runs(program):
    """Keep every A whose whole run prints an ending of the program, and add an octal digit at a time."""
    found = [0]
    for length in range(1, len(program) + 1):
        longer = (8 * a + digit for a in found for digit in range(8))
        found = [a for a in longer if a and day17.run(a, 0, 0, program) == program[-length:]]
    return min(found, default=None)


def test_searching_round_by_round_agrees_with_whole_runs():
    rng, solved = random.Random(17), 0
    for _ in range(30):
        middle = ",".join(rng.sample([f"1,{rng.randrange(8)}", f"4,{rng.randrange(8)}", "0,1,0,2"], 3))
        computer = parse(DEVICE.format(1, 0, 0, f"7,0,6,{rng.choice('123')},{middle},5,5,3,0"))
        if lowest := lowest_by_whole_runs(computer.program):
            assert part2(computer) == lowest, computer
            solved += 1
        else:
            with pytest.raises(ValueError, match="no value"):
                part2(computer)
    assert solved


def test_a_program_that_never_halts_is_refused():
    with pytest.raises(ValueError, match="never halts"):
        part1(parse(DEVICE.format(1, 0, 0, "1,1,5,5,3,0")))
