"""Small random pieces of an input, for when cutting from the whole is too slow or gets stuck."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from sleigh.plugins.shrink.shape import SEPARATORS, Shape, has_walls

T = TypeVar("T")
_MOST_SECTIONS = 4
_MOST_LONE_MARKS = 2


class Pieces:
    def __init__(self, whole: str) -> None:
        self._shape = Shape(whole)
        self._blocks = [block.split("\n") for block in whole.split("\n\n")]

    def take(self, random: Random, size: int) -> str:
        """Keep about `size` of whatever the input has many of. A header or a short section may stay whole."""
        blocks = self._blocks
        if len(blocks) > _MOST_SECTIONS:
            header = [self._of_block(blocks[0], random, 8 * size)] * (len(blocks[0]) != len(blocks[-1]))
            return "\n\n".join(map("\n".join, header + _some(blocks[len(header) :], random, size)))
        spared = random.randrange(2 * len(blocks)) if len(blocks) > 1 else None
        pieces = (b if at == spared else self._of_block(b, random, size) for at, b in enumerate(blocks))
        return "\n\n".join(map("\n".join, pieces))

    def _of_block(self, rows: list[str], random: Random, size: int) -> list[str]:
        if len(rows) > 2 and self._shape.is_grid(rows) and len(rows) < 3 * len(rows[0]) < 9 * len(rows):
            return _crop(rows, random, size + 1)
        if len(rows) > 1 and not self._shape.is_noise:
            return _some(rows, random, size)
        line = random.choice(rows)
        separators = () if self._shape.is_noise else SEPARATORS
        separator = next((each for each in separators if line.count(each) > 2), "")
        items = line.split(separator) if separator else line
        return [separator.join(_some(items, random, size * (10 if self._shape.is_noise else 1)))]


def _some(items: Sequence[T], random: Random, count: int) -> list[T]:
    """Take a run from the start, a run from anywhere, or scattered items. Their order stays."""
    count = min(count, len(items))
    start = random.choice([0, random.randrange(len(items) - count + 1), None, None])
    places = sorted(random.sample(range(len(items)), count)) if start is None else range(start, start + count)
    return [items[place] for place in places]


def _crop(rows: list[str], random: Random, side: int) -> list[str]:
    """A crop gets the whole map's outer wall, and its lone marks, such as a start and an end."""
    edge = int(has_walls(rows))
    inner = [row[edge : len(row) - edge] for row in rows[edge : len(rows) - edge]]
    side = min(side, len(inner), len(inner[0]))
    top, left = random.randrange(len(inner) - side + 1), random.randrange(len(inner[0]) - side + 1)
    cells = [cell for row in inner[top : top + side] for cell in row[left : left + side]]
    everything = "".join(inner)
    lone = [mark for mark in sorted(set(everything)) if everything.count(mark) == 1 and mark not in cells]
    if len(lone) <= _MOST_LONE_MARKS:
        for mark, place in zip(lone, random.sample(range(len(cells)), len(lone)), strict=True):
            cells[place] = mark
    wall = ["#" * (side + 2)] * edge
    middle = ("#" * edge + "".join(cells[at : at + side]) + "#" * edge for at in range(0, len(cells), side))
    return [*wall, *middle, *wall]
