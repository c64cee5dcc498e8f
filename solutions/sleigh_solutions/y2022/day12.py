"""Hill Climbing Algorithm: one breadth-first search, backwards from the summit, measures every start."""

from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import Grid, distances

if TYPE_CHECKING:
    from random import Random

# The border is so low that no square can be climbed from it.
ELEVATION = {letter: level for level, letter in enumerate(ascii_lowercase)} | {"S": 0, "E": 25, "#": -2}


class Hill(NamedTuple):
    grid: Grid
    steps_to_summit: dict[int, int]


def parse(text: str) -> Hill:
    grid = Grid(text, allowed=ascii_lowercase + "SE", border="#")
    levels = [ELEVATION[cell] for cell in grid.cells]

    def climbed_from(place: int) -> list[int]:
        return [place + step for step in grid.steps if levels[place + step] >= levels[place] - 1]

    steps_to_summit = distances(grid.find("E"), climbed_from)
    if grid.find("S") not in steps_to_summit:
        raise ValueError("there is no way up from S to E")
    return Hill(grid, steps_to_summit)


def part1(hill: Hill) -> int:
    """Find the fewest steps from the marked start."""
    return hill.steps_to_summit[hill.grid.find("S")]


def part2(hill: Hill) -> int:
    """Find the fewest steps from any of the lowest squares."""
    return min(steps for place, steps in hill.steps_to_summit.items() if hill.grid.cells[place] in "Sa")


def fair_input(text: str, *, part: int = 1) -> bool:
    """The map is more than a line, and in part 2 some other start is better than the marked one."""
    hill = parse(text)
    return min(hill.grid.width, hill.grid.height) > 1 and (part == 1 or part2(hill) < part1(hill))


def random_input(random: "Random", size: int, *, part: int = 2) -> str:
    """Wind a path from S to E through a rectangle, and fill the rest with any elevations.

    The path may go straight from S to b or from y to E, and may have to drop on the way.
    """
    width, height = random.randint(7, 7 + min(size, 40)), 3 + min(size, 40)
    while True:
        letters = list(ascii_lowercase)
        if random.random() < 0.5:
            at = random.randrange(4, 24)
            letters[at:at] = letters[at - 3 : at]
        path = ["S"]
        for letter in letters[random.randint(0, 1) :]:
            path += letter * (1 if size == 1 else random.choice([1, 1, 1, 2]))
        path[random.choice([-1, len(path)]) :] = "E"
        cells = path + random.choices(ascii_lowercase, k=max(width * height - len(path), -len(path) % width))
        rows = ["".join(cells[start : start + width]) for start in range(0, len(cells), width)]
        text = "\n".join(row[::-1] if y % 2 else row for y, row in enumerate(rows))
        if fair_input(text, part=part):
            return text
