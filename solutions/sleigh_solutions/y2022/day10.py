"""Cathode-Ray Tube: list the value of X during each cycle, and both parts become look-ups.

Once the program has ended, X keeps its last value.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import Point, match_lines

if TYPE_CHECKING:
    from random import Random

WIDTH, HEIGHT = 40, 6
CYCLES = WIDTH * HEIGHT
SOME_LETTERS = (
    "#### #... ###. #... #... ####",
    "#### #... ###. #... #... #...",
    "#..# #..# #### #..# #..# #..#",
    "#... #... #... #... #... ####",
    "#..# #..# #..# #..# #..# .##.",
)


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
    """Make a program that draws letters. Each value of X lasts for two cycles or more."""
    # X is 1 at first, so the first letter must begin with two lit pixels, as the first two of these do.
    letters = [random.choice(SOME_LETTERS[:2]), *random.choices(SOME_LETTERS, k=WIDTH // 5 - 1)]
    pixels = "".join(letter.split()[y] + "." for y in range(HEIGHT) for letter in letters)
    x, cycle, lines = 1, 2, []
    while cycle < CYCLES:
        cycles = range(cycle, min(cycle + random.choice([2, 2, 3, 4]), CYCLES))
        fitting = [
            other
            for other in range(-1, WIDTH)
            if all((abs(other - at % WIDTH) <= 1) == (pixels[at] == "#") for at in cycles)
        ]
        if fitting:
            target = random.choice(fitting)
            lines += ["noop", "noop"] if target == x else [f"addx {target - x}"]
            lines += ["noop"] * (len(cycles) - 2)
            x, cycle = target, cycles.stop
    return "\n".join(lines + ["noop"] * (CYCLES - len(" ".join(lines).split())))
