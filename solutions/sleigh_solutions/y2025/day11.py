"""Reactor: the paths from a device are the sum of the paths from its outputs, so none has to be walked.

Data never flows in a circle, so a path through both dac and fft is three legs that cannot interfere, and
their counts multiply. Either device may come first, though only one of the two orders can have any paths.
"""

from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from math import prod
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

Rack = dict[str, list[str]]  # Each device's outputs. A device comes after all of its outputs.


def parse(text: str) -> Rack:
    lines = match_lines(text, r"([a-z]+):((?: [a-z]+)+)", like="you: elk out")
    devices = {"out"} | {line[1] for line in lines}
    rack: Rack = {"out": []}
    for number, line in enumerate(lines, start=1):
        device, outputs = line[1], line[2].split()
        if device in rack:
            raise ValueError(f"line {number}: expected a new device, found {device}")
        if len(devices.intersection(outputs)) < len(outputs):
            raise ValueError(f"line {number}: an output is repeated, or has no line of its own")
        rack[device] = outputs
    try:
        return {device: rack[device] for device in TopologicalSorter(rack).static_order()}
    except CycleError as error:
        raise ValueError(f"data flows in a circle through {error.args[1][0]}") from None


def paths_between(rack: Rack, start: str, end: str) -> int:
    if start not in rack:
        raise ValueError(f"there is no device {start}")
    paths: dict[str, int] = {}
    for device, outputs in rack.items():
        paths[device] = 1 if device == end else sum(paths[output] for output in outputs)
    return paths[start]


def part1(rack: Rack) -> int:
    """Count the paths from you to the output."""
    return paths_between(rack, "you", "out")


def part2(rack: Rack) -> int:
    """Count the paths from the server to the output that visit both dac and fft."""
    routes = [("svr", "dac", "fft", "out"), ("svr", "fft", "dac", "out")]
    return sum(prod(paths_between(rack, start, end) for start, end in pairwise(route)) for route in routes)


def fair_input(text: str, *, part: int = 1) -> bool:
    """Names have three letters, nothing feeds the server, and the part has some path to count."""
    rack = parse(text)
    is_tidy = all(len(device) == 3 and "svr" not in outputs for device, outputs in rack.items())
    return is_tidy and (part1(rack) if part == 1 else part2(rack)) > 0


def random_input(random: "Random", size: int) -> str:
    """Make a chain of devices, some of which also skip ahead."""
    middle = ["you", *(letter * 3 for letter in "abcdefghijklmnopqrst"[: size - 1])]
    for device in ("dac", "fft"):
        middle.insert(random.randint(0, len(middle)), device)
    chain = ["svr", *middle, "out"]
    lines = []
    for place, (device, following) in enumerate(pairwise(chain)):
        outputs = [following, *(later for later in chain[place + 2 : place + 5] if random.random() < 0.5)]
        lines.append(f"{device}: {' '.join(random.sample(outputs, len(outputs)))}")
    return "\n".join(random.sample(lines, len(lines)))
