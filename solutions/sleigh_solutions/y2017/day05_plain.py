"""A Maze of Twisty Trampolines, All Alike: take the jumps one at a time."""

from collections.abc import Callable

from sleigh_solutions.y2017.day05 import parse as parse


def escape(offsets: list[int], changed: Callable[[int], int]) -> int:
    offsets = list(offsets)
    place = steps = 0
    while 0 <= place < len(offsets):
        offset = offsets[place]
        offsets[place] = changed(offset)
        place += offset
        steps += 1
    return steps


def part1(offsets: list[int]) -> int:
    """Count the steps to the exit when every jump raises its offset."""
    return escape(offsets, lambda offset: offset + 1)


def part2(offsets: list[int]) -> int:
    """Count them when an offset of three or more falls instead."""
    return escape(offsets, lambda offset: offset - 1 if offset >= 3 else offset + 1)
