"""Warehouse Woes: pushing a row of narrow boxes changes just its two ends, however long it is.

Read the plain variant first: it keeps the tiles in a dictionary.

Wide boxes pushed up or down fan out like a tree instead. A breadth-first search gathers them row by row and
gives up at the first wall. Otherwise they move farthest first, so each finds its new place already empty.

The edge of a map that has no wall round it stops the robot and the boxes as a wall would.
"""

from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import Grid, blocks, match_lines

if TYPE_CHECKING:
    from random import Random

WALL, FLOOR, BOX, LEFT, RIGHT = b"#.O[]"
WIDER = str.maketrans({"#": "##", "O": "[]", ".": "..", "@": "@."})


class Warehouse(NamedTuple):
    plan: str
    moves: bytes  # Each is an index into Grid.steps.


def parse(text: str) -> Warehouse:
    plan, moves = blocks(text, count=2)
    grid = Grid(plan, allowed="#.O@", border="#")
    grid.find("@")
    match_lines(moves, r"[<>^v]*", like="<^^>v", first_line=grid.height + 2)
    return Warehouse(plan, moves.encode().translate(bytes.maketrans(b"^>v<", bytes(range(4))), b"\n"))


def gps_sum(plan: str, moves: bytes) -> int:
    """Make the moves, then add up the coordinates of the boxes, narrow or wide."""
    grid = Grid(plan, allowed="#.O[]@", border="#")
    robot, steps = grid.find("@"), grid.steps
    tiles = list(grid.cells.replace("@", ".").encode())
    for move in moves:
        step = steps[move]
        ahead = robot + step
        tile = tiles[ahead]
        if tile == FLOOR:
            robot = ahead
        elif tile != WALL:
            push = push_narrow if tile == BOX else push_along if abs(step) == 1 else push_across
            if push(tiles, ahead, step):
                robot = ahead
    boxes = (divmod(place, grid.stride) for place, tile in enumerate(tiles) if tile in (BOX, LEFT))
    return sum(100 * (y - 1) + (x - 1) for y, x in boxes)  # Less the grid's own frame.


def push_narrow(tiles: list[int], first: int, step: int) -> bool:
    """Push a line of narrow boxes, and say whether they moved."""
    gap = first + step
    while tiles[gap] == BOX:
        gap += step
    if tiles[gap] == WALL:
        return False
    tiles[first], tiles[gap] = FLOOR, BOX
    return True


def push_along(tiles: list[int], first: int, step: int) -> bool:
    """Push wide boxes left or right, and say whether they moved."""
    gap, half = first, tiles[first]
    while tiles[gap] == half:
        gap += 2 * step
    if tiles[gap] == WALL:
        return False
    tiles[first + step : gap + step : step] = tiles[first:gap:step]
    tiles[first] = FLOOR
    return True


def push_across(tiles: list[int], first: int, step: int) -> bool:
    """Push wide boxes up or down, and say whether they moved."""
    boxes = [first if tiles[first] == LEFT else first - 1]  # Their left halves, row by row, left to right.
    for box in boxes:
        left, right = tiles[box + step], tiles[box + step + 1]
        if left == WALL or right == WALL:
            return False
        if left == LEFT:
            boxes.append(box + step)
        elif left == RIGHT and boxes[-1] != box + step - 1:  # The box to our left may have pushed it too.
            boxes.append(box + step - 1)
        if right == LEFT:
            boxes.append(box + step + 1)
    for box in reversed(boxes):
        tiles[box] = tiles[box + 1] = FLOOR
        tiles[box + step], tiles[box + step + 1] = LEFT, RIGHT
    return True


def part1(warehouse: Warehouse) -> int:
    """Add up the boxes' GPS coordinates after all the moves."""
    return gps_sum(warehouse.plan, warehouse.moves)


def part2(warehouse: Warehouse) -> int:
    """Do the same in a warehouse twice as wide."""
    return gps_sum(warehouse.plan.translate(WIDER), warehouse.moves)


def fair_input(text: str) -> bool:
    """The warehouse is square, has a wall all round, and holds a box."""
    rows = parse(text).plan.split("\n")
    edge = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    return len(rows) == len(rows[0]) and set(edge) == {"#"} and "O" in text


def random_input(random: "Random", size: int) -> str:
    """Give the robot many moves, often repeated, since wide boxes take some pushing to get out of line."""
    side = size + 1
    tiles = random.choices("#O.", [random.randint(0, 1), 4, 7], k=side * side)
    robot, box = random.sample(range(len(tiles)), 2)
    tiles[robot], tiles[box] = "@", "O"
    rows = ["#" * side, *("".join(tiles[y * side : (y + 1) * side]) for y in range(side)), "#" * side]
    moves = "".join(
        random.choice("<>^v") * random.randint(1, 2) for _ in range(random.randint(1, 8 * size**2))
    )
    width = random.choice([4 * size**2, 1000])  # Real moves take several lines, so a few should too.
    lines = [moves[start : start + width] for start in range(0, len(moves), width)]
    return "\n".join([*(f"#{row}#" for row in rows), "", *lines])
