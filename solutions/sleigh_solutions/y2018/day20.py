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


def random_input(random: "Random", size: int, *, part: int = 1, doors: int = 1000) -> str:
    """Grow a tree of rooms, and spell it out with nested branches. Some dead ends become detours.

    For part 2, a straight corridor leads to the tree, so that it has rooms just short of `doors` and beyond.
    """
    lead = max(doors - 2, 0) if part == 2 else 0
    corridor = {(-far, 0) for far in range(1, lead + 1)}
    onward: dict[Point, dict[str, Point]] = {START: {}}
    while len(onward) < min(3 * size + 2, 300):
        rooms = list(onward)[1:] or [START]  # The start has just one door onward.
        x, y = room = random.choice(rooms[-random.choice([1, 3, len(rooms)]) :])
        dx, dy = DIRECTIONS[step := random.choice("NESW")]
        if (beyond := (x + dx, y + dy)) not in onward and beyond not in corridor:
            onward[room][step], onward[beyond] = beyond, {}

    def spell(room: Point) -> str:
        options = [step + spell(beyond) for step, beyond in onward[room].items()]
        random.shuffle(options)
        if len(options) == 2 and options[0].isalpha() and random.random() < 0.7:
            back = options[0][::-1].translate(str.maketrans("NESW", "SWNE"))
            return f"({options[0]}{back}|){options[1]}"
        return f"({'|'.join(options)})" if len(options) > 1 else "".join(options)

    return f"^{'E' * lead}{spell(START)}$"
