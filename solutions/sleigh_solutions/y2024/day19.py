"""Linen Layout: each towel that ends at a stripe brings along the ways to make what came before it.

The towels form a trie, stored as a table, and numpy reads all the designs side by side, a stripe at a time.
For each length up to the longest towel's it keeps the trie's node for that many latest stripes, and the ways
to make what came before them.

Short designs are padded with blanks, and a blank is one more towel, so the padding changes no count. A design
of n stripes can be cut in 2**(n - 1) ways at most: up to 63 stripes fit machine integers, and longer designs
use Python's.
"""

from itertools import groupby
from typing import NamedTuple

import numpy as np

from sleigh.toolkit import blocks, match_lines

COLOURS = b" wubrg"  # The blank comes first.
NUMBERED = bytes.maketrans(COLOURS, bytes(range(len(COLOURS))))
DEAD_END, ROOT = 0, len(COLOURS)  # A node is the index of its first entry in the table.


class Trie(NamedTuple):
    children: list[int]  # A node plus a colour gives the next node.
    towels: list[int]  # The nodes at which a towel ends.
    depth: int


def parse(text: str) -> list[int]:
    """Count the arrangements of each design, shortest design first. A towel listed twice is one pattern."""
    towels, rest = blocks(text, count=2)
    if "\n" in towels:
        raise ValueError("line 2: expected a blank line after the towels")
    match_lines(towels, r"[wubrg]+(?:, [wubrg]+)*", like="w, ub, rgg")
    designs = sorted(
        (line[0] for line in match_lines(rest, r"[wubrg]+", like="ubwrgg", first_line=3)), key=len
    )
    trie = build_trie([" ", *towels.split(", ")])
    # Designs of like length go together, so padding never doubles the work.
    batches = groupby(designs, key=lambda design: len(design).bit_length())
    return [ways for _, batch in batches for ways in arrangements(list(batch), trie)]


def build_trie(patterns: list[str]) -> Trie:
    childless = [DEAD_END] * len(COLOURS)
    children, towels = childless * 2, []
    for pattern in patterns:
        node = ROOT
        for colour in pattern.encode().translate(NUMBERED):
            if children[node + colour] == DEAD_END:
                children[node + colour] = len(children)
                children += childless
            node = children[node + colour]
        towels.append(node)
    return Trie(children, towels, depth=max(map(len, patterns)))


def arrangements(designs: list[str], trie: Trie) -> list[int]:
    length = max(map(len, designs))
    padded = "".join(design.ljust(length) for design in designs).encode().translate(NUMBERED)
    stripes = np.frombuffer(padded, np.uint8).reshape(len(designs), length).T.astype(np.intp, order="C")
    children = np.array(trie.children, np.intp)
    is_towel = np.zeros(len(children), np.int64)
    is_towel[trie.towels] = 1

    # Row k is about a towel that began k stripes ago; each design has a column.
    shape = min(trie.depth, length) + 1, len(designs)
    nodes = np.full(shape, DEAD_END, np.intp)
    ways = np.zeros(shape, np.int64 if length <= 63 else object)
    nodes[0], ways[0] = ROOT, 1
    for colours in stripes:
        nodes[1:] = children[nodes[:-1] + colours]
        ways[1:] = ways[:-1]
        ways[0] = (ways[1:] * is_towel[nodes[1:]]).sum(axis=0)
    return list(map(int, ways[0].tolist()))


def part1(ways: list[int]) -> int:
    """Count the designs that are possible."""
    return len(ways) - ways.count(0)


def part2(ways: list[int]) -> int:
    """Add up the ways to make each design."""
    return sum(ways)


def fair_input(text: str) -> bool:
    """There are two towels or more, and no towel or design is listed twice."""
    towel_text, design_text = blocks(text, count=2)
    towels, designs = towel_text.split(", "), design_text.split("\n")
    return len(set(towels)) == len(towels) > 1 and len(set(designs)) == len(designs)
