"""Keypad Conundrum: whenever a button is pressed, every arm nearer to you is on A, so price each move alone.

A move from one button to the next is a short route of arrows and then A, which the next keypad must type in
its turn. The same few routes come up again and again, so remembering their prices makes a long chain quick.
"""

from functools import cache
from itertools import pairwise

from sleigh.toolkit import match_lines

NUMERIC = "789456123 0A"  # Both keypads are three buttons wide, and the space is the gap.
DIRECTIONAL = " ^A<v>"


def parse(text: str) -> list[str]:
    return [line[0] for line in match_lines(text, r"\d+A", like="507A")]


def routes(keypad: str, old: str, new: str) -> list[str]:
    """Return the ways worth trying to go from one button to another and press it. Zigzags never pay."""
    y, x = divmod(keypad.index(old), 3)
    to_y, to_x = divmod(keypad.index(new), 3)
    sideways = ">" * (to_x - x) + "<" * (x - to_x)
    upright = "v" * (to_y - y) + "^" * (y - to_y)
    found = []
    if keypad[3 * y + to_x] != " ":
        found.append(sideways + upright + "A")
    if keypad[3 * to_y + x] != " ":
        found.append(upright + sideways + "A")
    return found


@cache
def price(buttons: str, keypad: str, arms: int) -> int:
    """Count your presses to get these buttons pressed, through a chain of so many robot arms."""
    if arms == 0:
        return len(buttons)
    return sum(
        min(price(route, DIRECTIONAL, arms - 1) for route in routes(keypad, old, new))
        for old, new in pairwise("A" + buttons)
    )


def complexity(codes: list[str], robots: int) -> int:
    """Besides the `robots` at directional keypads, one more stands at the door."""
    if robots < 0:
        raise ValueError(f"robots must be 0 or more, not {robots}")
    return sum(int(code[:-1]) * price(code, NUMERIC, robots + 1) for code in codes)


def part1(codes: list[str]) -> int:
    """Add up the codes' complexities, with two robots at directional keypads."""
    return complexity(codes, robots=2)


def part2(codes: list[str], *, robots: int = 25) -> int:
    """Do the same with a longer chain of robots."""
    return complexity(codes, robots)
