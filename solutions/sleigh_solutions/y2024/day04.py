"""Ceres Search: with the grid as one string, every row, column and diagonal is a slice with a fixed step.

Read the plain variant first: it reads outwards from each letter.

So `str.count` does the searching, and four directions are enough if it also looks for the word backwards. A
blank frame keeps words from wrapping round the edge.
"""

from string import ascii_uppercase
from typing import TYPE_CHECKING

from sleigh.toolkit import Grid, grid_rows

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> Grid:
    return Grid(text, allowed=ascii_uppercase + ".", border=" ")


def part1(grid: Grid) -> int:
    """Count XMAS in all eight directions."""
    steps = 1, grid.stride - 1, grid.stride, grid.stride + 1
    lines = [grid.cells[start::step] for step in steps for start in range(step)]
    return sum(line.count("XMAS") + line.count("SAMX") for line in lines)


def part2(grid: Grid) -> int:
    """Count the A's that lie between an M and an S on both diagonals."""
    cells, diagonals = grid.cells, (grid.stride - 1, grid.stride + 1)
    return sum(
        all(cells[place - step] + cells[place + step] in ("MS", "SM") for step in diagonals)
        for place, letter in enumerate(cells)
        if letter == "A"
    )


def fair_input(text: str) -> bool:
    """The grid is square, has room for the word, and holds no other letters."""
    rows = grid_rows(text, allowed="XMAS")
    return len(rows) == len(rows[0]) >= len("XMAS")


def random_input(random: "Random", size: int) -> str:
    """Write words and crosses over random letters. Some run over an edge and come back in at the other."""
    side = size + 3
    rows = [random.choices("XMAS", k=side) for _ in range(side)]
    directions = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    for _ in range(random.randint(1, side * side // 5)):
        x, y = random.randrange(side), random.randrange(side)
        dx, dy = random.choice(directions)
        strokes = random.choice([[("XMAS", dx, dy)], [("MAS", dx, dy), ("MAS", -dy, dx)]])
        for word, dx, dy in strokes:
            for step, letter in enumerate(word, start=-word.index("A")):
                rows[(y + step * dy) % side][(x + step * dx) % side] = letter
    return "\n".join(map("".join, rows))
