"""Monkey Map: fold the net in three dimensions, and no edge has to be matched with another by hand.

Each face gets three directions in space: its outward normal, and where right and down on the map point. A
walker who crosses an edge turns through a right angle, whichever face lies there:

           normal
             ^
        -----+-----> heading        The new face's normal is the old heading,
        face       |                and the new heading is the opposite of the old normal.
                   | new face
                   v

That one rule folds the net, face by face, and then carries the walker over the edges that the fold has
joined. It works for all eleven nets, any way round and of any size.
"""

import re
from collections.abc import Callable
from math import isqrt
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import DOWN, LEFT, RIGHT, UP, Point, blocks, match_lines

if TYPE_CHECKING:
    from random import Random

FACINGS = (RIGHT, DOWN, LEFT, UP)
REAL_SIDE = 50
Vector = tuple[int, ...]
Wrap = Callable[[Point, int], tuple[Point, int]]  # From the last tile and facing to those beyond the edge.


class Notes(NamedTuple):
    board: dict[Point, str]
    start: Point
    path: list[str]


class Face(NamedTuple):
    normal: Vector
    headings: tuple[Vector, ...]  # Where each of the four facings points.


def parse(text: str) -> Notes:
    drawing, path = blocks(text, count=2)
    rows = [row[0] for row in match_lines(drawing, r" *[.#][ .#]*", like="  .#..")]
    if not re.fullmatch(r"[0-9]{1,5}(?:[LR][0-9]{1,5})*", path):
        raise ValueError(f"line {len(rows) + 2}: expected a path like '7L12R3', found {path[:60]!r}")
    if "." not in rows[0]:
        raise ValueError("line 1: expected an open tile to start from")
    board = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != " "}
    return Notes(board, (rows[0].index("."), 0), re.split("([LR])", path))


def password(notes: Notes, wrap: Wrap) -> int:
    (x, y), facing = notes.start, 0
    for instruction in notes.path:
        if instruction in "LR":
            facing = (facing + (1 if instruction == "R" else -1)) % 4
            continue
        for _ in range(int(instruction)):
            dx, dy = FACINGS[facing]
            ahead, then_facing = (x + dx, y + dy), facing
            if ahead not in notes.board:
                ahead, then_facing = wrap((x, y), facing)
            if notes.board[ahead] == "#":
                break
            (x, y), facing = ahead, then_facing
    return 1000 * (y + 1) + 4 * (x + 1) + facing


def opposite(vector: Vector) -> Vector:
    return tuple(-each for each in vector)


def fold(board: dict[Point, str]) -> tuple[int, dict[Point, Face]]:
    """Return the side of the cube, and each face by the tile at its top left."""
    side = max(isqrt(len(board) // 6), 1)
    corners = {(x - x % side, y - y % side) for x, y in board}
    queue = [min(corners)]
    faces = {queue[0]: Face((0, 0, 1), ((1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0)))}
    for x, y in queue:
        normal, headings = faces[x, y]
        for facing, (dx, dy) in enumerate(FACINGS):
            corner = x + dx * side, y + dy * side
            if corner in corners and corner not in faces:
                turned = list(headings)
                turned[facing], turned[(facing + 2) % 4] = opposite(normal), normal
                faces[corner] = Face(headings[facing], tuple(turned))
                queue.append(corner)
    normals = {face.normal for face in faces.values()}
    if len(board) != 6 * side**2 or len(corners) != 6 or len(normals) != 6:
        raise ValueError("the board does not fold into a cube")
    return side, faces


def part1(notes: Notes) -> int:
    """Find the password if the board wraps round to its opposite edge."""

    def wrap(tile: Point, facing: int) -> tuple[Point, int]:
        (x, y), (dx, dy) = tile, FACINGS[facing]
        while (x - dx, y - dy) in notes.board:
            x, y = x - dx, y - dy
        return (x, y), facing

    return password(notes, wrap)


def part2(notes: Notes) -> int:
    """Find the password if the board is folded into a cube."""
    side, faces = fold(notes.board)
    corner_of = {face.normal: corner for corner, face in faces.items()}
    last = side - 1

    def wrap(tile: Point, facing: int) -> tuple[Point, int]:
        x, y = tile[0] % side, tile[1] % side
        normal, headings = faces[tile[0] - x, tile[1] - y]
        left, top = corner_of[headings[facing]]
        then_facing = faces[left, top].headings.index(opposite(normal))
        # The walker stays as far from the edge on their left hand as before.
        gap = (y, last - x, last - y, x)[facing]
        x, y = ((0, gap), (last - gap, 0), (last, last - gap), (gap, last))[then_facing]
        return (left + x, top + y), then_facing

    return password(notes, wrap)


def fair_input(text: str, *, part: int = 1) -> bool:
    """The board is a cube's net, and every move is of at least one tile.

    Part 2 says that the faces are 50 tiles wide, and many solutions are written for that size alone.
    """
    notes = parse(text)
    side, _ = fold(notes.board)
    has_zero = any(instruction.startswith("0") for instruction in notes.path)
    return not has_zero and (part == 1 or side == REAL_SIDE)


def random_input(random: "Random", size: int, *, part: int = 1) -> str:
    """Make a board in the shape of the real ones. In part 2, and from size 4 on, it is as large too."""
    is_small = part == 1 and size < 4
    side, walls = (size + 1, 0.15) if is_small else (REAL_SIDE, random.choice([0.002, 0.02, 0.1]))
    rows = [
        " " * (indent * side) + "".join(random.choices(".#", [1 - walls, walls], k=faces * side))
        for indent, faces in [(1, 2), (1, 1), (0, 2), (0, 1)]
        for _ in range(side)
    ]
    rows[0] = " " * side + "." + rows[0][side + 1 :]
    longest = min(2 * side, REAL_SIDE)
    moves = [f"{random.choice('LR')}{random.randint(1, longest)}" for _ in range(2 * size)]
    return "\n".join([*rows, "", str(random.randint(1, side)) + "".join(moves)])
