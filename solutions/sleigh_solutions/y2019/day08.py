"""Space Image Format: `zip` turns the layers into a stack for each pixel, whose top opaque digit shows."""

from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines, one_line

if TYPE_CHECKING:
    from random import Random

BLACK, WHITE, TRANSPARENT = "012"
WIDTH, HEIGHT = 25, 6


def parse(text: str, *, width: int = WIDTH, height: int = HEIGHT) -> list[list[str]]:
    """Return the rows of each layer."""
    match_lines(one_line(text), r"\d+", like="221202")
    if min(width, height) < 1 or len(text) % (width * height):
        raise ValueError(f"line 1: {len(text)} digits do not make whole layers of {width} by {height}")
    rows = [text[at : at + width] for at in range(0, len(text), width)]
    return [rows[at : at + height] for at in range(0, len(rows), height)]


def part1(layers: list[list[str]]) -> int:
    """Multiply the counts of ones and twos in the layer with the fewest zeros."""
    layer = min(map("".join, layers), key=lambda digits: digits.count("0"))
    return layer.count("1") * layer.count("2")


def colour(stack: tuple[str, ...]) -> str:
    shown = "".join(stack).lstrip(TRANSPARENT)[:1]
    if shown not in (BLACK, WHITE):
        raise ValueError("line 1: expected each pixel to come out black or white")
    return "#" if shown == WHITE else "."


def part2(layers: list[list[str]]) -> str:
    """Draw the message."""
    return "\n".join("".join(map(colour, zip(*rows, strict=True))) for rows in zip(*layers, strict=True))


def fair_input(text: str, *, width: int = WIDTH, height: int = HEIGHT) -> bool:
    """There are only three colours and several layers, of which just one has the fewest zeros."""
    zeros = sorted("".join(layer).count("0") for layer in parse(text, width=width, height=height))
    return set(text) <= {BLACK, WHITE, TRANSPARENT} and len(zeros) > 1 and zeros[0] < zeros[1]


def random_input(random: "Random", size: int) -> str:
    """Hide a message of the letters E, F, H and L. Each is a stem, with bars in some rows."""
    bars = {"E": (0, 2, 5), "F": (0, 2), "H": (2,), "L": (5,)}

    def stroke(letter: str, row: int) -> str:
        if row not in bars[letter]:
            return "10010" if letter == "H" else "10000"
        return "11100" if row == 2 and letter != "H" else "11110"

    word = random.choices(list(bars), k=5)
    message = "".join(stroke(letter, row) for row in range(HEIGHT) for letter in word)
    while True:
        stacks = [
            [TRANSPARENT] * random.randint(0, size) + [pixel] + random.choices("012", k=size)
            for pixel in message
        ]
        text = "".join(stack[layer] for layer in range(size + 1) for stack in stacks)
        if fair_input(text):
            return text
