"""The Treachery of Whales: the crabs meet at their median, and then beside their mean.

At a constant rate, moving the meeting point towards the majority always pays, so the median is best.

At a rising rate, moving it from p to p + 1 changes the fuel by n * (p - mean), plus 1 for each of the n
crabs that is at p or before it. That is never a loss up to the mean and never a gain after it, so only the
two whole positions around the mean need trying.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import int_list

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[int]:
    """Return the crabs' positions in order."""
    return sorted(int_list(text, ","))


def part1(crabs: list[int]) -> int:
    """Find the least fuel that aligns the crabs, at 1 for each step."""
    median = crabs[len(crabs) // 2]
    return sum(abs(crab - median) for crab in crabs)


def part2(crabs: list[int]) -> int:
    """Find the same when each step costs 1 more than the one before."""
    mean = sum(crabs) // len(crabs)
    return min(rising_fuel(crabs, mean), rising_fuel(crabs, mean + 1))


def rising_fuel(crabs: list[int], meeting: int) -> int:
    distances = [abs(crab - meeting) for crab in crabs]
    return sum(distance * (distance + 1) for distance in distances) // 2


def fair_input(text: str) -> bool:
    """The crabs are even in number, none is below 0, and they never meet at the outermost of them."""
    crabs = parse(text)
    half, mean = len(crabs) // 2, sum(crabs) // len(crabs)
    meetings = [crabs[half - 1], crabs[half], mean, mean + 1]
    return len(crabs) % 2 == 0 and 0 <= crabs[0] < min(meetings) and max(meetings) < crabs[-1]


def random_input(random: "Random", size: int) -> str:
    """Make crabs that crowd towards 0, as real ones do, which parts their mean from their median."""
    while True:
        crabs = [random.randint(0, random.randint(0, 9 * size)) for _ in range(2 * size + 2)]
        if fair_input(text := ",".join(map(str, crabs))):
            return text
