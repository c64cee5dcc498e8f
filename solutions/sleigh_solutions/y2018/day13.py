"""Mine Cart Madness: carts move one at a time, so a crash is looked for after every single move.

A cart that is hit before its own move must not make it. Sorting the carts by their places in the flattened
map gives their order for a tick.

A cart's moves can be undone, so carts that never crash come back to the very state in which the last crash
left them. That can take very long, so there is also a limit on the moves.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from sleigh.toolkit import Grid

if TYPE_CHECKING:
    from random import Random

MOST_MOVES = 3_000_000  # Real carts make about 100,000.
CARTS = "^>v<"
UP, RIGHT, DOWN, LEFT = range(4)
VERTICAL, HORIZONTAL = {UP: UP, DOWN: DOWN}, {LEFT: LEFT, RIGHT: RIGHT}
# For each piece of track, the heading with which a cart leaves it, by the heading with which it enters.
EXITS = {
    **dict.fromkeys("|^v", VERTICAL),
    **dict.fromkeys("-<>", HORIZONTAL),
    "/": {UP: RIGHT, RIGHT: UP, DOWN: LEFT, LEFT: DOWN},
    "\\": {UP: LEFT, LEFT: UP, DOWN: RIGHT, RIGHT: DOWN},
    "+": VERTICAL | HORIZONTAL,
    " ": {},
}
NEXT_TURN = {-1: 0, 0: 1, 1: -1}  # Left, straight on and right, in quarter turns clockwise.

Carts = dict[int, tuple[int, int]]  # By its place, each cart's heading and next turn.


def parse(text: str) -> Grid:
    rows = text.split("\n")
    width = max(map(len, rows))  # An editor may have trimmed the spaces at the ends.
    return Grid("\n".join(row.ljust(width) for row in rows), allowed="".join(EXITS), border=" ")


def location(mine: Grid, place: int) -> str:
    y, x = divmod(place, mine.stride)
    return f"{x - 1},{y - 1}"


def carts_in(mine: Grid) -> Carts:
    return {place: (CARTS.index(cell), -1) for place, cell in enumerate(mine.cells) if cell in CARTS}


def crashes(mine: Grid, carts: Carts) -> Iterator[int]:
    """Move the carts until a tick ends with at most one left, and yield the place of each crash."""
    cells, steps = mine.cells, mine.steps
    after_crash = dict(carts)
    moves = 0
    while len(carts) > 1:
        waiting = dict.fromkeys(sorted(carts), True)
        for place, may_move in waiting.items():
            if not may_move:
                continue
            heading, turn = carts.pop(place)
            place += steps[heading]
            if place in carts:
                del carts[place]
                if place in waiting:
                    waiting[place] = False
                yield place
            elif cells[place] == "+":
                carts[place] = (heading + turn) % 4, NEXT_TURN[turn]
            elif heading in (exits := EXITS[cells[place]]):
                carts[place] = exits[heading], turn
            else:
                raise ValueError(f"a cart runs off its track at {location(mine, place)}")
        moves += len(waiting)
        if len(carts) < len(after_crash):
            after_crash = dict(carts)
        elif carts == after_crash or moves > MOST_MOVES:
            raise ValueError(f"{len(carts)} carts are still going round after {moves} moves")


def part1(mine: Grid) -> str:
    """Find the location of the first crash."""
    for place in crashes(mine, carts_in(mine)):
        return location(mine, place)
    raise ValueError("expected at least two carts")


def part2(mine: Grid) -> str:
    """Find the location of the last cart, at the end of the tick that leaves it alone."""
    carts = carts_in(mine)
    if len(carts) < 3 or len(carts) % 2 == 0:
        raise ValueError(f"expected an odd number of carts from 3 up, found {len(carts)}")
    list(crashes(mine, carts))
    [place] = carts
    return location(mine, place)


def fair_input(text: str) -> bool:
    """The map is a rectangle, its tracks have no loose end, and one cart outlasts the others."""
    mine = Grid(text, allowed="".join(EXITS), border=" ")
    corners = {"/": [{RIGHT, DOWN}, {LEFT, UP}], "\\": [{LEFT, DOWN}, {RIGHT, UP}]}
    for place, cell in enumerate(mine.cells):
        if cell != " ":
            joined = {way for way, step in enumerate(mine.steps) if way in EXITS[mine.cells[place + step]]}
            if not any(ends <= joined for ends in corners.get(cell, [set(EXITS[cell])])):
                return False
    with suppress(ValueError):
        return bool(part2(mine))
    return False


def random_input(random: "Random", size: int) -> str:
    """Draw loops that share no row or column, so that they can only cross, and put carts on them."""
    loops = min(size + 1, 12) // 2
    side = 2 * loops + 2
    while True:
        rows = [[" "] * side for _ in range(side)]
        xs, ys = (random.sample(range(side), side) for _ in range(2))
        for at in range(0, 2 * loops, 2):
            (left, right), (top, bottom) = sorted(xs[at : at + 2]), sorted(ys[at : at + 2])
            edges = [(x, y, "-") for x in range(left + 1, right) for y in (top, bottom)]
            edges += [(x, y, "|") for y in range(top + 1, bottom) for x in (left, right)]
            for x, y, piece in edges:
                rows[y][x] = piece if rows[y][x] == " " else "+"
            rows[top][left] = rows[bottom][right] = "/"
            rows[top][right] = rows[bottom][left] = "\\"
        straights = [(x, y) for y in range(side) for x in range(side) if rows[y][x] in "-|"]
        for x, y in random.sample(straights, min(len(straights), random.choice([3, 3, 5]))):
            rows[y][x] = random.choice("<>" if rows[y][x] == "-" else "^v")
        if fair_input(text := "\n".join(map("".join, rows))):
            return text
