"""The Stars Align: the message appears when the sky is at its lowest, and a binary search finds when.

The height is the greatest of some straight lines less the least of them, so it falls and then rises, with
no second dip. The puzzle does not promise that the message comes at the bottom of that dip. So it is checked
that the stars then fit into one line of letters.
"""

from bisect import bisect_left
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import AROUND, Point, match_lines

if TYPE_CHECKING:
    from random import Random

LETTER_HEIGHT = 10
LINE = "position=<{:6}, {:6}> velocity=<{:2}, {:2}>"


class Star(NamedTuple):
    x: int
    y: int
    dx: int
    dy: int


def parse(text: str) -> list[Star]:
    pair = r"< *(-?\d{1,15}), *(-?\d{1,15})>"
    lines = match_lines(text, f"position={pair} velocity={pair}", like=LINE.format(40, -7, -2, 1))
    return [Star(*map(int, line.groups())) for line in lines]


def sky(stars: list[Star], second: int) -> set[Point]:
    return {(x + second * dx, y + second * dy) for x, y, dx, dy in stars}


def height(stars: list[Star], second: int) -> int:
    rows = [star.y + second * star.dy for star in stars]
    return max(rows) - min(rows) + 1


def alignment(stars: list[Star]) -> int:
    """Return the first second after which the sky gets no lower."""
    # By then, any two stars that move at different speeds have passed one another.
    seconds = range(height(stars, 0))
    second = bisect_left(seconds, True, key=lambda now: height(stars, now + 1) >= height(stars, now))
    if height(stars, second) > LETTER_HEIGHT:
        raise ValueError(f"the stars never come within {LETTER_HEIGHT} rows, so they spell no message")
    return second


def part1(stars: list[Star]) -> set[Point]:
    """Draw the message."""
    return sky(stars, alignment(stars))


def part2(stars: list[Star]) -> int:
    """Find how many seconds it takes to appear."""
    return alignment(stars)


def fair_input(text: str) -> bool:
    """The columns line up. The message is of full height, has no lone star, and is blurred a second away."""
    stars = parse(text)
    second, message = alignment(stars), part1(stars)

    def area(now: int) -> int:
        columns = [x for x, _ in sky(stars, now)]
        return (max(columns) - min(columns) + 1) * height(stars, now)

    return (
        text == "\n".join(LINE.format(*star) for star in stars)
        and second > 0
        and height(stars, second) == LETTER_HEIGHT
        and all(any((x + dx, y + dy) in message for dx, dy in AROUND) for x, y in message)
        and all(height(stars, now) > LETTER_HEIGHT for now in (second - 1, second + 1))
        and all(area(now) > area(second) for now in (second - 1, second + 1))
    )


def random_input(random: "Random", size: int) -> str:
    """Scatter a message that is made of the letters E, F and L. Some stars end up in one place."""
    bars = {"E": (0, 4, 9), "F": (0, 4), "L": (9,)}
    points = []
    for index, letter in enumerate(random.choices("EFL", k=min(size, 8))):
        points += [(8 * index, y) for y in range(LETTER_HEIGHT)]
        points += [(8 * index + x, y) for y in bars[letter] for x in range(1, 5 if y == 4 else 6)]
    points += random.choices(points, k=random.randint(0, 3))
    second = random.randint(10_000, 10_999)
    while True:
        lines = []
        for x, y in random.sample(points, len(points)):
            dx, dy = (random.choice([-1, 1]) * random.randint(1, 5) for _ in range(2))
            lines.append(LINE.format(100 + x - second * dx, 100 + y - second * dy, dx, dy))
        if fair_input(text := "\n".join(lines)) and alignment(parse(text)) == second:
            return text
