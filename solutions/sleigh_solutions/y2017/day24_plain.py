"""Electromagnetic Moat: build every bridge, by trying each unused component that fits the free port."""

from collections.abc import Iterator

from sleigh_solutions.y2017.day24 import read_components

Components = list[tuple[int, int]]


def parse(text: str) -> Components:
    return read_components(text)


def bridges(
    unused: Components, port: int = 0, length: int = 0, strength: int = 0
) -> Iterator[tuple[int, int]]:
    """Yield the length and the strength of the bridge so far, and of each one that extends it."""
    yield length, strength
    for index, (one, other) in enumerate(unused):
        if port in (one, other):
            far = other if one == port else one
            yield from bridges(unused[:index] + unused[index + 1 :], far, length + 1, strength + one + other)


def part1(components: Components) -> int:
    """Find the strength of the strongest bridge."""
    return max(strength for _, strength in bridges(components))


def part2(components: Components) -> int:
    """Find the strength of the longest, taking the strongest if there are several."""
    _, strength = max(bridges(components))
    return strength
