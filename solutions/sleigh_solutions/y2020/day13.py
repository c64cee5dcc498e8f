"""Shuttle Search: each bus fixes the timestamp's remainder, and the Chinese remainder theorem joins them.

Read the plain variant first: it spells out the sieve.

A bus leaves `offset` minutes after time t exactly when t leaves the remainder of -offset on division by its
ID. The times that suit the first few buses repeat with the lowest common multiple of their IDs, so
`first_alignment` takes in one bus at a time, moving on by whole periods until that bus fits too.
"""

from math import isqrt
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import first_alignment, int_list, match_lines

if TYPE_CHECKING:
    from random import Random

ENTRY = r"(?:x|[1-9]\d*)"


class Notes(NamedTuple):
    arrival: int | None
    buses: dict[int, int]
    """The IDs, by their offset in the list."""


def parse(text: str) -> Notes:
    """Read the notes. The first line may be left out, as it is in some of the puzzle's examples."""
    *first, schedule = text.split("\n")
    if len(first) > 1:
        raise ValueError("line 3: expected only a timestamp and a list of buses")
    match_lines(schedule, rf"{ENTRY}(?:,{ENTRY})*", like="5,x,11", first_line=len(first) + 1)
    buses = {offset: int(bus) for offset, bus in enumerate(schedule.split(",")) if bus != "x"}
    if not buses:
        raise ValueError(f"line {len(first) + 1}: expected a bus that is in service")
    return Notes(int_list(first[0])[0] if first else None, buses)


def part1(notes: Notes) -> int:
    """Multiply the ID of the first bus to leave by the wait for it."""
    if notes.arrival is None:
        raise ValueError("line 1: expected a timestamp before the list of buses")
    waits = {bus: (-notes.arrival) % bus for bus in notes.buses.values()}
    shortest = min(waits.values())
    earliest = [bus for bus, wait in waits.items() if wait == shortest]
    if len(earliest) > 1:
        raise ValueError(f"expected one earliest bus, but {earliest[0]} and {earliest[1]} leave together")
    return earliest[0] * shortest


def part2(notes: Notes) -> int:
    """Find the first time from which each bus leaves at its offset."""
    return first_alignment(((-offset) % bus, bus) for offset, bus in notes.buses.items())


def fair_input(text: str) -> bool:
    """Several different primes open and close the list, and none of them leaves just as we arrive."""
    arrival, buses = parse(text)
    ids = list(buses.values())
    return (
        0 in buses
        and not text.endswith("x")
        and len(set(ids)) == len(ids) > 1
        and all(bus % factor for bus in ids for factor in range(2, isqrt(bus) + 1))
        and arrival is not None
        and all(arrival > bus and arrival % bus for bus in ids)
    )


def random_input(random: "Random", size: int) -> str:
    """Make a list in which a bus's offset may exceed its ID. Long lists have answers beyond 32 bits."""
    primes = [3, 5, 7, 11, 13, 17, 19, 23, 29, 37, 41, 431, 653][: 2 * size + 3]
    while True:
        ids = random.sample(primes, min(size + 1, 9))
        schedule = "".join(f"{bus}," + "x," * random.randint(0, 4) for bus in ids).rstrip("x,")
        arrival = max(ids) + random.randint(1, 50 * size)
        waits = sorted(-arrival % bus for bus in ids)
        if 0 < waits[0] < waits[1]:
            return f"{arrival}\n{schedule}"
