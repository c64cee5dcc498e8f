"""Amphipod: most of the energy is spent whatever the plan, so the search need only weigh the detours.

Read the plain variant first: it searches the burrows one by one, by Dijkstra's method.

An amphipod must leave its room unless it is at home with only its own kind behind it. Its steps out, along
the hallway and in again are known from the start (who ends up deepest does not change their sum). The one
choice is where it waits: a spot on its way is free, and any other adds the walk there and back.

Going home only makes room, so whoever can go does so at once. Every plan then has the same number of moves,
one for each amphipod that leaves, and no priority queue is needed: numpy makes every possible next move in
every burrow at once, and keeps the cheapest way to each result. Nothing is estimated, so that is exact.

A burrow is one 64-bit integer, and a move is a number to add to it. From the top, its fields are:

- the hallway: a byte for each kind, with a bit for each spot where one of that kind waits;
- the progress: how many have left each room, as the digits of one number;
- the energy of the detours so far. It comes last, so sorting puts the cheapest of equal burrows first.

The rooms may have any depth up to MOST_DEPTH, but must start full and the hallway empty.
"""

from contextlib import suppress
from math import prod
from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import match_lines
from sleigh.toolkit.arrays import Integers

if TYPE_CHECKING:
    from random import Random

KINDS = "ABCD"
ENERGY = {"A": 1, "B": 10, "C": 100, "D": 1000}
DOOR = {"A": 2, "B": 4, "C": 6, "D": 8}  # Where each kind's room meets the hallway.
SPOTS = (0, 1, 3, 5, 7, 9, 10)  # Where an amphipod may wait.
FOLDED = "DCBA DBAC"  # The lines of amphipods that the fold hides.

MOST_DEPTH = 8
PROGRESS = 18  # The field's first bit. Below it fit 8 detours of 14 steps for each kind.
HALLWAY = PROGRESS + 13  # There are at most 9**4 states of progress.
EVERY_BYTE = 0x01010101  # Multiplying by it copies a byte to all four.

Rooms = tuple[str, ...]  # The amphipods in each room, from the door inwards.


def parse(text: str) -> Rooms:
    lines = text.split("\n")
    layout = [("#{13}", "#" * 13), (r"#\.{11}#", "#...........#"), ("###(?:[A-D]#){4}##", "###A#C#B#D###")]
    layout += [("  #(?:[A-D]#){4}", "  #A#B#D#C#")] * (len(lines) - 4)
    layout += [("  #{9}", "  #########")]
    for number, (line, (pattern, like)) in enumerate(zip(lines, layout, strict=False), start=1):
        match_lines(line.rstrip(" "), pattern, like, first_line=number)
    if len(lines) < len(layout):
        raise ValueError(f"line {len(lines) + 1} is missing: the diagram ends before the rooms do")
    rows = lines[2:-1]
    for kind in KINDS:
        if (count := text.count(kind)) != len(rows):
            raise ValueError(f"expected {len(rows)} of {kind} to fill its room, found {count}")
    return tuple("".join(row[door + 1] for row in rows) for door in DOOR.values())


def organize(rooms: Rooms) -> int:
    """Return the least energy that takes every amphipod home."""
    if len(rooms[0]) > MOST_DEPTH:
        raise ValueError(f"the rooms are {len(rooms[0])} deep, and the limit is {MOST_DEPTH}")
    leavers = tuple(room.rstrip(kind) for kind, room in zip(KINDS, rooms, strict=True))
    energy = cheapest_detours(leavers)
    for owner, room in zip(KINDS, leavers, strict=True):
        for depth, kind in enumerate(room, start=1):
            energy += ENERGY[kind] * (depth + shortest_walk(DOOR[owner], DOOR[kind]))
            energy += ENERGY[owner] * depth  # An owner comes in to take its place.
    return energy


def shortest_walk(door: int, home: int) -> int:
    """Count the fewest steps in the hallway. Who returns to the same room must step aside and back."""
    return abs(home - door) or 2


def cheapest_detours(leavers: Rooms) -> int:
    in_sight = sight_lines()
    emptied, moves = room_tables(leavers)
    burrows: Integers = np.zeros(1, dtype=np.int64)
    for _ in range(sum(map(len, leavers))):
        # A bit for each room that has a leaver and each free spot in sight of its door.
        progress = progress_of(burrows)
        taken = taken_spots(burrows >> HALLWAY)
        choices = in_sight[taken] & ~(emptied[progress] | (taken * EVERY_BYTE))
        bits = np.unpackbits(choices.astype("<u4").view(np.uint8), bitorder="little")
        chosen = np.flatnonzero(bits.view(bool))
        source, move = np.divmod(chosen, 32)  # Each burrow has 32 bits of choices.
        burrows = burrows[source] + moves[32 * progress[source] + move]
        go_home(burrows, in_sight, emptied)
        burrows = cheapest_of_each(burrows)
    if not len(burrows) or burrows[0] >> HALLWAY:  # An empty hallway sorts first.
        raise ValueError("the amphipods cannot be organized: every plan ends in a deadlock")
    return int(burrows[0]) % (1 << PROGRESS)


