"""Docking Data: a write is worth its value times the number of its addresses that no later write reaches.

Read the plain variant first: it lists every address.

The addresses of a write form a pattern such as 1X0X, and they are counted without being listed. If no later
pattern overlaps it, all of them survive, and if one covers it, none do. Otherwise it is split on a floating
bit, and each half is counted in the same way:

    1X0X, with 110X written later  ->  100X survives, with 2 addresses
                                       110X is covered

Few writes overlap at all, so this is quick however many bits float.
"""

from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

BITS = 36
LINE = rf"mask = (?P<mask>[01X]{{{BITS}}})|mem\[(?P<address>\d+)\] = (?P<value>\d+)"

Pattern = tuple[int, int]
"""The bits that are 1, and the bits that float. No bit is in both."""


class Write(NamedTuple):
    ones: int
    exes: int
    """The bits at which the mask has an X, as `ones` is those at which it has a 1."""
    address: int
    value: int


def parse(text: str) -> list[Write]:
    lines = match_lines(text, LINE, like="mem[3] = 25")
    if not lines[0]["mask"]:
        raise ValueError("line 1: expected a mask before the first write")
    writes = []
    for number, line in enumerate(lines, start=1):
        if mask := line["mask"]:
            ones = int(mask.replace("X", "0"), 2)
            exes = int(mask.replace("X", "1"), 2) - ones
        elif max(int(line["address"]), int(line["value"])) >= 2**BITS:
            raise ValueError(f"line {number}: expected numbers that fit in {BITS} bits")
        else:
            writes.append(Write(ones, exes, int(line["address"]), int(line["value"])))
    return writes


def survivors(ones: int, floating: int, later: list[Pattern]) -> int:
    """Count the addresses of a pattern that are in none of the later patterns."""
    # Two patterns overlap if they agree on every bit that floats in neither.
    overlapping = [
        (other_ones, other_floating)
        for other_ones, other_floating in later
        if (ones | floating | other_floating) == (other_ones | floating | other_floating)
    ]
    if not overlapping:
        return 1 << floating.bit_count()
    # The pattern is covered once no bit floats in it that is fixed in the other.
    undecided = min((floating & ~other_floating for _, other_floating in overlapping), key=int.bit_count)
    if not undecided:
        return 0
    bit = 1 << (undecided.bit_length() - 1)
    return sum(survivors(half, floating - bit, overlapping) for half in (ones, ones + bit))


def part1(writes: list[Write]) -> int:
    """Add up the memory when the mask changes the values."""
    memory = {address: (value & exes) | ones for ones, exes, address, value in writes}
    return sum(memory.values())


def part2(writes: list[Write]) -> int:
    """Add up the memory when the mask changes the addresses."""
    patterns = [((address | ones) & ~exes, exes) for ones, exes, address, _ in writes]
    return sum(
        write.value * survivors(*patterns[index], later=patterns[index + 1 :])
        for index, write in enumerate(writes)
    )


def fair_input(text: str) -> bool:
    """A write follows every mask, and so few bits float that the addresses can be listed."""
    writes = parse(text)
    return all("mem" in section for section in text.split("mask")[1:]) and all(
        1 <= write.exes.bit_count() <= 12 for write in writes
    )


def random_input(random: "Random", size: int) -> str:
    """Make masks that differ in a few low bits, so that writes collide, and in the top bit."""
    lines, low = [], min(size + 2, 8)
    for _ in range((size + 1) // 2):
        bits = ["X", *random.choices("01X", k=low - 1)]
        random.shuffle(bits)
        lines.append(f"mask = {random.choice('0001X')}{''.join(bits):0>{BITS - 1}}")
        for _ in range(random.randint(1, min(size + 1, 4))):
            lines.append(f"mem[{random.randint(1, 12)}] = {random.randrange(2 ** (low + 1))}")
    return "\n".join(lines)
