"""Seating System: list the seats that each seat watches, and then play rounds until nobody moves.

Everybody decides at once, so each round builds a new set of occupied seats from the old one.
"""

from collections.abc import Iterator

from sleigh.toolkit import AROUND, Point, grid_rows

Room = dict[Point, str]


def parse(text: str) -> Room:
    return {(x, y): mark for y, row in enumerate(grid_rows(text, "L#.")) for x, mark in enumerate(row)}


def watched_from(room: Room, seat: Point, past_floor: bool) -> Iterator[Point]:
    """Yield the place at which the look in each direction ends. It may be floor, or outside the room."""
    for dx, dy in AROUND:
        x, y = seat[0] + dx, seat[1] + dy
        while past_floor and room.get((x, y)) == ".":
            x, y = x + dx, y + dy
        yield x, y


def settled_count(room: Room, crowd: int, *, past_floor: bool) -> int:
    """Count the occupied seats once nobody moves. People leave if they see `crowd` others or more."""
    watched = {seat: set(watched_from(room, seat, past_floor)) for seat in room if room[seat] != "."}
    occupied = {seat for seat in room if room[seat] == "#"}
    before = None
    while True:
        after = set()
        for seat, places in watched.items():
            neighbours = len(places & occupied)
            if neighbours == 0 or (seat in occupied and neighbours < crowd):
                after.add(seat)
        if after == occupied:
            return len(occupied)
        if after == before:
            raise ValueError("the seating never settles: people keep sitting down and getting up")
        before, occupied = occupied, after


def part1(room: Room) -> int:
    """Count the seats that end up occupied when people mind the adjacent seats."""
    return settled_count(room, crowd=4, past_floor=False)


def part2(room: Room) -> int:
    """Count them when people mind the first seat in each direction."""
    return settled_count(room, crowd=5, past_floor=True)
