"""Warehouse Woes: find out what a push would move before moving anything.

A row of narrow boxes moves if the first cell beyond it is floor. Wide boxes can fan out like a tree, so a
breadth-first search gathers their cells, and gives up at the first wall.
"""

from sleigh.toolkit import DIRECTIONS, Point, blocks, grid_rows, match_lines

WIDER = str.maketrans({"#": "##", "O": "[]", ".": "..", "@": "@."})

Tiles = dict[Point, str]  # A place off the map counts as a wall.
Warehouse = tuple[list[str], list[Point]]  # The rows of the map, and the moves.


def parse(text: str) -> Warehouse:
    plan, moves = blocks(text, count=2)
    rows = grid_rows(plan, allowed="#.O@")
    if plan.count("@") != 1:
        raise ValueError(f"expected exactly one '@' in the grid, found {plan.count('@')}")
    match_lines(moves, r"[<>^v]*", like="<^^>v", first_line=len(rows) + 2)
    return rows, [DIRECTIONS[move] for move in moves.replace("\n", "")]


def lay_out(rows: list[str]) -> tuple[Tiles, Point]:
    """Return the tiles and the robot, which stands on floor."""
    tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
    robot = next(place for place, tile in tiles.items() if tile == "@")
    tiles[robot] = "."
    return tiles, robot


def gps_sum(tiles: Tiles, box: str) -> int:
    return sum(100 * y + x for (x, y), tile in tiles.items() if tile == box)


def pushed(tiles: Tiles, robot: Point, dx: int, dy: int) -> set[Point] | None:
    """Return the halves of boxes that would move, or None if anything meets a wall."""
    halves: set[Point] = set()
    queue = [robot]
    for x, y in queue:
        ahead = x + dx, y + dy
        tile = tiles.get(ahead, "#")
        if tile == "#":
            return None
        if tile in "[]" and ahead not in halves:
            other_half = ahead[0] + (1 if tile == "[" else -1), ahead[1]
            halves |= {ahead, other_half}
            queue += [ahead, other_half]
    return halves


def part1(warehouse: Warehouse) -> int:
    """Add up the boxes' GPS coordinates after all the moves."""
    rows, moves = warehouse
    tiles, robot = lay_out(rows)
    for dx, dy in moves:
        ahead = beyond = robot[0] + dx, robot[1] + dy
        while tiles.get(beyond) == "O":
            beyond = beyond[0] + dx, beyond[1] + dy
        if tiles.get(beyond) == ".":
            tiles[ahead], tiles[beyond] = tiles[beyond], tiles[ahead]
            robot = ahead
    return gps_sum(tiles, "O")


def part2(warehouse: Warehouse) -> int:
    """Do the same in a warehouse twice as wide."""
    rows, moves = warehouse
    tiles, robot = lay_out([row.translate(WIDER) for row in rows])
    for dx, dy in moves:
        halves = pushed(tiles, robot, dx, dy)
        if halves is not None:
            moved = {(x + dx, y + dy): tiles[x, y] for x, y in halves}
            tiles.update(dict.fromkeys(halves, "."))
            tiles.update(moved)
            robot = robot[0] + dx, robot[1] + dy
    return gps_sum(tiles, "[")
