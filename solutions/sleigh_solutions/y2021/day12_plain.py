"""Passage Pathing: the paths from a cave are the paths from each neighbour that may be entered, added up.

A path remembers the small caves that it has seen, and whether it may still repeat one. In real maps no two
big caves are connected, so every path comes to an end.
"""

from collections import defaultdict

from sleigh.toolkit import match_lines

Caves = dict[str, set[str]]  # The neighbours of each cave.


def parse(text: str) -> Caves:
    caves: Caves = defaultdict(set)
    for passage in match_lines(text, r"([a-zA-Z]+)-([a-zA-Z]+)", like="start-XY"):
        caves[passage[1]].add(passage[2])
        caves[passage[2]].add(passage[1])
    return caves


def count_paths(caves: Caves, cave: str, seen: set[str], may_repeat: bool) -> int:
    """Count the ways to the end for a path that is about to enter `cave`."""
    if cave == "end":
        return 1
    if cave in seen:
        if cave == "start" or not may_repeat:
            return 0
        may_repeat = False
    if cave.islower():
        seen = seen | {cave}  # This is a new set, so other paths are not affected.
    return sum(count_paths(caves, onward, seen, may_repeat) for onward in caves[cave])


def part1(caves: Caves) -> int:
    """Count the paths that visit no small cave twice."""
    return count_paths(caves, "start", set(), may_repeat=False)


def part2(caves: Caves) -> int:
    """Count the paths that may visit one small cave twice."""
    return count_paths(caves, "start", set(), may_repeat=True)
