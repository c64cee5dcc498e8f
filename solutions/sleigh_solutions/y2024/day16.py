"""Reindeer Maze: Dijkstra's method over poses, each a tile and a facing, since turning has a cost.

Part 2 walks back from the end through every move whose cost is exactly the difference of two scores. Any map
will do: open halls, ties at the end from several sides, a start that faces the wrong way.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import SIDES, Grid, cheapest_first, distances

if TYPE_CHECKING:
    from random import Random

STEP, TURN = 1, 1000
EAST = 1

Pose = tuple[int, int]  # A tile, and a facing as an index into Grid.steps.


class Maze(NamedTuple):
    grid: Grid
    scores: dict[Pose, int]  # The lowest with which each pose can be reached.
    finishes: list[Pose]  # The poses in which best paths end.


def moves(grid: Grid, pose: Pose, *, backwards: bool = False) -> Iterator[tuple[int, Pose]]:
    tile, facing = pose
    onward = tile - grid.steps[facing] if backwards else tile + grid.steps[facing]
    if grid.cells[onward] != "#":
        yield STEP, (onward, facing)
    yield TURN, (tile, (facing + 1) % 4)
    yield TURN, (tile, (facing - 1) % 4)


def parse(text: str) -> Maze:
    """Read the maze and score its poses, which both parts need."""
    grid = Grid(text, allowed="#.SE", border="#")
    start, end = (grid.find("S"), EAST), grid.find("E")
    scores = {pose: score for score, pose in cheapest_first([start], lambda pose: moves(grid, pose))}
    if (end, EAST) not in scores:
        raise ValueError("no path leads from S to E")
    at_end = [(end, facing) for facing in range(4)]
    lowest = min(scores[pose] for pose in at_end)
    return Maze(grid, scores, [pose for pose in at_end if scores[pose] == lowest])


def part1(maze: Maze) -> int:
    """Find the lowest score."""
    return maze.scores[maze.finishes[0]]


def part2(maze: Maze) -> int:
    """Count the tiles that lie on any best path."""
    grid, scores, finishes = maze

    def best_before(pose: Pose) -> list[Pose]:
        earlier = moves(grid, pose, backwards=True)
        return [before for cost, before in earlier if scores[before] + cost == scores[pose]]

    return len({tile for finish in finishes for tile, _ in distances(finish, best_before)})


def fair_input(text: str) -> bool:
    """The maze is square and has a wall all round, with S at the bottom left and E at the top right."""
    rows = text.split("\n")
    edge = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    return len(rows) == len(rows[0]) and set(edge) == {"#"} and rows[-2][1] + rows[1][-2] == "SE"


def random_input(random: "Random", size: int) -> str:
    """Dig a maze that joins all its crossings, then open more walls, so that best paths can tie."""
    side = 2 * size + 3
    rows = [["#"] * side for _ in range(side)]
    loops = random.uniform(0, 0.6)
    digs = [(1, 1, 0, 0)]  # Each is a crossing, and the direction from which it is reached.
    while digs:
        x, y, dx, dy = digs.pop(random.randrange(len(digs)))
        if rows[y][x] == "#":
            rows[y][x] = rows[y - dy][x - dx] = "."
            for dx, dy in SIDES:
                if 0 < x + 2 * dx < side and 0 < y + 2 * dy < side and rows[y + 2 * dy][x + 2 * dx] == "#":
                    digs.append((x + 2 * dx, y + 2 * dy, dx, dy))
        elif random.random() < loops:
            rows[y - dy][x - dx] = "."
    rows[-2][1], rows[1][-2] = "S", "E"
    return "\n".join(map("".join, rows))
