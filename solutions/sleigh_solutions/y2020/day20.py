"""Jurassic Jigsaw: a border fits at most one other tile, so the jigsaw can be laid without trial and error.

Read the plain variant first: it counts the borders, and then tries the loose tiles one by one.

The statement does not promise that, so it is checked. Each tile is filed in all eight orientations under its
top and left borders, with a border that fits nothing filed as OUTSIDE. In reading order, the tiles already
laid then name the next one:

               above          At the rim, OUTSIDE stands in for the missing neighbour. Any corner
               -----          will do for the first tile, since the choice only turns or flips the
    to left  |  next          whole image.

Rather than turn the image to look for sea monsters, it is quicker to turn the monster.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import isqrt, prod
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import Point, blocks, grid_rows, match_lines, orientations, points_of

if TYPE_CHECKING:
    from random import Random

Picture = Sequence[str]

TILE_SIZE = 10
OUTSIDE = ""
MONSTER = [
    "..................#.",
    "#....##....##....###",
    ".#..#..#..#..#..#...",
]


class Tile(NamedTuple):
    id: int
    rows: Picture


def column(picture: Picture, x: int) -> str:
    return "".join([row[x] for row in picture])


def read_tiles(text: str) -> Iterator[Tile]:
    for index, block in enumerate(blocks(text)):
        line = 1 + index * (TILE_SIZE + 2)
        heading, _, body = block.partition("\n")
        [title] = match_lines(heading, r"Tile (\d+):", like="Tile 1234:", first_line=line)
        rows = grid_rows(body, ".#", first_line=line + 1)
        if not len(rows) == len(rows[0]) == TILE_SIZE:
            raise ValueError(f"line {line}: expected a tile of {TILE_SIZE} by {TILE_SIZE}")
        yield Tile(int(title[1]), rows)


def filed_by_borders(tiles: list[Tile]) -> dict[tuple[str, str], list[Tile]]:
    """Return the tiles, in every orientation, by their top and left borders."""
    turned = [Tile(tile.id, rows) for tile in tiles for rows in orientations(tile.rows)]
    owners = defaultdict(set)
    for tile in turned:
        owners[tile.rows[0]].add(tile.id)
    if any(len(ids) > 2 for ids in owners.values()):
        raise ValueError("expected each border to fit at most one other tile")
    filed_as = {border: border if len(ids) == 2 else OUTSIDE for border, ids in owners.items()}
    filed = defaultdict(list)
    for tile in turned:
        filed[filed_as[tile.rows[0]], filed_as[column(tile.rows, 0)]].append(tile)
    return filed


def parse(text: str) -> list[list[Tile]]:
    """Return the finished jigsaw, row by row."""
    tiles = list(read_tiles(text))
    unused = {tile.id for tile in tiles}
    side = isqrt(len(tiles))
    if side < 2 or not side**2 == len(tiles) == len(unused):
        raise ValueError("expected a square number of tiles, at least four, with different IDs")
    filed = filed_by_borders(tiles)
    jigsaw: list[list[Tile]] = [[] for _ in range(side)]
    for y, row in enumerate(jigsaw):
        for x in range(side):
            top = jigsaw[y - 1][x].rows[-1] if y else OUTSIDE
            left = column(row[-1].rows, -1) if x else OUTSIDE
            fitting = [tile for tile in filed.get((top, left), []) if tile.id in unused]
            if not fitting or (len(fitting) > 1 and (x, y) != (0, 0)):
                raise ValueError(f"expected one tile for row {y + 1}, column {x + 1}, found {len(fitting)}")
            row.append(fitting[0])
            unused.remove(fitting[0].id)
    return jigsaw


def waves_of(jigsaw: list[list[Tile]]) -> set[Point]:
    """Return the points that hold a # once the borders are removed."""
    image = ["".join(tile.rows[y][1:-1] for tile in row) for row in jigsaw for y in range(1, TILE_SIZE - 1)]
    return points_of(image, "#")


