"""Seven Segment Search: a wire gives itself away by how often it is lit.

Read the plain variant first: it tells the digits by what they share with the 1 and the 4.

Among the ten digits, segments b, e and f are lit 6, 4 and 9 times. Segments a and c tie at 8, and d and g at
7, but the digit 4, the only one with four segments, holds just one of each pair. So counting finds the
wiring without any search. Reading all ten patterns through it then proves that the entry is sound.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

SHAPES = ("abcefg", "cf", "acdeg", "acdfg", "bcdf", "abdfg", "abdefg", "acf", "abcdefg", "abcdfg")
WIRES = "abcdefg"
LIKE = " ".join(SHAPES) + " | cf acf bcdf cf"

Output = list[int]  # The four digits on a display.


def parse(text: str) -> list[Output]:
    text = text.replace("|\n", "| ")  # The puzzle's page wraps its entries. Each counts as one line.
    entries = match_lines(text, r"((?:[a-g]{2,7} ){10})\|((?: [a-g]{2,7}){4})", like=LIKE)
    digits = {frozenset(shape): digit for digit, shape in enumerate(SHAPES)}
    segments = dict(zip(fingerprints(" ".join(SHAPES)), WIRES.encode(), strict=True))
    outputs = []
    for line, entry in enumerate(entries, start=1):
        patterns, output = entry.groups()
        try:
            wiring = bytes.maketrans(WIRES.encode(), bytes(segments[mark] for mark in fingerprints(patterns)))
            shapes = (patterns + output).encode().translate(wiring).decode().split()
            shown = [digits[frozenset(shape)] for shape in shapes]
        except KeyError:
            raise ValueError(f"line {line}: no wiring turns every pattern into a digit") from None
        if len(set(shown[:10])) != 10:
            raise ValueError(f"line {line}: the ten patterns are not all different")
        if len("".join(shapes)) != len("".join([SHAPES[digit] for digit in shown])):
            raise ValueError(f"line {line}: a pattern names a wire twice")
        outputs.append(shown[10:])
    return outputs


def fingerprints(patterns: str) -> list[tuple[int, bool]]:
    """For each wire: how many of the ten patterns light it, and whether the digit 4 does."""
    four = sorted(patterns.split(), key=len)[2]  # Only 1 and 7 are shorter.
    return [(patterns.count(wire), wire in four) for wire in WIRES]


def part1(outputs: list[Output]) -> int:
    """Count the 1s, 4s, 7s and 8s on the displays."""
    return sum(digit in (1, 4, 7, 8) for output in outputs for digit in output)


def part2(outputs: list[Output]) -> int:
    """Add up the displays' values."""
    return sum(1000 * a + 100 * b + 10 * c + d for a, b, c, d in outputs)


def random_input(random: "Random", size: int) -> str:
    """Wire each display at random. A pattern lists its wires in a new order each time that it appears."""
    lines = []
    for _ in range(size):
        wiring = str.maketrans(WIRES, "".join(random.sample(WIRES, len(WIRES))))
        shapes = [*random.sample(SHAPES, len(SHAPES)), "|", *random.choices(SHAPES, k=4)]
        line = " ".join("".join(random.sample(shape, len(shape))) for shape in shapes)
        lines.append(line.translate(wiring))
    return "\n".join(lines)
