import random
from itertools import product
from operator import and_, or_, xor

import pytest

from sleigh_solutions.y2024.day24 import fair_input, parse, part1, part2


def read(text):
    values, gates = (block.splitlines() for block in text.split("\n\n"))
    return {line[:3]: int(line[5]) for line in values}, {line[-3:]: line.split()[:3] for line in gates}


def run(values, gates):
    """The number on the z wires, or None if there is a loop."""
    values, waiting = dict(values), dict(gates)
    while ready := [wire for wire, (a, _, b) in waiting.items() if a in values and b in values]:
        for wire in ready:
            a, kind, b = waiting.pop(wire)
            values[wire] = {"AND": and_, "OR": or_, "XOR": xor}[kind](values[a], values[b])
    return None if waiting else sum(values[wire] << int(wire[1:]) for wire in values if wire[0] == "z")


def inputs(bits, x, y):
    return {f"{name}{bit:02}": n >> bit & 1 for name, n in (("x", x), ("y", y)) for bit in range(bits)}


def swappings(wires, swaps):
    if swaps == 0:
        yield {}
        return
    for i, a in enumerate(wires):
        for b in wires[i + 1 :]:
            for rest in swappings([wire for wire in wires[i + 1 :] if wire != b], swaps - 1):
                yield {a: b, b: a} | rest


def plain(text, swaps):
    """Part 1, and every answer to part 2: try all swaps on all pairs of numbers."""
    values, gates = read(text)
    bits = len(values) // 2
    cases = [(inputs(bits, x, y), x + y) for x, y in product(range(2**bits), repeat=2)][::-1]
    answers = set()
    for partner in swappings(list(gates), swaps):
        repaired = {partner.get(wire, wire): gate for wire, gate in gates.items()}
        if all(run(case, repaired) == result for case, result in cases):
            answers.add(",".join(sorted(partner)))
    return run(values, gates), answers


def crossed_adder(bits, crossed, rng):
    """An adder in which `crossed` wires are swapped two by two."""
    gates = [("x00", "XOR", "y00", "z00"), ("x00", "AND", "y00", "c01")]
    for i in range(1, bits):
        x, y, z, s, g, p, c = (f"{name}{i:02}" for name in "xyzsgpc")
        gates += [(x, "XOR", y, s), (x, "AND", y, g), (s, "XOR", c, z), (s, "AND", c, p)]
        gates += [(g, "OR", p, f"c{i + 1:02}")]
    gates[-1] = (*gates[-1][:3], f"z{bits:02}")
    if isinstance(crossed, int):
        crossed = rng.sample([gate[3] for gate in gates], crossed)
    partner = {wire: crossed[i ^ 1] for i, wire in enumerate(crossed)}
    lines = [
        f"{' '.join(gate[:3][:: rng.choice([1, -1])])} -> {partner.get(gate[3], gate[3])}" for gate in gates
    ]
    rng.shuffle(lines)
    values = inputs(bits, rng.getrandbits(bits), rng.getrandbits(bits))
    return "\n".join([*(f"{wire}: {value}" for wire, value in values.items()), "", *lines])


@pytest.mark.parametrize(
    ("bits", "swaps", "trials"), [(1, 1, 4), (2, 1, 15), (2, 2, 15), (2, 3, 10), (3, 1, 10)]
)
def test_agrees_with_the_plain_method(bits, swaps, trials):
    rng = random.Random(f"{bits} {swaps}")
    for _ in range(trials):
        text = crossed_adder(bits, 2 * rng.choice([swaps, swaps, swaps - 1]), rng)
        number, answers = plain(text, swaps)
        if number is not None:
            assert part1(parse(text)) == number, text
        if len(answers) == 1:
            assert {part2(parse(text), swaps=swaps)} == answers, text
        else:
            with pytest.raises(ValueError, match="more than one" if answers else "no set"):
                part2(parse(text), swaps=swaps)


@pytest.mark.parametrize(
    "wires",
    ["z03 c04 z11 g11 z20 p20 s33 g33", "z00 c01 z45 z44 s01 g01 z02 c03", "c05 c30 g09 p17 s12 s13 z07 z08"],
)
def test_finds_swaps_anywhere_in_a_long_adder(wires):
    text = crossed_adder(45, wires.split(), random.Random(24))
    assert part2(parse(text)) == ",".join(sorted(wires.split()))


@pytest.mark.parametrize(("wires", "is_fair"), [("z03 c04", True), ("g09 p17", False)])
def test_only_swaps_that_give_themselves_away_are_fair(wires, is_fair):
    text = crossed_adder(45, wires.split(), random.Random(24))
    assert fair_input(text, part=2, swaps=1) == is_fair