def sightings(waves: set[Point], monster: Picture) -> list[set[Point]]:
    """Return the points of each monster that faces this way."""
    (first_x, first_y), *_ = points = sorted(points_of(monster, "#"))
    shape = [(x - first_x, y - first_y) for x, y in points]
    anchors = list(waves)
    for dx, dy in shape[1:]:
        anchors = [(x, y) for x, y in anchors if (x + dx, y + dy) in waves]
    return [{(x + dx, y + dy) for dx, dy in shape} for x, y in anchors]


def part1(jigsaw: list[list[Tile]]) -> int:
    """Multiply the IDs of the corner tiles."""
    return prod(jigsaw[y][x].id for y in (0, -1) for x in (0, -1))


def part2(jigsaw: list[list[Tile]]) -> int:
    """Count the # that belong to no sea monster."""
    waves = waves_of(jigsaw)
    # The waves could form a stray monster by chance, so the right way up is the one that shows the most.
    *_, runner_up, monsters = sorted((sightings(waves, each) for each in orientations(MONSTER)), key=len)
    if len(monsters) == len(runner_up):
        raise ValueError("expected sea monsters in one orientation of the image")
    return len(waves.difference(*monsters))


def fair_input(text: str) -> bool:
    """IDs have four digits. No border is a palindrome or repeats on its tile. Monsters do not overlap."""
    jigsaw = parse(text)
    tiles = [tile for row in jigsaw for tile in row]
    waves = waves_of(jigsaw)
    herds = [herd for monster in orientations(MONSTER) if (herd := sightings(waves, monster))]
    return (
        all(1000 <= tile.id <= 9999 for tile in tiles)
        and all(len({rows[0] for rows in orientations(tile.rows)}) == 8 for tile in tiles)
        and len(herds) == 1
        and max(Counter(point for monster in herds[0] for point in monster).values()) == 1
    )


def random_input(random: "Random", size: int) -> str:
    """Make jigsaws until the waves form no stray monster."""
    while True:
        if fair_input(text := random_jigsaw(random, size)):
            return text


def random_jigsaw(random: "Random", size: int) -> str:
    """Draw monsters on a calm sea, and cut it up. Three tiles are the fewest that a monster fits across."""
    side, inner = min(3 + size // 4, 7), TILE_SIZE - 2
    width = side * inner
    waves = {(random.randrange(width), random.randrange(width)) for _ in range(min(size, 6) * width)}
    for top in random.sample(range(0, width - 2, 3), random.randint(1, side)):
        left = random.randint(0, width - len(MONSTER[0]))
        waves |= {(left + x, top + y) for x, y in points_of(MONSTER, "#")}
    corners = [random.choices(".#", k=side + 1) for _ in range(side + 1)]
    # Borders are all different, either way round, if their middles are.
    middles = [f"{n:0{inner}b}".replace("0", ".").replace("1", "#") for n in range(2**inner)]
    middles = [middle for middle in middles if middle < middle[::-1]]
    fresh = iter(random.sample(middles, len(middles)))
    across = [[next(fresh) for _ in range(side)] for _ in range(side + 1)]
    down = [[next(fresh) for _ in range(side + 1)] for _ in range(side)]
    tiles = []
    for index, number in enumerate(random.sample(range(1000, 10000), side**2)):
        row, place = divmod(index, side)
        rows = [corners[row][place] + across[row][place] + corners[row][place + 1]]
        for y in range(inner):
            sea = ["#" if (place * inner + x, row * inner + y) in waves else "." for x in range(inner)]
            rows.append("".join([down[row][place][y], *sea, down[row][place + 1][y]]))
        rows.append(corners[row + 1][place] + across[row + 1][place] + corners[row + 1][place + 1])
        tiles.append("\n".join([f"Tile {number}:", *random.choice(list(orientations(rows)))]))
    return "\n\n".join(random.sample(tiles, len(tiles)))
