"""Cryostasis: a copy of the droid tries each door and each item, so the real one never comes to harm.

An item is safe if a copy that takes it can still walk through a door. Harmful ones end the program, send it
into an endless loop or pin the droid down, and none needs to be known by name.

The droid then carries all the safe items to the checkpoint. A load that is too heavy rules out every load
that includes it, and one that is too light rules out all of its parts, so few loads need to be weighed.

The statement does not give the game's wording. This reads that of real programs, and refuses any other.
"""

import re
from itertools import combinations
from typing import NamedTuple

from sleigh.toolkit import distances
from sleigh_solutions.y2019.intcode import Machine, OutOfPatience, Program, read_program, text_of

DOORS = ("north", "south", "east", "west")
TOO_HEAVY, TOO_LIGHT = "lighter than", "heavier than"  # The floor says how other droids compare with ours.
PASSWORD = re.compile(r"typing (\d+)")
MOST_INSTRUCTIONS = 100_000  # A real command takes under 10,000 instructions.
MOST_ROOMS, MOST_ITEMS = 1000, 12  # A real ship has 20 rooms and 8 safe items.


class Ship(NamedTuple):
    start: str
    doors: dict[str, dict[str, str]]
    """For each room, the door that leads to each of its neighbours."""
    safe_items: dict[str, str]
    """The room in which each one lies."""
    checkpoint: str
    door_to_floor: str


def parse(text: str) -> Program:
    return read_program(text)


def after(droid: Machine, *commands: str) -> tuple[Machine, str]:
    """Return a copy of the droid that has obeyed the commands, and what it printed."""
    twin = droid.copy(patience=MOST_INSTRUCTIONS * (1 + len(commands)))
    return twin, text_of(twin.type(*commands))


def room_in(reply: str) -> str:
    if not (heading := re.search(r"^== (.+) ==$", reply, re.MULTILINE)):
        raise ValueError(f"expected the droid to describe a room, found {reply[:100]!r}")
    return heading[1]


def is_safe(droid: Machine, item: str, door: str) -> bool:
    try:
        laden, _ = after(droid, f"take {item}")
        return "== " in after(laden, door)[1]
    except OutOfPatience:
        return False


def explore(droid: Machine, description: str) -> Ship:
    start = room_in(description)
    doors: dict[str, dict[str, str]] = {start: {}}
    safe_items = {}
    ways_to_floor = []
    scouts = [(start, droid, description)]
    for room, scout, description in scouts:
        listed = re.findall(r"^- (.+)$", description, re.MULTILINE)
        exits = [name for name in listed if name in DOORS]
        for item in listed:
            if item not in DOORS and exits and is_safe(scout, item, exits[0]):
                safe_items[item] = room
        for door in exits:
            moved, reply = after(scout, door)
            if TOO_LIGHT in reply or TOO_HEAVY in reply or PASSWORD.search(reply):
                ways_to_floor.append((room, door))
                continue
            neighbour = room_in(reply)
            doors[room][neighbour] = door
            if neighbour not in doors:
                doors[neighbour] = {}
                scouts.append((neighbour, moved, reply))
        if len(doors) > MOST_ROOMS or len(safe_items) > MOST_ITEMS:
            raise ValueError(f"expected at most {MOST_ROOMS} rooms and {MOST_ITEMS} safe items")
    if not ways_to_floor:
        raise ValueError("the ship has no pressure-sensitive floor")
    return Ship(start, doors, safe_items, *ways_to_floor[0])


def way(ship: Ship, start: str, end: str) -> list[str]:
    """Return the doors of a shortest walk."""
    steps = distances(start, ship.doors.__getitem__)
    if end not in steps:
        raise ValueError(f"no doors lead from {start} to {end}")
    doors = []
    while end != start:
        before = next(room for room in steps if end in ship.doors[room])  # The nearest come first.
        doors.append(ship.doors[before][end])
        end = before
    return doors[::-1]


def gathering(ship: Ship) -> list[str]:
    """Return the commands that fetch every safe item and end at the checkpoint."""
    commands = []
    room, left = ship.start, dict(ship.safe_items)
    while left:
        steps = distances(room, ship.doors.__getitem__)
        item = min(left, key=lambda item: steps.get(left[item], 0))
        commands += [*way(ship, room, left[item]), f"take {item}"]
        room = left.pop(item)
    return commands + way(ship, room, ship.checkpoint)


def part1(program: Program) -> str:
    """Get past the floor, and read the password for the airlock."""
    droid, description = after(Machine(program))
    ship = explore(droid, description)
    droid, _ = after(droid, *gathering(ship))
    items = list(ship.safe_items)
    loads = [set(load) for size in range(len(items) + 1) for load in combinations(items, size)]
    while loads:
        # A small load that is too heavy rules out the most, as does a large one that is too light.
        loads.reverse()
        load = loads[0]
        _, verdict = after(droid, *(f"drop {item}" for item in items if item not in load), ship.door_to_floor)
        if password := PASSWORD.search(verdict):
            return password[1]
        if TOO_HEAVY in verdict:
            loads = [other for other in loads if not other >= load]
        elif TOO_LIGHT in verdict:
            loads = [other for other in loads if not other <= load]
        else:
            raise ValueError(f"expected the floor to weigh the droid, found {verdict[:100]!r}")
    raise ValueError("no load of safe items has the right weight")


def fair_input(text: str) -> bool:
    """The ship has eight safe items and no loops, its doors work both ways, and the floor can be passed."""
    program = parse(text)
    ship = explore(*after(Machine(program)))
    passages = {(room, neighbour) for room in ship.doors for neighbour in ship.doors[room]}
    return (
        (ship.checkpoint, len(ship.safe_items)) == ("Security Checkpoint", 8)
        and passages == {(neighbour, room) for room, neighbour in passages}
        and len(passages) == 2 * (len(ship.doors) - 1)
        and bool(part1(program))
    )
