"""Crossed Wires: the device is meant to be a ripple-carry adder, so look for outputs that go astray in one.

Each bit but the first has these five gates:

    x XOR y -> one         one XOR carry -> z
    x AND y -> both        one AND carry -> passed        both OR passed -> the next carry

The first bit has no carry to take in, so its XOR is z00 and its AND is the first carry. The last carry is the
highest z. A gate's kind and inputs thus say where its output belongs. In real inputs every swapped output
goes somewhere else, and the answer needs only their names, so the pairs are never worked out.
"""

from sleigh_solutions.y2024.day24 import Device, Gate
from sleigh_solutions.y2024.day24 import parse as parse


def part1(device: Device) -> int:
    """Read the number on the z wires."""
    values = dict(device.initial)
    waiting = device.gates
    while ready := [gate for gate in waiting if gate.left in values and gate.right in values]:
        for left, kind, right, output in ready:
            a, b = values[left], values[right]
            values[output] = {"AND": a & b, "OR": a | b, "XOR": a ^ b}[kind]
        waiting = [gate for gate in waiting if gate.output not in values]
    if waiting:
        raise ValueError(f"wire {waiting[0].output} never gets a value")
    return sum(value << int(wire[1:]) for wire, value in values.items() if wire.startswith("z"))


def fits_an_adder(gate: Gate, device: Device) -> bool:
    feeds = {other.kind for other in device.gates if gate.output in (other.left, other.right)}
    highest = f"z{len(device.initial) // 2:02}"
    is_first = gate.left in ("x00", "y00")
    if gate.kind == "OR" or (gate.kind == "AND" and is_first):  # This makes a carry.
        return feeds == {"XOR", "AND"} or gate.output == highest
    if gate.kind == "AND":
        return feeds == {"OR"}
    if is_first:
        return gate.output == "z00"
    if gate.left in device.initial:
        return feeds == {"XOR", "AND"}
    return gate.output.startswith("z") and gate.output not in ("z00", highest)


def part2(device: Device, *, swaps: int = 4, operation: str = "add") -> str:
    """Name the swapped wires. The puzzle's example does "and", in which each gate drives its own bit's z."""
    if operation == "and":
        astray = [gate.output for gate in device.gates if gate.output[1:] != gate.left[1:]]
    else:
        astray = [gate.output for gate in device.gates if not fits_an_adder(gate, device)]
    if len(astray) != 2 * swaps:
        raise ValueError(f"expected {2 * swaps} outputs that go astray, found {len(astray)}")
    return ",".join(sorted(astray))
