"""Cathode-Ray Tube: list the value of X during each cycle, and both parts become look-ups.

Once the program has ended, X keeps its last value.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import Point, match_lines

if TYPE_CHECKING:
    from random import Random

WIDTH, HEIGHT = 40, 6
CYCLES = WIDTH * HEIGHT


def parse(text: str) -> list[int]:
    """Return X during each cycle of one frame. The first cycle has index 0."""
    x = 1
    during = []
    for instruction in match_lines(text, r"noop|addx (-?\d+)", like="addx -7"):
        during.append(x)
        if instruction[1]:
            during.append(x)
            x += int(instruction[1])
    return during[:CYCLES] + [x] * (CYCLES - len(during))


def part1(during: list[int]) -> int:
    """Add up the signal strengths in the middle of each row."""
    return sum(cycle * during[cycle - 1] for cycle in range(WIDTH // 2, CYCLES, WIDTH))


def part2(during: list[int]) -> set[Point]:
    """Find the pixels that are drawn while the sprite covers them."""
    return {(x, y) for y in range(HEIGHT) for x in range(WIDTH) if abs(during[y * WIDTH + x] - x) <= 1}


def fair_input(text: str) -> bool:
    """The program lasts the whole frame. Each of its words takes one cycle."""
    return len(text.split()) >= CYCLES


def random_input(random: "Random", size: int) -> str:
    """Make a program for one frame. It draws no letters, so it suits part 1 alone."""
    noops = 2 * min(size, 20)
    x = 1
    lines = []
    for _ in range((CYCLES - noops) // 2):
        target = random.choice([other for other in range(WIDTH) if 0 < abs(other - x) <= size])
        lines.append(f"addx {target - x}")
        x = target
    for _ in range(noops):
        lines.insert(random.randrange(len(lines)), "noop")
    return "\n".join(lines)
