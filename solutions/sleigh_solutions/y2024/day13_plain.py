"""Claw Contraption: the presses of A decide those of B, and for a far prize Cramer's rule gives both."""

from collections.abc import Iterable
from typing import NamedTuple

from sleigh.toolkit import blocks, ints, match_lines

LINE = r"Button [AB]: X\+[1-9]\d*, Y\+[1-9]\d*|Prize: X=\d+, Y=\d+|"


class Machine(NamedTuple):
    ax: int
    ay: int
    bx: int
    by: int
    x: int
    y: int


def parse(text: str) -> list[Machine]:
    match_lines(text, LINE, like="Button A: X+12, Y+5")
    machines = [ints(block) for block in blocks(text)]
    if any(len(numbers) != 6 for numbers in machines):
        raise ValueError("expected two buttons and a prize for each machine")
    return [Machine(*numbers) for numbers in machines]


def fewest_tokens(machine: Machine, tries: Iterable[tuple[int, int]]) -> int:
    """Return the cost of the cheapest of these presses of A and B that wins, or 0 if none does."""
    ax, ay, bx, by, x, y = machine
    wins = [(a, b) for a, b in tries if a * ax + b * bx == x and a * ay + b * by == y]
    return min((3 * a + b for a, b in wins if a >= 0 and b >= 0), default=0)


def solutions(machine: Machine) -> list[tuple[int, int]]:
    """Return the presses worth trying. One that had to be rounded will miss the prize."""
    ax, ay, bx, by, x, y = machine
    if determinant := ax * by - ay * bx:
        return [((x * by - y * bx) // determinant, (ax * y - ay * x) // determinant)]
    # Real buttons are never parallel. If they are, bx presses of A go as far as ax presses of B, so the
    # button that is worse value is pressed fewer times than that.
    return [(a, (x - a * ax) // bx) for a in range(bx)] + [((x - b * bx) // ax, b) for b in range(ax)]


def part1(machines: list[Machine], *, most_presses: int = 100) -> int:
    """Add up the tokens for all the prizes that can be won."""
    total = 0
    for machine in machines:
        tries = [(a, (machine.x - a * machine.ax) // machine.bx) for a in range(most_presses + 1)]
        total += fewest_tokens(machine, [(a, b) for a, b in tries if b <= most_presses])
    return total


def part2(machines: list[Machine], *, offset: int = 10_000_000_000_000) -> int:
    """Do the same with the prizes further away, and any number of presses."""
    moved = [machine._replace(x=machine.x + offset, y=machine.y + offset) for machine in machines]
    return sum(fewest_tokens(machine, solutions(machine)) for machine in moved)
