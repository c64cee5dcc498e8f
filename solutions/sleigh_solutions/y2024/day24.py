"""Crossed Wires: lay the blueprint of an adder over the device, gate by gate, and see which wires must move.

Read the plain variant first: it only looks for the gates that break a rule of adders.

A swap moves outputs but never inputs. So once the two gates that feed a gate of the blueprint are known, its
match is a gate of the same kind that reads their outputs, as they stand or after a swap. Every match is
tried that the number of swaps allows. A repair counts only when each gate and each z wire has its place in
the blueprint, which proves that the device then adds any two numbers. There must be just one answer.

The search is short because most swaps give themselves away: an OR that drives z07, say, is nowhere in the
blueprint. When such suspects use up all the swaps, as in real inputs, no other gate can move.

Part 2 leans on the device being the usual ripple-carry adder, with two XORs, two ANDs and an OR for each bit
but the first. It refuses any other design, and a search of more than MOST_TRIES. Part 1 takes any circuit.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product
from operator import and_, or_, xor
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import blocks, match_lines

if TYPE_CHECKING:
    from random import Random

WIRE = r"([a-z0-9]{3})"
LOGIC = {"AND": and_, "OR": or_, "XOR": xor}
MOST_TRIES = 200_000  # Real inputs take a few hundred.

REAL_BITS = 45


class Gate(NamedTuple):
    left: str
    kind: str
    right: str
    output: str


class Device(NamedTuple):
    initial: dict[str, int]
    gates: list[Gate]


class Fit(NamedTuple):
    """A way to lay the first gates of the blueprint over the device."""

    placed: int
    outputs: dict[str, str]  # For a wire of the blueprint, the output that its gate has in the device.
    repaired: dict[str, str]  # For each output that is settled, what it should be: itself, or its partner.
    swapped: frozenset[str]


def parse(text: str) -> Device:
    value_text, gate_text = blocks(text, count=2)
    values = match_lines(value_text, rf"{WIRE}: ([01])", like="x07: 1")
    gate_pattern = rf"{WIRE} (AND|OR|XOR) {WIRE} -> {WIRE}"
    lines = match_lines(gate_text, gate_pattern, like="abc OR def -> z07", first_line=len(values) + 2)
    gates = [Gate(*line.groups()) for line in lines]
    driven = set()
    # The empty name stands for the blank line.
    for line, wire in enumerate([*(value[1] for value in values), "", *(gate.output for gate in gates)], 1):
        if wire in driven:
            raise ValueError(f"line {line}: wire {wire} already has a source")
        driven.add(wire)
    return Device({value[1]: int(value[2]) for value in values}, gates)


def readers_of(gates: list[Gate]) -> dict[str, list[Gate]]:
    readers = defaultdict(list)
    for gate in gates:
        readers[gate.left].append(gate)
        readers[gate.right].append(gate)
    return readers


def adder(bits: int) -> list[Gate]:
    """Draw the blueprint of a ripple-carry adder, with each gate after those that feed it."""
    carries = [f"carry {bit}" for bit in range(bits - 1)] + [f"z{bits:02}"]
    gates = [Gate("x00", "XOR", "y00", "z00"), Gate("x00", "AND", "y00", carries[0])]
    for bit in range(1, bits):
        x, y, z = f"x{bit:02}", f"y{bit:02}", f"z{bit:02}"
        one, both, passed = f"one {bit}", f"both {bit}", f"passed {bit}"
        gates += [
            Gate(x, "XOR", y, one),
            Gate(one, "XOR", carries[bit - 1], z),
            Gate(one, "AND", carries[bit - 1], passed),
            Gate(x, "AND", y, both),
            Gate(both, "OR", passed, carries[bit]),
        ]
    return gates


def bitwise_and(bits: int) -> list[Gate]:
    """Draw the blueprint of the simpler device with which the puzzle explains swaps."""
    return [Gate(f"x{bit:02}", "AND", f"y{bit:02}", f"z{bit:02}") for bit in range(bits)]


def roles(gates: list[Gate], initial: dict[str, int]) -> dict[str, tuple[str, ...]]:
    """Describe each output by its gate and by what it feeds, without naming any inner wire."""
    readers = readers_of(gates)
    return {
        output: (
            kind,
            *sorted(initial.keys() & (left, right)),
            "->",
            *(sorted([reader.kind for reader in readers[output]]) or [output]),
        )
        for left, kind, right, output in gates
    }


def suspects_in(device: Device, blueprint: list[Gate]) -> set[str]:
    """Return the outputs whose role is nowhere in the blueprint."""
    proper = set(roles(blueprint, device.initial).values())
    return {output for output, role in roles(device.gates, device.initial).items() if role not in proper}


def settle(fit: Fit, moves: list[tuple[str, str]]) -> Fit | None:
    """Give each output the name paired with it. Return None if that would put a gate in two swaps."""
    repaired, swapped = fit.repaired.copy(), fit.swapped
    for output, wanted in moves:
        if repaired.setdefault(output, wanted) != wanted or repaired.setdefault(wanted, output) != output:
            return None
        if output != wanted:
            swapped |= {output, wanted}
    return Fit(fit.placed, fit.outputs, repaired, swapped)


def fits(device: Device, blueprint: list[Gate], swaps: int) -> Iterator[frozenset[str]]:
    """Yield the wires of each set of at most `swaps` swaps, all needed, that turns device into blueprint."""
    suspects = suspects_in(device, blueprint)
    readers = readers_of(device.gates)
    inputs = {wire: wire for wire in device.initial}
    stack = [Fit(0, inputs, inputs, frozenset())]
    tries = 0
    while stack:
        fit = stack.pop()
        if fit.placed == len(blueprint):
            yield fit.swapped
            continue
        plan = blueprint[fit.placed]
        one, other = fit.outputs[plan.left], fit.outputs[plan.right]
        if one in fit.repaired:
            matches = readers[fit.repaired[one]]
        elif other in fit.repaired:
            matches = readers[fit.repaired[other]]
        elif len(fit.swapped) + 4 <= 2 * swaps and len(fit.swapped | suspects | {one, other}) <= 2 * swaps:
            matches = device.gates  # Both outputs may be astray.
        else:
            matches = list(dict.fromkeys(readers[one] + readers[other]))
        for gate in matches:
            if gate.kind != plan.kind:
                continue
            if (tries := tries + 1) > MOST_TRIES:
                raise ValueError(f"the swaps are too well hidden: gave up after {MOST_TRIES:,} tries")
            for left, right in (gate.left, gate.right), (gate.right, gate.left):
                if (left, right) == (other, one):
                    continue  # A gate's two inputs need never be swapped with each other.
                moves = [(one, left), (other, right)]
                if plan.output.startswith("z"):
                    moves.append((gate.output, plan.output))
                if (new := settle(fit, moves)) and len(new.swapped | suspects) <= 2 * swaps:
                    outputs = fit.outputs | {plan.output: gate.output}
                    stack.append(Fit(fit.placed + 1, outputs, new.repaired, new.swapped))


def repairs(device: Device, blueprint: list[Gate], swaps: int) -> Iterator[frozenset[str]]:
    """Yield the wires of each repair by exactly `swaps` swaps. Any to spare must be swaps without effect."""
    twins = {frozenset((gate.left, gate.right)) for gate in device.gates if gate.left not in device.initial}
    for swapped in fits(device, blueprint, swaps):
        untouched = [pair for pair in twins if pair.isdisjoint(swapped)]
        if (spare := swaps - len(swapped) // 2) <= len(untouched):
            for idle in combinations(untouched, spare):
                yield swapped.union(*idle)


def part1(device: Device) -> int:
    """Read the number on the z wires."""
    readers = readers_of(device.gates)
    values = dict(device.initial)
    live = list(values)
    for wire in live:
        for left, kind, right, output in readers[wire]:
            if left in values and right in values and output not in values:
                values[output] = LOGIC[kind](values[left], values[right])
                live.append(output)

    wires = {*readers, *(gate.output for gate in device.gates)}
    z_wires = sorted(wire for wire in wires if wire.startswith("z"))
    if not z_wires or z_wires != [f"z{bit:02}" for bit in range(len(z_wires))]:
        raise ValueError("expected z wires that are numbered from z00 without a gap")
    if dead := [wire for wire in z_wires if wire not in values]:
        raise ValueError(f"wire {dead[0]} never gets a value: it depends on a loop or on a loose wire")
    return sum(values[wire] << bit for bit, wire in enumerate(z_wires))


def part2(device: Device, *, swaps: int = 4, operation: str = "add") -> str:
    """Name the wires of the `swaps` pairs that keep the device from its `operation`: "add" or "and"."""
    if operation not in ("add", "and"):
        raise ValueError(f"operation must be 'add' or 'and', not {operation!r}")
    if swaps < 0:
        raise ValueError(f"swaps must be 0 or more, not {swaps}")
    bits = len(device.initial) // 2
    if device.initial.keys() != {f"{number}{bit:02}" for number in "xy" for bit in range(bits)}:
        raise ValueError("expected as many x wires as y wires, numbered from 00 without a gap, and no others")
    blueprint = adder(bits) if operation == "add" else bitwise_and(bits)
    if len(device.gates) != len(blueprint):
        raise ValueError(f"expected {len(blueprint)} gates for {bits} bits, found {len(device.gates)}")

    outputs = {gate.output for gate in device.gates}
    needed = {wire for gate in device.gates for wire in (gate.left, gate.right)} - device.initial.keys()
    needed |= {plan.output for plan in blueprint if plan.output.startswith("z")}
    if loose := needed - outputs:
        raise ValueError(f"no gate drives wire {min(loose)}")

    answer = None
    for swapped in repairs(device, blueprint, swaps):
        if answer not in (None, swapped):
            raise ValueError(f"more than one set of {swaps} swaps repairs the device")
        answer = swapped
    if answer is None:
        raise ValueError(f"no set of {swaps} swaps repairs the device")
    return ",".join(sorted(answer))


def fair_input(text: str, *, part: int = 1, swaps: int = 4) -> bool:
    """Only x and y wires start with a value, and every gate gets one in time.

    A gate reads two different wires, and never a z wire. Part 2 keeps the real width of 45 bits, since most
    solutions know the last carry by its name, and every swapped wire must give itself away.
    """
    initial, gates = device = parse(text)
    if part == 2 and (
        len(initial) != 2 * REAL_BITS or len(suspects_in(device, adder(REAL_BITS))) != 2 * swaps
    ):
        return False
    if any(wire[0] not in "xy" for wire in initial):
        return False
    if any(left == right or "z" in (left[0], right[0]) for left, _, right, _ in gates):
        return False
    live = set(initial)
    while ready := {gate.output for gate in gates if gate.left in live and gate.right in live} - live:
        live |= ready
    return len(live) == len(initial) + len(gates)


def random_input(random: "Random", size: int, *, part: int = 1, swaps: int = 4) -> str:
    """Build an adder with the kinds of swap that real inputs have: of `size` bits, or all 45 for part 2.

    One with no room for them serves part 1 alone. It loses its last gate, so that part 2 refuses it.
    """
    bits = REAL_BITS if part == 2 else min(size, 99)
    has_room = bits >= swaps + 2
    gates = adder(bits) if has_room else adder(bits)[:-1]
    inner = [gate.output for gate in gates if not gate.output.startswith("z")]
    words = list(map("".join, product("bcdfghjkmnpqrstvw", repeat=3)))
    names = dict(zip(inner, random.sample(words, len(inner)), strict=True))
    partners: dict[str, str] = {}
    for bit in random.sample(range(1, bits - 1), swaps if has_room else 0):
        z, both = f"z{bit:02}", f"both {bit}"
        one, other = random.choice(
            [(z, both), (z, f"passed {bit}"), (z, f"carry {bit}"), (f"one {bit}", both)]
        )
        partners |= {one: other, other: one}
    lines = []
    for left, kind, right, output in random.sample(gates, len(gates)):
        wires = *random.sample([left, right], 2), partners.get(output, output)
        left, right, output = (names.get(wire, wire) for wire in wires)
        lines.append(f"{left} {kind} {right} -> {output}")
    values = [f"{number}{bit:02}: {random.randint(0, 1)}" for number in "xy" for bit in range(bits)]
    return "\n".join([*values, "", *lines])
