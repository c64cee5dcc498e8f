"""Packet Scanners: each scanner forbids one remainder of the delay, so a sieve finds the safe delays.

A scanner is at the top every 2 * (range - 1) picoseconds. The delays that pass some of the scanners repeat
with the least common multiple of their periods, and very few lie within one such cycle. To add a period,
repeat those few up to the new common multiple, and drop the ones that are caught. Each stage is a generator,
so the sieve stops at the first delay that passes them all.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import lcm
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> dict[int, int]:
    """Return the range of the layer at each depth."""
    layers: dict[int, int] = {}
    for number, line in enumerate(match_lines(text, r"(\d+): ([1-9]\d*)", like="2: 5"), start=1):
        if int(line[1]) in layers:
            raise ValueError(f"line {number}: there is already a layer at depth {line[1]}")
        layers[int(line[1])] = int(line[2])
    return layers


def period_of(scan_range: int) -> int:
    return max(2 * (scan_range - 1), 1)  # A scanner with a range of 1 never leaves the top.


def repeated(delays: Iterable[int], cycle: int, end: int) -> Iterator[int]:
    """Yield the delays, and then the same delays in each later cycle before `end`."""
    first_cycle = []
    for delay in delays:
        first_cycle.append(delay)
        yield delay
    if first_cycle:
        for start in range(cycle, end, cycle):
            yield from (start + delay for delay in first_cycle)


def passing(delays: Iterable[int], period: int, caught: set[int]) -> Iterator[int]:
    return (delay for delay in delays if delay % period not in caught)


def part1(layers: dict[int, int]) -> int:
    """Find the severity of leaving at once."""
    return sum(
        depth * scan_range for depth, scan_range in layers.items() if depth % period_of(scan_range) == 0
    )


def part2(layers: dict[int, int]) -> int:
    """Find the shortest delay that passes every scanner."""
    caught = defaultdict(set)
    for depth, scan_range in layers.items():
        period = period_of(scan_range)
        caught[period].add(-depth % period)
    safe, cycle = iter([0]), 1
    for period in sorted(caught):
        longer = lcm(cycle, period)
        safe, cycle = passing(repeated(safe, cycle, longer), period, caught[period]), longer
    if (delay := next(safe, None)) is None:
        raise ValueError("the packet is caught after every delay")
    return delay


def fair_input(text: str) -> bool:
    """The layers are in order from depth 0, and some delay passes them all."""
    layers = parse(text)
    return 0 in layers and list(layers) == sorted(layers) and part2(layers) > 0


def random_input(random: "Random", size: int) -> str:
    """Choose a delay, and then for each layer a range that lets the packet pass after it."""
    delay = random.randint(1, 20 * size)
    lines = []
    for depth in [0, *sorted(random.sample(range(1, 4 * size + 9), size))]:
        ranges = [each for each in range(2, 19) if (delay + depth) % period_of(each)]
        lines.append(f"{depth}: {random.choice(random.choice([ranges[:2], ranges[:4], ranges]))}")
    return "\n".join(lines)
