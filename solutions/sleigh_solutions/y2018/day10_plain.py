"""The Stars Align, second by second: the message appears when the sky stops getting lower."""

from sleigh.toolkit import Point, match_lines

LETTER_HEIGHT = 10
Star = tuple[int, ...]  # Its x and y, and then its velocity along each.


def parse(text: str) -> list[Star]:
    pair = r"< *(-?\d{1,6}), *(-?\d{1,6})>"
    lines = match_lines(text, f"position={pair} velocity={pair}", like="position=<40, -7> velocity=<-2, 1>")
    return [tuple(map(int, line.groups())) for line in lines]


def sky(stars: list[Star], second: int) -> set[Point]:
    return {(x + second * dx, y + second * dy) for x, y, dx, dy in stars}


def height(points: set[Point]) -> int:
    rows = [y for _, y in points]
    return max(rows) - min(rows) + 1


def alignment(stars: list[Star]) -> int:
    """Return the first second after which the sky gets no lower."""
    second, lowest = 0, height(sky(stars, 0))
    while (following := height(sky(stars, second + 1))) < lowest:
        second, lowest = second + 1, following
    if lowest > LETTER_HEIGHT:
        raise ValueError(f"the stars never come within {LETTER_HEIGHT} rows, so they spell no message")
    return second


def part1(stars: list[Star]) -> set[Point]:
    """Draw the message."""
    return sky(stars, alignment(stars))


def part2(stars: list[Star]) -> int:
    """Find how many seconds it takes to appear."""
    return alignment(stars)
