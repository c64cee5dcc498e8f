"""Two-Factor Authentication: keep the set of lit pixels, and a rotation is an addition with a remainder."""

from typing import TYPE_CHECKING

from sleigh.toolkit import Point, ints, match_lines

if TYPE_CHECKING:
    from random import Random

OPERATION = r"rect \d+x\d+|rotate (?:row y|column x)=\d+ by \d+"


def parse(text: str, *, width: int = 50, height: int = 6) -> set[Point]:
    """Return the pixels that are lit in the end."""
    lit: set[Point] = set()
    for number, line in enumerate(match_lines(text, OPERATION, like="rotate row y=2 by 9"), start=1):
        a, b = ints(line[0])
        if "rect" in line[0] and a <= width and b <= height:
            lit |= {(x, y) for x in range(a) for y in range(b)}
        elif "row" in line[0] and a < height:
            lit = {((x + b) % width if y == a else x, y) for x, y in lit}
        elif "column" in line[0] and a < width:
            lit = {(x, (y + b) % height if x == a else y) for x, y in lit}
        else:
            raise ValueError(f"line {number}: {line[0][:60]!r} goes off a screen of {width} by {height}")
    return lit


def part1(lit: set[Point]) -> int:
    """Count the lit pixels."""
    return len(lit)


def part2(lit: set[Point]) -> set[Point]:
    """Return the pixels that spell the code."""
    return lit


def fair_input(text: str, *, width: int = 50, height: int = 6) -> bool:
    """No rectangle is empty, and no rotation is by nothing or by a whole turn or more."""
    for line in text.split("\n"):
        a, b = ints(line)
        if not (a * b > 0 if "rect" in line else 0 < b < (width if "row" in line else height)):
            return False
    return True


def random_input(random: "Random", size: int) -> str:
    """Draw an E, F or L, which part 2 needs, and then move it along the screen, perhaps round the edge."""
    # Each bar is drawn at the top and lowered. That lowers the earlier bars as well.
    bars = random.choice([[(4, 5)], [(3, 2), (4, 0)], [(4, 3), (3, 2), (4, 0)]])
    lines = []
    for length, drop in bars:
        lines.append(f"rect {length}x1")
        lines += [f"rotate column x={x} by {drop}" for x in range(1, 4) if drop]
    lines.append("rect 1x6")
    left = 0
    for _ in range(min(size - 1, 10)):
        shift = 5 * random.randint(1, 9)
        lines += [f"rotate row y={y} by {shift}" for y in range(6)]
        left = (left + shift) % 50
        # One column goes right round in two moves, which leaves the letter as it was.
        x, drop = left + random.randrange(4), random.randint(1, 5)
        lines += [f"rotate column x={x} by {each}" for each in (drop, 6 - drop)]
    return "\n".join(lines)
