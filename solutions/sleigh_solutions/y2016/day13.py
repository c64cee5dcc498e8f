"""A Maze of Twisty Little Cubicles: the maze has no end, so spread out one step at a time and stop early."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from sleigh.toolkit import SIDES, Point, match_lines, one_line

if TYPE_CHECKING:
    from random import Random

START = (1, 1)
MOST_PLACES = 500_000  # Nothing proves that the walls close in. Real searches see a few hundred places.


def parse(text: str) -> int:
    match_lines(one_line(text), r"\d+", like="1200")
    return int(text)


def is_open(favorite: int, x: int, y: int) -> bool:
    number = x * x + 3 * x + 2 * x * y + y + y * y + favorite
    return x >= 0 and y >= 0 and number.bit_count() % 2 == 0


def frontiers(favorite: int) -> Iterator[set[Point]]:
    """Yield the places that are first reached after no steps, after one step, and so on."""
    frontier, seen = {START}, {START}
    while frontier:
        yield frontier
        beside = {(x + dx, y + dy) for x, y in frontier for dx, dy in SIDES}
        frontier = {place for place in beside - seen if is_open(favorite, *place)}
        seen |= frontier
        if len(seen) > MOST_PLACES:
            raise ValueError(f"the search has passed {MOST_PLACES} places, and may never finish")


def part1(favorite: int, *, x: int = 31, y: int = 39) -> int:
    """Count the fewest steps to x, y."""
    for steps, frontier in enumerate(frontiers(favorite)):
        if (x, y) in frontier:
            return steps
    raise ValueError(f"no path leads to {x},{y}")


def part2(favorite: int, *, steps: int = 50) -> int:
    """Count the places within so many steps."""
    return sum(map(len, islice(frontiers(favorite), steps + 1)))


def fair_input(text: str, *, part: int = 1, x: int = 31, y: int = 39, steps: int = 50) -> bool:
    """The start is open. A path leads to x, y in part 1, and beyond the last step in part 2."""
    favorite = parse(text)
    if not is_open(favorite, *START):
        return False
    if part == 1:
        return any((x, y) in frontier for frontier in frontiers(favorite))
    return any(islice(frontiers(favorite), steps + 1, None))


def random_input(
    random: "Random", size: int, *, part: int = 1, x: int = 31, y: int = 39, steps: int = 50
) -> str:
    """Try numbers from a range that widens, since few mazes reach far."""
    limit = 30 * size
    while not fair_input(text := str(random.randrange(limit)), part=part, x=x, y=y, steps=steps):
        limit += 10
    return text
