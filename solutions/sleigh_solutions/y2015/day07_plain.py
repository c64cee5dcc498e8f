"""Some Assembly Required: a wire's signal follows from its gate's inputs, so recurse and remember each.

A plain signal is read as `0 OR x`, and `NOT x` as `65535 - x`, so that every gate has two inputs.
"""

from functools import cache

from sleigh_solutions.y2015.day07 import OPERATIONS, Circuit
from sleigh_solutions.y2015.day07 import parse as parse


def signal_on(wire: str, circuit: Circuit) -> int:
    @cache
    def signal(source: str) -> int:
        if source.isdigit():
            return int(source)
        if source not in circuit:
            raise ValueError(f"the circuit has no wire {source}")
        left, operation, right = circuit[source]
        return OPERATIONS[operation](signal(left), signal(right))

    try:
        return signal(wire)
    except RecursionError:
        raise ValueError("the wires form a loop, or too long a chain") from None


def part1(circuit: Circuit, *, wire: str = "a") -> int:
    """Find the signal on the wire."""
    return signal_on(wire, circuit)


def part2(circuit: Circuit, *, wire: str = "a") -> int:
    """Find it again, after feeding that signal to wire b. Each call of `signal_on` has a fresh cache."""
    first = signal_on(wire, circuit)
    return signal_on(wire, circuit | {"b": ("0", "OR", str(first))})
