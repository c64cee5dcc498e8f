"""Reindeer Maze: Dijkstra's method with only the turns in the queue, since a straight run is a plain loop.

No best path turns back on itself, except perhaps at the start. So a tile needs two scores, not four: the
lowest for entering it along its row, and along its column. A run ends at a wall, or where it no longer
improves on them.

Part 2 walks back from the end through every move whose cost is exactly the difference of two scores. Any map
will do: open halls, ties at the end from several sides, a start that faces the wrong way.
"""

from heapq import heappop, heappush
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import Grid

if TYPE_CHECKING:
    from random import Random

TURN = 1000
WALL = -2 * TURN  # As a score: no run improves on it, and no move starts from it.


class Maze(NamedTuple):
    start: int
    end: int
    stride: int
    along_row: list[int]  # The lowest score for entering each tile; exact wherever a best path goes.
    along_column: list[int]


def parse(text: str) -> Maze:
    """Read the maze and score its tiles, which both parts need."""
    grid = Grid(text, allowed="#.SE", border="#")
    start, end, stride = grid.find("S"), grid.find("E"), grid.stride
    unreached = (TURN + 1) * (len(grid.cells) + 2)
    along_row = [WALL if cell == "#" else unreached for cell in grid.cells]
    along_column = along_row.copy()
    along_row[start] = 0

    # A run is the score on its first tile, that tile, and its step. This sorted list is already a heap.
    first_moves = (0, 1), (1, -stride), (1, stride), (2, -1)
    runs = [(turns * TURN + 1, start + step, step) for turns, step in first_moves]
    while runs:
        score, tile, step = heappop(runs)
        if score > along_row[end] or score > along_column[end]:
            break
        if step == 1 or step == -1:
            ahead, across, side = along_row, along_column, stride
        else:
            ahead, across, side = along_column, along_row, 1
        while score < ahead[tile]:
            ahead[tile] = score
            score += 1
            turned = score + TURN
            if turned < across[tile + side]:
                heappush(runs, (turned, tile + side, side))
            if turned < across[tile - side]:
                heappush(runs, (turned, tile - side, -side))
            tile += step

    if along_row[end] == along_column[end] == unreached:
        raise ValueError("no path leads from S to E")
    return Maze(start, end, stride, along_row, along_column)


def part1(maze: Maze) -> int:
    """Find the lowest score."""
    return min(maze.along_row[maze.end], maze.along_column[maze.end])


def part2(maze: Maze) -> int:
    """Count the tiles that lie on any best path."""
    scores = {1: maze.along_row, maze.stride: maze.along_column}  # An axis is named by its forward step.
    best = part1(maze)
    trail = [(maze.end, axis) for axis in scores if scores[axis][maze.end] == best]
    seen = set(trail)
    for tile, axis in trail:
        other_axis = 1 + maze.stride - axis
        for before in (tile - axis, tile + axis):
            for entered, cost in ((axis, 1), (other_axis, TURN + 1)):
                if scores[entered][before] + cost == scores[axis][tile] and (before, entered) not in seen:
                    seen.add((before, entered))
                    trail.append((before, entered))
    # The walk back stops one short of the start if the path opens by turning round.
    return len({tile for tile, _ in seen} | {maze.start})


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
            for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
                if 0 < x + 2 * dx < side and 0 < y + 2 * dy < side and rows[y + 2 * dy][x + 2 * dx] == "#":
                    digs.append((x + 2 * dx, y + 2 * dy, dx, dy))
        elif random.random() < loops:
            rows[y - dy][x - dx] = "."
    rows[-2][1], rows[1][-2] = "S", "E"
    return "\n".join(map("".join, rows))
