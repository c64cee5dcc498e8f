"""Bathroom Security: as a map from points to buttons, a keypad of any shape knows where its edges are."""

from typing import TYPE_CHECKING

from sleigh.toolkit import DIRECTIONS, match_lines

if TYPE_CHECKING:
    from random import Random

SQUARE = ("123", "456", "789")
DIAMOND = ("  1", " 234", "56789", " ABC", "  D")


def parse(text: str) -> list[str]:
    return [line[0] for line in match_lines(text, r"[UDLR]+", like="RDDLU")]


def code(lines: list[str], keypad: tuple[str, ...]) -> str:
    buttons = {(x, y): label for y, row in enumerate(keypad) for x, label in enumerate(row) if label != " "}
    x, y = next(point for point, label in buttons.items() if label == "5")
    pressed = ""
    for line in lines:
        for move in line:
            dx, dy = DIRECTIONS[move]
            if (x + dx, y + dy) in buttons:
                x, y = x + dx, y + dy
        pressed += buttons[x, y]
    return pressed


def part1(lines: list[str]) -> str:
    """Find the code on the square keypad."""
    return code(lines, SQUARE)


def part2(lines: list[str]) -> str:
    """Find the code on the diamond."""
    return code(lines, DIAMOND)


def random_input(random: "Random", size: int) -> str:
    lengths = [random.randint(1, 3 + size) for _ in range(min(size + 1, 5))]
    return "\n".join("".join(random.choices("UDLR", k=length)) for length in lengths)
