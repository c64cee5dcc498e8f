"""Amphipod: Dijkstra's method, in which a place is a whole burrow and a move is one amphipod's walk.

An amphipod walks twice at most: out of a room to a spot in the hallway, and from there into its own room.
Walking from room to room is those two walks in a row, at the same cost.

    #############
    #...B......A#    The hallway is "...B......A".
    ###.#C#.#D###    The rooms are "A", "CB", "C" and "DD": each is a stack, with its top first.
      #A#B#C#D#
      #########

Two things keep the search small. Going home is never a mistake, so when somebody can, no other move is tried.
And nobody stops where it and another would each have to pass the other to get home.
"""

from collections.abc import Iterator

from sleigh.toolkit import cheapest_first
from sleigh_solutions.y2021.day23 import DOOR, ENERGY, FOLDED, KINDS, SPOTS, Rooms, unfolded
from sleigh_solutions.y2021.day23 import parse as parse

EMPTY = "."
EMPTY_HALLWAY = EMPTY * 11

Burrow = tuple[str, Rooms]  # The hallway and the rooms.
Move = tuple[int, Burrow]  # The energy that it takes, and the burrow afterwards.


def is_clear(hallway: str, one: int, other: int) -> bool:
    """Is nobody between these two places?"""
    return not hallway[min(one, other) + 1 : max(one, other)].strip(EMPTY)


def is_deadlock(hallway: str, spot: int, kind: str) -> bool:
    """Would an amphipod on this spot and one on its way home be in each other's way for ever?"""
    home = DOOR[kind]
    if spot < home:
        return any(DOOR[other] < spot for other in hallway[spot:home] if other != EMPTY)
    return any(DOOR[other] > spot for other in hallway[home:spot] if other != EMPTY)


def changed(burrow: Burrow, spot: int, occupant: str, index: int, room: str) -> Burrow:
    """Return the burrow with one spot and one room replaced."""
    hallway, rooms = burrow
    return hallway[:spot] + occupant + hallway[spot + 1 :], (*rooms[:index], room, *rooms[index + 1 :])


def moves_home(burrow: Burrow, depth: int) -> Iterator[Move]:
    hallway, rooms = burrow
    for spot, kind in enumerate(hallway):
        if kind != EMPTY:
            index = KINDS.index(kind)
            strangers = rooms[index].strip(kind)
            if not strangers and is_clear(hallway, spot, DOOR[kind]):
                steps = abs(spot - DOOR[kind]) + depth - len(rooms[index])
                yield steps * ENERGY[kind], changed(burrow, spot, EMPTY, index, kind + rooms[index])


def moves_out(burrow: Burrow, depth: int) -> Iterator[Move]:
    hallway, rooms = burrow
    free = [spot for spot in SPOTS if hallway[spot] == EMPTY]
    for index, (owner, room) in enumerate(zip(KINDS, rooms, strict=True)):
        if room.strip(owner):  # Nobody leaves a room that holds no stranger.
            kind, rest = room[0], room[1:]
            for spot in free:
                if is_clear(hallway, spot, DOOR[owner]) and not is_deadlock(hallway, spot, kind):
                    steps = depth - len(rest) + abs(spot - DOOR[owner])
                    yield steps * ENERGY[kind], changed(burrow, spot, kind, index, rest)


def organize(rooms: Rooms) -> int:
    depth = len(rooms[0])
    organized = EMPTY_HALLWAY, tuple(kind * depth for kind in KINDS)

    def moves(burrow: Burrow) -> list[Move]:
        return list(moves_home(burrow, depth))[:1] or list(moves_out(burrow, depth))

    for energy, burrow in cheapest_first([(EMPTY_HALLWAY, rooms)], moves):
        if burrow == organized:
            return energy
    raise ValueError("the amphipods cannot be organized: every plan ends in a deadlock")


def part1(rooms: Rooms) -> int:
    """Find the least energy that organizes the amphipods."""
    return organize(rooms)


def part2(rooms: Rooms, *, folded: str = FOLDED) -> int:
    """Find the same with the diagram unfolded."""
    return organize(unfolded(rooms, folded))
