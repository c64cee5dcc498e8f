"""Shuttle Search: suit one bus at a time, moving on in strides that keep the earlier buses suited.

The times that suit some buses repeat with the lowest common multiple of their IDs. Real IDs are different
primes, so that is their product.
"""

from math import lcm

from sleigh_solutions.y2020.day13 import Notes
from sleigh_solutions.y2020.day13 import parse as parse
from sleigh_solutions.y2020.day13 import part1 as part1


def part2(notes: Notes) -> int:
    """Find the first time from which each bus leaves at its offset."""
    time, stride = 0, 1
    for offset, bus in notes.buses.items():
        for _ in range(bus):  # After this many strides, the remainders only repeat.
            if (time + offset) % bus == 0:
                break
            time += stride
        else:
            raise ValueError(f"no time suits bus {bus} as well as those before it")
        stride = lcm(stride, bus)
    return time
