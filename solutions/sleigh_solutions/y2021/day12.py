"""Passage Pathing: count the paths in bulk, and never list them.

Read the plain variant first: it follows each path by recursion.

A big cave remembers nothing, so it is only one more way between each two of its small neighbours. With the
big caves gone, what a path can still do depends on where it is, which caves it has seen and whether it may
still repeat one. Paths that agree on those move on together, as a count.

Two connected big caves can be paced for ever, so they offer infinitely many ways. That is an error only if
some path to the end goes through them. The work is exponential in the small caves, of which real maps
have about ten; a map beyond MOST_CAVES or MOST_MOVES is refused.
"""

from collections import defaultdict
from itertools import combinations, product
from math import inf
from typing import TYPE_CHECKING

from sleigh.toolkit import distances, match_lines

if TYPE_CHECKING:
    from random import Random

START, END = 0, 1
MOST_CAVES = 500
MOST_MOVES = 300_000  # Real maps take a few thousand.

Ways = list[dict[int, float]]  # From each small cave to each next one: a whole number of ways, or inf.
State = tuple[int, frozenset[int], bool]  # A cave, those seen, and whether one may still be repeated.


def parse(text: str) -> Ways:
    neighbours: dict[str, set[str]] = defaultdict(set)
    for passage in match_lines(text, r"([a-z]+|[A-Z]+)-([a-z]+|[A-Z]+)", like="start-XY"):
        neighbours[passage[1]].add(passage[2])
        neighbours[passage[2]].add(passage[1])
    for cave in ("start", "end"):
        if cave not in neighbours:
            raise ValueError(f"the map has no cave named {cave!r}")
    if len(neighbours) > MOST_CAVES:
        raise ValueError(f"the map has {len(neighbours)} caves, and the limit is {MOST_CAVES}")

    small = ["start", "end", *sorted(filter(str.islower, neighbours.keys() - {"start", "end"}))]
    number = {cave: index for index, cave in enumerate(small)}
    ways: Ways = [{number[onward]: 1 for onward in neighbours[cave] if onward in number} for cave in small]
    big = set(filter(str.isupper, neighbours))
    while big:
        # A hall is a big cave with all the big caves that connect to it.
        hall = set(distances(min(big), lambda cave: filter(str.isupper, neighbours[cave])))
        big -= hall
        around = {onward for cave in hall for onward in neighbours[cave]}
        crossings = inf if around & hall else 1
        doors = [number[cave] for cave in around - hall]
        for entrance in doors:
            for onward in doors:
                ways[entrance][onward] = ways[entrance].get(onward, 0) + crossings
    return ways


def count_paths(ways: Ways, *, may_repeat: bool) -> int:
    finished: float = 0
    moves = 0
    walking: dict[State, float] = {(START, frozenset(), may_repeat): 1}
    while walking:
        walked, walking = walking, defaultdict(int)
        for (cave, seen, spare_visit), paths in walked.items():
            if (moves := moves + len(ways[cave])) > MOST_MOVES:
                raise ValueError(f"the map is too tangled: counting takes more than {MOST_MOVES} moves")
            for onward, count in ways[cave].items():
                if onward == START:
                    continue
                if onward == END:
                    finished += paths * count
                elif onward not in seen:
                    walking[onward, seen | {onward}, spare_visit] += paths * count
                elif spare_visit:
                    walking[onward, seen, False] += paths * count
    if finished == inf:
        raise ValueError("there are infinitely many paths: two big caves on the way are connected")
    return int(finished)


def part1(ways: Ways) -> int:
    """Count the paths that visit no small cave twice."""
    return count_paths(ways, may_repeat=False)


def part2(ways: Ways) -> int:
    """Count the paths that may visit one small cave twice."""
    return count_paths(ways, may_repeat=True)


def fair_input(text: str) -> bool:
    """Caves have two letters, and some are small. No two big caves connect, and a path leads to the end.

    The start is not next to the end, and no passage is listed twice or leads back to its own cave.
    """
    passages = [frozenset(line.split("-")) for line in text.split("\n")]
    caves = {cave for passage in passages for cave in passage} - {"start", "end"}
    return (
        all(len(cave) == 2 for cave in caves)
        and any(map(str.islower, caves))
        and len(set(passages)) == len(passages)
        and all(len(ends) == 2 and ends & caves and not all(map(str.isupper, ends)) for ends in passages)
        and part1(parse(text)) > 0
    )


def random_input(random: "Random", size: int) -> str:
    """Join a few caves, either way round. As in real maps, some names are part of "start" or "end"."""
    while True:
        small = random.sample(["st", "ar", "en", "nd", "ox", "yu"], min(1 + size // 2, 6))
        big = random.sample(["UP", "LO", "EN"], min(1 + size // 4, 3))
        possible = [*combinations(small, 2), *product(small, big), *product(["start", "end"], small + big)]
        passages = random.sample(possible, min(size + random.randint(2, 3), 22))
        text = "\n".join("-".join(random.sample(ends, 2)) for ends in passages)
        if "start" in text and "end" in text and fair_input(text):
            return text
