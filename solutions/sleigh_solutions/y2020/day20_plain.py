"""Jurassic Jigsaw: a border fits at most one other tile, so one that is seen only once lies on the outside.

That finds the corners without laying a tile. From a corner on, only one tile fits each place, in only one of
its eight orientations, so nothing ever has to be taken back.
"""

from collections import Counter
from math import isqrt, prod

from sleigh.toolkit import orientations, points_of
from sleigh_solutions.y2020.day20 import MONSTER, Picture, column, read_tiles

Tiles = dict[int, Picture]  # By their IDs.


def parse(text: str) -> Tiles:
    return dict(read_tiles(text))


def borders(tile: Picture) -> list[str]:
    """Return the top, left, bottom and right borders, each in a form that flipping does not change."""
    return [min(border, border[::-1]) for border in (tile[0], column(tile, 0), tile[-1], column(tile, -1))]


def outside_borders(tiles: Tiles) -> set[str]:
    counts = Counter(border for tile in tiles.values() for border in borders(tile))
    return {border for border, count in counts.items() if count == 1}


def corner_ids(tiles: Tiles) -> list[int]:
    outside = outside_borders(tiles)
    corners = [tile_id for tile_id, tile in tiles.items() if len(outside.intersection(borders(tile))) == 2]
    if len(corners) != 4:
        raise ValueError(f"expected four corner tiles, found {len(corners)}")
    return corners


def part1(tiles: Tiles) -> int:
    """Multiply the IDs of the corner tiles."""
    return prod(corner_ids(tiles))


def take_fitting(loose: Tiles, above: Picture | None, to_left: Picture | None, outside: set[str]) -> Picture:
    """Remove the tile that fits these neighbours, and return it the right way round. None is the rim."""
    for tile_id, tile in loose.items():
        for turned in orientations(tile):
            top, left, _, _ = borders(turned)
            fits_above = turned[0] == above[-1] if above else top in outside
            fits_left = column(turned, 0) == column(to_left, -1) if to_left else left in outside
            if fits_above and fits_left:
                del loose[tile_id]
                return turned
    raise ValueError("the tiles do not fit together into a square")


def assembled(tiles: Tiles) -> Picture:
    """Lay the tiles in reading order, and return the image without their borders."""
    loose, outside, side = dict(tiles), outside_borders(tiles), isqrt(len(tiles))
    laid: dict[tuple[int, int], Picture] = {}
    image = []
    for y in range(side):
        for x in range(side):
            laid[x, y] = take_fitting(loose, laid.get((x, y - 1)), laid.get((x - 1, y)), outside)
        for line in range(1, len(laid[0, y]) - 1):
            image.append("".join(laid[x, y][line][1:-1] for x in range(side)))
    return image


def monster_points(image: Picture) -> set[tuple[int, int]]:
    """Return the points that sea monsters cover when the image is this way up."""
    waves, shape = points_of(image, "#"), points_of(MONSTER, "#")
    covered = set()
    for y in range(len(image)):
        for x in range(len(image)):
            monster = {(x + dx, y + dy) for dx, dy in shape}
            if monster <= waves:
                covered |= monster
    return covered


def part2(tiles: Tiles) -> int:
    """Count the # that belong to no sea monster."""
    image = assembled(tiles)
    covered = max(len(monster_points(turned)) for turned in orientations(image))
    if not covered:
        raise ValueError("expected sea monsters in one orientation of the image")
    return len(points_of(image, "#")) - covered
