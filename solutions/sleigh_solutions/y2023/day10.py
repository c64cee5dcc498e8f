"""Pipe Maze: the loop is a polygon, so its area and length give the number of tiles inside it.

That needs no flood fill, no squeezing between pipes, and no knowledge of the pipe under S.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import DOWN, LEFT, RIGHT, SIDES, UP, Grid, Point
from sleigh_solutions.y2023.loops import points_inside, random_loop

if TYPE_CHECKING:
    from random import Random

PIPES = {
    "|": (UP, DOWN),
    "-": (LEFT, RIGHT),
    "L": (UP, RIGHT),
    "J": (UP, LEFT),
    "7": (DOWN, LEFT),
    "F": (DOWN, RIGHT),
}
# To come in by one of a pipe's openings is to head the opposite way, and then to leave by the other.
ONWARD = {(pipe, (-x, -y)): way_out for pipe, ends in PIPES.items() for (x, y), way_out in (ends, ends[::-1])}


def read_field(text: str) -> Grid:
    return Grid(text, allowed="|-LJ7F.S", border=".")


def follow(field: Grid, heading: Point) -> tuple[list[Point], bool]:
    """Return the tiles of the pipe that leaves S this way, and whether it comes back."""
    y, x = divmod(field.find("S"), field.stride)
    tiles = []
    while True:
        tiles.append((x, y))
        x, y = x + heading[0], y + heading[1]
        pipe = field.cells[y * field.stride + x]
        if (pipe, heading) not in ONWARD:
            return tiles, pipe == "S"
        heading = ONWARD[pipe, heading]


def parse(text: str) -> list[Point]:
    """Return the tiles of the loop, in order."""
    field = read_field(text)
    loops = [tiles for tiles, is_closed in (follow(field, side) for side in SIDES) if is_closed]
    if len(loops) != 2:  # A loop is found once in each direction.
        raise ValueError(f"expected one loop through S, found {len(loops) // 2}")
    return loops[0]


def part1(loop: list[Point]) -> int:
    """Count the steps to the farthest tile of the loop."""
    return len(loop) // 2


def part2(loop: list[Point]) -> int:
    """Count the tiles that the loop encloses."""
    return points_inside(loop)


def fair_input(text: str) -> bool:
    """S lies on a loop, and no other pipe connects to it."""
    field = read_field(text)
    connected = sum(len(follow(field, side)[0]) > 1 for side in SIDES)
    return bool(parse(text)) and connected == 2


def random_input(random: "Random", size: int) -> str:
    """Lay a loop over stray pipes. As in real fields, it may run along the edge, but S is never there."""
    side = min(size + 2, 20)
    inner: list[Point] = []
    while not inner:
        loop = random_loop(random, side)
        inner = [(x, y) for x, y in loop if 0 < x < side and 0 < y < side]
    rows = [random.choices("|-LJ7F.", k=side + 1) for _ in range(side + 1)]
    start_x, start_y = random.choice(inner)
    for dx, dy in SIDES:
        rows[start_y + dy][start_x + dx] = "."
    for place, (x, y) in enumerate(loop):
        ends = {(u - x, v - y) for u, v in (loop[place - 1], loop[(place + 1) % len(loop)])}
        rows[y][x] = next(pipe for pipe in PIPES if set(PIPES[pipe]) == ends)
    rows[start_y][start_x] = "S"
    return "\n".join(map("".join, rows))