def go_home(burrows: Integers, in_sight: Integers, emptied: Integers) -> None:
    """Remove from the hallways all who see the door of their emptied room, until nobody else can follow."""
    changed = np.arange(len(burrows))
    while len(changed):
        current = burrows[changed]
        hallways = current >> HALLWAY
        going = hallways & in_sight[taken_spots(hallways)] & emptied[progress_of(current)]
        burrows[changed] = current - (going << HALLWAY)
        changed = changed[going != 0]


def cheapest_of_each(burrows: Integers) -> Integers:
    burrows.sort()
    is_new = np.ones(len(burrows), dtype=bool)
    is_new[1:] = (burrows[1:] ^ burrows[:-1]) >= (1 << PROGRESS)
    return burrows[is_new]


def progress_of(burrows: Integers) -> Integers:
    return (burrows & ((1 << HALLWAY) - 1)) >> PROGRESS


def taken_spots(hallways: Integers) -> Integers:
    """Merge the four bytes. No two kinds share a spot, so one multiplication adds them up without a carry."""
    return ((hallways * EVERY_BYTE) >> 24) & 0xFF


def sight_lines() -> Integers:
    """For each set of taken spots, a byte for each door: the spots with nobody between them and the door."""
    taken = np.arange(1 << len(SPOTS))
    in_sight = np.zeros_like(taken)
    for room, door in enumerate(DOOR.values()):
        for bit, spot in enumerate(SPOTS):
            left, right = sorted((door, spot))
            between = sum(1 << i for i, other in enumerate(SPOTS) if left < other < right)
            in_sight[(taken & between) == 0] += 1 << (8 * room + bit)
    return in_sight


def room_tables(leavers: Rooms) -> tuple[Integers, Integers]:
    """For each state of progress, a full byte for each emptied room, and the move for each room and spot."""
    bases = [len(room) + 1 for room in leavers]
    progress = np.arange(prod(bases))
    emptied = np.zeros_like(progress)
    moves = np.zeros((len(progress), len(KINDS), 8), dtype=np.int64)
    for index, (door, room) in enumerate(zip(DOOR.values(), leavers, strict=True)):
        digit = prod(bases[:index])
        gone = progress // digit % bases[index]
        emptied[gone == len(room)] += 0xFF << (8 * index)
        for depth, kind in enumerate(room):
            home, byte = DOOR[kind], HALLWAY + 8 * KINDS.index(kind)
            detours = [abs(spot - door) + abs(home - spot) - shortest_walk(door, home) for spot in SPOTS]
            moves[gone == depth, index, : len(SPOTS)] = [
                (1 << (byte + bit)) + (digit << PROGRESS) + ENERGY[kind] * steps
                for bit, steps in enumerate(detours)
            ]
    return emptied, moves.ravel()


def unfolded(rooms: Rooms, folded: str) -> Rooms:
    if len(rooms[0]) < 2:
        raise ValueError("the diagram cannot be unfolded: the fold lies between two lines of amphipods")
    lines = folded.split()
    if any(sorted(line) != list(KINDS) for line in lines):
        raise ValueError(f"folded must be lines with one amphipod of each kind, not {folded!r}")
    hidden = ["".join(line[index] for line in lines) for index in range(len(KINDS))]
    return tuple(room[0] + middle + room[1:] for room, middle in zip(rooms, hidden, strict=True))


def part1(rooms: Rooms) -> int:
    """Find the least energy that organizes the amphipods."""
    return organize(rooms)


def part2(rooms: Rooms, *, folded: str = FOLDED) -> int:
    """Find the same with the diagram unfolded."""
    return organize(unfolded(rooms, folded))


def fair_input(text: str) -> bool:
    """The rooms are two deep, and both parts have a plan that moves somebody."""
    rooms = parse(text)
    with suppress(ValueError):  # Some burrows always end in a deadlock.
        return len(rooms[0]) == 2 and min(part1(rooms), part2(rooms)) > 0
    return False


def random_input(random: "Random", size: int) -> str:
    """Swap amphipods of an organized burrow, `size` times. Burrows are all as large, but not as tangled."""
    diagram = "#############\n#...........#\n###{}#{}#{}#{}###\n  #{}#{}#{}#{}#\n  #########"
    while True:
        amphipods = list(2 * KINDS)
        for _ in range(size):
            one, other = random.sample(range(len(amphipods)), 2)
            amphipods[one], amphipods[other] = amphipods[other], amphipods[one]
        if fair_input(text := diagram.format(*amphipods)):
            return text
