"""Grids: points and directions, rectangles of characters, and bitboards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

Point = tuple[int, int]

UP, RIGHT, DOWN, LEFT = SIDES = (0, -1), (1, 0), (0, 1), (-1, 0)
AROUND = (*SIDES, (-1, -1), (1, -1), (1, 1), (-1, 1))
DIRECTIONS = {name: side for names in ("^>v<", "URDL", "NESW") for name, side in zip(names, SIDES)}


def turn_right(direction: Point) -> Point:
    """Return the direction that is a quarter turn clockwise.

    >>> turn_right(UP) == RIGHT
    True
    """
    x, y = direction
    return -y, x


def turn_left(direction: Point) -> Point:
    """Return the direction that is a quarter turn anticlockwise.

    >>> turn_left(UP) == LEFT
    True
    """
    x, y = direction
    return y, -x


def manhattan(one: Sequence[int], other: Sequence[int]) -> int:
    """Return the distance along the axes, in any number of dimensions.

    >>> manhattan((1, 5), (4, 1))
    7
    """
    return sum(abs(a - b) for a, b in zip(one, other))


def points_of(rows: Sequence[str], marks: str) -> set[Point]:
    """Return the points at which a grid has one of `marks`.

    >>> sorted(points_of(["#.", ".#"], "#"))
    [(0, 0), (1, 1)]
    """
    return {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell in marks}


def grid_rows(text: str, allowed: str, *, first_line: int = 1) -> list[str]:
    r"""Return the rows of `text`, which must be a rectangle made of the characters in `allowed`.

    `text` is what a day receives: LF line ends and no final newline.

    >>> grid_rows("#..\n.#.", allowed="#.")
    ['#..', '.#.']

    Raises:
        ValueError: The text is empty, or has a blank line, a stray character or a row of another length
            than the first. The message names the first line at fault, counting from `first_line`.
    """
    if not text:
        raise ValueError("the input is empty: expected a grid")
    rows = text.split("\n")  # splitlines() would take a stray form feed for a line end.
    width = len(rows[0])
    for line, row in enumerate(rows, start=first_line):
        if not row:
            raise ValueError(f"line {line} is empty: expected a row of the grid")
        if rest := row.lstrip(allowed):
            column = len(row) - len(rest) + 1
            raise ValueError(f"line {line}, column {column}: expected one of {allowed!r}, found {rest[0]!r}")
        if len(row) != width:
            raise ValueError(f"line {line} has length {len(row)}, but the first row has length {width}")
    return rows


def orientations(rows: Iterable[str]) -> Iterator[tuple[str, ...]]:
    """Yield the picture turned and flipped in all eight ways.

    >>> len(set(orientations(["ab", "cd"])))
    8
    """
    picture = tuple(rows)
    for _ in range(4):  # Swapping rows with columns and then turning upside down makes a quarter turn.
        picture = tuple(map("".join, zip(*picture)))
        yield picture
        picture = picture[::-1]
        yield picture


class Grid:
    r"""A rectangle of characters as one string, in a frame of `border`, so no step needs a bounds check.

    A place is an index into `cells`, and a step is a number to add to it.

    >>> grid = Grid("S.\n.#", allowed="S.#", border="#")
    >>> start = grid.find("S")
    >>> [grid.cells[start + step] for step in grid.steps]
    ['#', '.', '.', '#']
    """

    def __init__(self, text: str, allowed: str, border: str, *, first_line: int = 1) -> None:
        rows = grid_rows(text, allowed, first_line=first_line)
        self.width = len(rows[0])
        self.height = len(rows)
        self.stride = self.width + 2
        """The step from a place to the one below it."""
        self.steps = (-self.stride, 1, self.stride, -1)
        """Up, right, down and left: each is a right turn from the one before."""
        edge = border * (self.stride + 1)
        self.cells = edge + (border * 2).join(rows) + edge

    def find(self, mark: str) -> int:
        """Return the place of `mark`. Raise ValueError unless the grid has exactly one."""
        if (count := self.cells.count(mark)) != 1:
            raise ValueError(f"expected exactly one {mark!r} in the grid, found {count}")
        return self.cells.index(mark)


def bitboard(cells: str, marks: str) -> int:
    """Return the integer whose bit `n` is set where `cells[n]` is one of `marks`. Both are ASCII.

    One shift then moves a whole set of places by a step, and one `&` intersects two sets.

    >>> bin(bitboard("##..#", "#"))
    '0b10011'
    """
    to_binary = bytearray(b"0" * 256)
    for mark in marks:
        to_binary[ord(mark)] = ord("1")
    return int(cells.encode("ascii").translate(to_binary)[::-1] or b"0", 2)
