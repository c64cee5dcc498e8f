"""Like a Rogue: the four rules say that a tile is a trap when the left and right tiles above it differ."""

from sleigh_solutions.y2016.day18 import parse as parse


def part1(first_row: str, *, rows: int = 40) -> int:
    """Count the safe tiles in so many rows."""
    row, safe = first_row, 0
    for _ in range(rows):
        safe += row.count(".")
        padded = f".{row}."
        row = "".join("^" if padded[at] != padded[at + 2] else "." for at in range(len(row)))
    return safe


def part2(first_row: str, *, rows: int = 400_000) -> int:
    """Count them in many more rows. With a bit for each trap, an exclusive or makes a whole row at once."""
    width = len(first_row)
    mask = (1 << width) - 1
    row, safe = int(first_row.replace("^", "1").replace(".", "0"), 2), 0
    for _ in range(rows):
        safe += width - row.bit_count()
        row = ((row << 1) ^ (row >> 1)) & mask
    return safe
