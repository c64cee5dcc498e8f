"""Pulse Propagation: handle the pulses from a queue, and time each counter that leads to rx on its own.

One conjunction feeds rx, and it needs a high pulse from all of its inputs in the same press. In real inputs
each of them sends one on every multiple of its first press, so the answer is a least common multiple.
"""

from collections import Counter, deque
from collections.abc import Iterator
from math import lcm
from typing import NamedTuple

from sleigh.toolkit import match_lines

LONGEST_PERIOD = 20_000  # Real counters have twelve bits.


class Module(NamedTuple):
    kind: str
    destinations: list[str]


class Pulse(NamedTuple):
    sender: str
    receiver: str
    is_high: bool


def parse(text: str) -> dict[str, Module]:
    lines = match_lines(text, r"([%&]?)(\w+) -> (\w+(?:, \w+)*)", like="%ab -> cd, ef")
    return {line[2]: Module(line[1], line[3].split(", ")) for line in lines}


def inputs_of(name: str, modules: dict[str, Module]) -> list[str]:
    return [sender for sender, module in modules.items() if name in module.destinations]


def pulses(modules: dict[str, Module], presses: int) -> Iterator[tuple[int, Pulse]]:
    """Press the button so many times. Yield each pulse with the number of its press."""
    is_on = dict.fromkeys(modules, False)
    memory = {name: dict.fromkeys(inputs_of(name, modules), False) for name in modules}
    for press in range(1, presses + 1):
        queue = deque([Pulse("button", "broadcaster", False)])
        while queue:
            sender, name, is_high = pulse = queue.popleft()
            yield press, pulse
            if name not in modules:
                continue
            kind, destinations = modules[name]
            if kind == "%":
                if is_high:
                    continue
                is_high = is_on[name] = not is_on[name]
            elif kind == "&":
                memory[name][sender] = is_high
                is_high = not all(memory[name].values())
            queue.extend(Pulse(name, destination, is_high) for destination in destinations)


def part1(modules: dict[str, Module], *, presses: int = 1000) -> int:
    """Multiply the numbers of low and high pulses that `presses` presses of the button send."""
    levels = Counter(pulse.is_high for _, pulse in pulses(modules, presses))
    return levels[False] * levels[True]


def part2(modules: dict[str, Module]) -> int:
    """Count the presses until rx gets a low pulse."""
    feeders = inputs_of("rx", modules)
    if len(feeders) != 1 or modules[feeders[0]].kind != "&":
        raise ValueError("expected one conjunction that feeds rx")
    [conjunction] = feeders
    counters = inputs_of(conjunction, modules)
    periods: dict[str, int] = {}
    for press, pulse in pulses(modules, LONGEST_PERIOD):
        if pulse.receiver == conjunction and pulse.is_high:
            periods.setdefault(pulse.sender, press)
            if len(periods) == len(counters):
                return lcm(*periods.values())
    raise ValueError(f"an input of {conjunction} sends no high pulse in {LONGEST_PERIOD} presses")
