"""Keypad Conundrum: whenever a button is pressed, every arm nearer to you is back on A.

Read the plain variant first: it prices the moves by recursion.

So the cost of going from one button to the next and pressing it depends on nothing that came before. Each
keypad has a small table of such costs, which follows from the table of the keypad that controls it.

Pressing the same arrow again costs just one, so a zigzag never pays. That leaves two routes to compare: all
the sideways moves first, or all of them last, unless the corner between is the gap.
"""

from itertools import pairwise
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


NUMERIC = "789456123 0A"  # Both keypads are three buttons wide, and the space is the gap.
DIRECTIONAL = " ^A<v>"

Move = tuple[str, str]  # From one button to another, which is then pressed.


def parse(text: str) -> list[str]:
    return [line[0] for line in match_lines(text, r"\d+A", like="507A")]


def moves(buttons: str) -> list[Move]:
    return list(pairwise("A" + buttons))


def routes(keypad: str, move: Move) -> list[list[Move]]:
    """List the ways worth trying to make `move`, as moves on the keypad that controls this one."""
    (y, x), (to_y, to_x) = (divmod(keypad.index(button), 3) for button in move)
    sideways = ">" * (to_x - x) + "<" * (x - to_x)
    upright = "v" * (to_y - y) + "^" * (y - to_y)
    corners = {sideways + upright: keypad[3 * y + to_x], upright + sideways: keypad[3 * to_y + x]}
    return [moves(arrows + "A") for arrows, corner in corners.items() if corner != " "]


def cheapest_route(choices: list[list[Move]], presses: dict[Move, int]) -> int:
    return min(sum(map(presses.__getitem__, route)) for route in choices)


def complexity(codes: list[str], robots: int) -> int:
    """Sum the complexities when `robots` directional keypads lie between yours and the door's."""
    if robots < 0:
        raise ValueError(f"robots must be 0 or more, not {robots}")
    choices = {(old, new): routes(DIRECTIONAL, (old, new)) for old in "^A<v>" for new in "^A<v>"}
    presses = dict.fromkeys(choices, 1)  # Your own finger goes straight to any button.
    for _ in range(robots):
        presses = {move: cheapest_route(choices[move], presses) for move in choices}
    return sum(
        int(code[:-1]) * sum(cheapest_route(routes(NUMERIC, move), presses) for move in moves(code))
        for code in codes
    )


def part1(codes: list[str]) -> int:
    """Add up the codes' complexities, with two robots at directional keypads."""
    return complexity(codes, robots=2)


def part2(codes: list[str], *, robots: int = 25) -> int:
    """Do the same with a longer chain of robots."""
    return complexity(codes, robots)


def fair_input(text: str, *, robots: int = 25) -> bool:
    """Every code has three digits, no code comes twice, and there is a robot at a directional keypad."""
    codes = parse(text)
    return robots > 0 and len(set(codes)) == len(codes) and all(len(code) == 4 for code in codes)


def random_input(random: "Random", size: int) -> str:
    """Make up to five codes. Any digit may lead or repeat."""
    return "\n".join(f"{number:03}A" for number in random.sample(range(1, 1000), min(size, 5)))
