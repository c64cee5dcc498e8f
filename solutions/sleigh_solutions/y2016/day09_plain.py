"""Explosives in Cyberspace: only lengths are needed, so measure each section and multiply by its repeats."""

from collections.abc import Callable

from sleigh_solutions.y2016.day09 import MARKER
from sleigh_solutions.y2016.day09 import parse as parse


def scan(data: str, measure: Callable[[str], int]) -> int:
    """Return the decompressed length. `measure` gives the length of one copy of a section."""
    length = at = 0
    while at < len(data):
        if marker := MARKER.match(data, at):
            size, repeats = int(marker[1]), int(marker[2])
            at = marker.end() + size
            if at > len(data):
                raise ValueError(f"{marker[0]} reaches past the data around it")
            length += repeats * measure(data[marker.end() : at])
        else:
            length += 1
            at += 1
    return length


def part1(file: str) -> int:
    """Find the length when markers inside a repeated section are plain data."""
    return scan(file, measure=len)


def part2(file: str) -> int:
    """Find the length when they are expanded too, by measuring each section with this very function."""
    return scan(file, measure=part2)
