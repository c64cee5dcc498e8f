"""Some Assembly Required: in topological order, each gate comes after the gates that feed it.

One pass in that order settles every wire. A plain signal is read as `0 OR x`, and `NOT x` as `65535 - x`, so
that every gate has two inputs.
"""

import re
from collections.abc import Callable
from graphlib import CycleError, TopologicalSorter
from operator import and_, or_, rshift, sub
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

BITS = 16
ALL_ON = 2**BITS - 1
OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "AND": and_,
    "OR": or_,
    "NOT": sub,
    "LSHIFT": lambda signal, places: (signal << min(places, BITS)) & ALL_ON,
    "RSHIFT": rshift,
}
INPUT = r"([a-z]+|\d+)"

Circuit = dict[str, tuple[str, str, str]]  # Each wire's gate: an input, an operation and an input.


def parse(text: str) -> Circuit:
    pattern = rf"(?:{INPUT} (AND|OR|LSHIFT|RSHIFT) |(NOT) )?{INPUT} -> ([a-z]+)"
    lines = match_lines(text, pattern, like="kp AND m -> rs")
    wires = {line[5] for line in lines}
    circuit: Circuit = {}
    for number, line in enumerate(lines, start=1):
        left, operation, negation, right, wire = line.groups()
        if wire in circuit:
            raise ValueError(f"line {number}: wire {wire} already has a source")
        for source in filter(None, (left, right)):
            if source not in wires and not (source.isdigit() and int(source) <= ALL_ON):
                raise ValueError(f"line {number}: {source} is neither a wire with a source nor a signal")
        circuit[wire] = (str(ALL_ON), "NOT", right) if negation else (left or "0", operation or "OR", right)
    return circuit


def signal_on(wire: str, circuit: Circuit) -> int:
    if wire not in circuit:
        raise ValueError(f"the circuit has no wire {wire}")
    inputs = {output: (left, right) for output, (left, _, right) in circuit.items()}
    try:
        order = list(TopologicalSorter(inputs).static_order())
    except CycleError as error:
        raise ValueError(f"wire {error.args[1][0]} depends on its own signal") from None
    signals: dict[str, int] = {}
    for name in order:
        if name in circuit:
            left, operation, right = circuit[name]
            signals[name] = OPERATIONS[operation](signals[left], signals[right])
        else:
            signals[name] = int(name)
    return signals[wire]


def part1(circuit: Circuit, *, wire: str = "a") -> int:
    """Find the signal on the wire."""
    return signal_on(wire, circuit)


def part2(circuit: Circuit, *, wire: str = "a") -> int:
    """Find it again, after feeding that signal to wire b."""
    if "b" not in circuit:
        raise ValueError("the circuit has no wire b")
    return signal_on(wire, circuit | {"b": ("0", "OR", str(signal_on(wire, circuit)))})


def fair_input(text: str) -> bool:
    """Wire b is given a number, wire a copies another, and the gates take numbers only where real ones do."""
    gate = r"(\d+|W|NOT W|(1|W) AND W|W OR W|W [LR]SHIFT ([1-9]|1[0-5])) -> W".replace("W", "[a-z]{1,2}")
    signal_on("a", parse(text))
    return all(re.fullmatch(gate, line) for line in text.split("\n")) and all(
        re.search(line, text, re.MULTILINE) for line in (r"^\d+ -> b$", r"^[a-z]+ -> a$")
    )


def random_input(random: "Random", size: int) -> str:
    """Make a chain of gates from b to a. Each may also read an earlier wire, or c, whose signal is 0."""
    names = random.choice([list("defghijklmnopqrstuvwxyz"), [a + b for a in "abik" for b in "abfnst"]])
    wires = ["b", *names[:size]]
    lines = [f"{random.randint(1, ALL_ON)} -> b", f"{wires[-1]} -> a"]
    for index in range(1, len(wires)):
        last, other, places = wires[index - 1], random.choice(wires[:index]), random.choice((1, 2, 3, 5, 15))
        gates = [f"NOT {last}", f"1 AND {last}", f"{other} AND {last}", f"{other} OR {last}"]
        gates += [f"{last} LSHIFT {places}", f"{last} RSHIFT {places}", f"c OR {last}"]
        lines.append(f"{random.choice(gates)} -> {wires[index]}")
    if any(line.startswith("c OR") for line in lines):
        lines.append("0 -> c")
    random.shuffle(lines)
    return "\n".join(lines)
