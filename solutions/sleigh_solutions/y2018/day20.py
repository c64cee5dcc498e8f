"""A Regular Map: follow all the routes at once, by keeping the set of rooms in which one might now be.

Each option of a branch starts from the set that the branch began with, and the sets in which the options
end are united. Routes that meet again merge, so their number never matters. Once every door is known, a
breadth-first search gives the distances. Nothing here assumes that the map is a tree.
"""

import re
from collections import defaultdict
from typing import TYPE_CHECKING

from sleigh.toolkit import DIRECTIONS, Point, distances, match_lines, one_line

if TYPE_CHECKING:
    from random import Random

START = (0, 0)
MOST_STEPS = 1_000_000  # Real directions take about 11,000.

Doors = dict[Point, set[Point]]


def map_doors(regex: str) -> Doors:
    doors: Doors = defaultdict(set)
    rooms = {START}
    branches: list[tuple[set[Point], set[Point]]] = []  # Where each open branch began, and its ends so far.
    steps = 0
    for column, symbol in enumerate(regex[1:-1], start=2):
        if symbol in DIRECTIONS:
            dx, dy = DIRECTIONS[symbol]
            behind, rooms = rooms, set()
            for x, y in behind:
                room = x + dx, y + dy
                doors[x, y].add(room)
                doors[room].add((x, y))
                rooms.add(room)
            if (steps := steps + len(rooms)) > MOST_STEPS:
                raise ValueError(f"line 1, column {column}: the routes take over {MOST_STEPS} steps to map")
        elif symbol == "(":
            branches.append((rooms, set()))
        elif not branches:
            raise ValueError(f"line 1, column {column}: found {symbol!r} outside any branch")
        else:
            starts, ends = branches[-1] if symbol == "|" else branches.pop()
            ends |= rooms
            rooms = starts if symbol == "|" else ends
    if branches:
        raise ValueError("line 1: a branch is never closed")
    return doors


def parse(text: str) -> list[int]:
    """Return the fewest doors on the way to each room."""
    match_lines(one_line(text), r"\^[NESW(|)]*\$", like="^NE(S|EE)$")
    doors = map_doors(text)
    return list(distances(START, lambda room: doors[room]).values())


def part1(rooms: list[int]) -> int:
    """Find how many doors away the furthest room is."""
    return max(rooms)


def part2(rooms: list[int], *, doors: int = 1000) -> int:
    """Count the rooms that are at least so many doors away."""
    return sum(distance >= doors for distance in rooms)


def fair_input(text: str) -> bool:
    """The map is a tree. Only detours retrace their steps, and any other branch ends its route."""
    detour = r"\(([NESW]+)\|\)"
    detours, rest = re.findall(detour, text), re.sub(detour, "", text)
    backwards = str.maketrans("NESW", "SWNE")
    if any(steps != steps[::-1].translate(backwards) for steps in detours):
        return False
    if re.search(r"\)[NESW(]|[(|][|)]|\([NESW]*\)", rest):
        return False
    doors = map_doors(text)
    is_tree = sum(map(len, doors.values())) == 2 * (len(doors) - 1)
    return is_tree and len(parse(rest)) == sum(map(str.isalpha, rest)) + 1 > 1


def random_input(random: "Random", size: int) -> str:
    """Make a route that goes north and east, with detours to the other sides and a fork at its end."""
    route = ""
    for _ in range(size):
        # After two steps the same way, a detour to the side meets no other room.
        route += random.choice(["N", "E", "N", "E", "NN(WE|)N", "EE(SN|)E"])
    return f"^{route}({'N' * random.randint(1, 3)}|{'E' * random.randint(1, 3)})$"
