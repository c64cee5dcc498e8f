"""Like a GIF For Your Yard: all the lights change at once, so each step reads one grid and makes another."""

from sleigh.toolkit import AROUND, Point, grid_rows

Lights = dict[Point, bool]


def parse(text: str) -> Lights:
    rows = grid_rows(text, allowed="#.")
    return {(x, y): cell == "#" for y, row in enumerate(rows) for x, cell in enumerate(row)}


def step(old: Lights) -> Lights:
    new = {}
    for (x, y), is_on in old.items():
        neighbours = sum(old.get((x + dx, y + dy), False) for dx, dy in AROUND)
        new[x, y] = neighbours == 3 or (is_on and neighbours == 2)
    return new


def part1(lights: Lights, *, steps: int = 100) -> int:
    """Count the lights that are on after `steps` steps."""
    for _ in range(steps):
        lights = step(lights)
    return sum(lights.values())


def part2(lights: Lights, *, steps: int = 100) -> int:
    """Count them when the four corners are stuck on from the start."""
    right, bottom = max(lights)
    corners = {(x, y): True for x in (0, right) for y in (0, bottom)}
    lights = lights | corners
    for _ in range(steps):
        lights = step(lights) | corners
    return sum(lights.values())
