"""Distress Signal: packets are JSON, and a divider's place is one more than the count of packets before it.

So nothing needs sorting.
"""

import json
from math import prod
from typing import TYPE_CHECKING

from sleigh.toolkit import blocks, match_lines

if TYPE_CHECKING:
    from random import Random

Packet = int | list["Packet"]
Pair = tuple[Packet, Packet]
DIVIDERS: list[Packet] = [[[2]], [[6]]]


def parse(text: str) -> list[Pair]:
    pairs = []
    for index, block in enumerate(blocks(text)):
        first = 3 * index + 1
        lines = match_lines(block, r"\[[\[\],\d]*\]", like="[3,[],[10]]", first_line=first)
        try:
            left, right = (json.loads(line[0]) for line in lines)
        except (ValueError, RecursionError):
            raise ValueError(f"line {first}: expected a pair of well-formed packets") from None
        pairs.append((left, right))
    return pairs


def compare(left: Packet, right: Packet) -> int:
    """Return a negative number if `left` comes first, a positive one if `right` does, and 0 for a tie."""
    if isinstance(left, int) and isinstance(right, int):
        return left - right
    lefts = [left] if isinstance(left, int) else left
    rights = [right] if isinstance(right, int) else right
    for one, other in zip(lefts, rights, strict=False):
        if order := compare(one, other):
            return order
    return len(lefts) - len(rights)


def part1(pairs: list[Pair]) -> int:
    """Add up the indices of the pairs that are in the right order."""
    return sum(index for index, pair in enumerate(pairs, start=1) if compare(*pair) < 0)


def part2(pairs: list[Pair]) -> int:
    """Multiply the places that the two dividers have among all the packets in order."""
    packets = [packet for pair in pairs for packet in pair] + DIVIDERS
    return prod(1 + sum(compare(packet, divider) < 0 for packet in packets) for divider in DIVIDERS)


def fair_input(text: str, *, part: int = 2) -> bool:
    """No packet ties with its partner, or in part 2 with a divider, since the puzzle gives ties no order."""
    pairs = parse(text)
    if part == 2:
        pairs += [(packet, divider) for pair in pairs for packet in pair for divider in DIVIDERS]
    return all(compare(*pair) for pair in pairs)


def random_input(random: "Random", size: int) -> str:
    """Make packets of few values, so that many begin alike. None recurs, or ties with a divider."""

    def packet(depth: int) -> str:
        items = (
            packet(depth - 1)
            if depth and random.random() < 0.4
            else random.choice(["0", "1", "2", "6", "10"])
            for _ in range(random.randint(0, min(size + 1, 4)))
        )
        return f"[{','.join(items)}]"

    pairs: list[str] = []
    used: set[str] = set()
    while len(pairs) < min(size, 150):
        left, right = packet(depth=3), packet(depth=3)
        if used.isdisjoint([left, right]) and fair_input(pair := f"{left}\n{right}"):
            used |= {left, right}
            pairs.append(pair)
    return "\n\n".join(pairs)
