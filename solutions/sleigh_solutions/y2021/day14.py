"""Extended Polymerization: count the pairs, and never build the polymer.

What grows between two neighbours depends on those two alone, so the order of the pairs does not matter.
A rule turns every copy of its pair into two pairs, and a pair without a rule stays. Each element starts
one pair, except the last of the template, which is last for ever.
"""

from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

from sleigh.toolkit import match_lines


class Manual(NamedTuple):
    template: str
    rules: dict[str, tuple[str, str]]  # From a pair to the two that it becomes.


def parse(text: str) -> Manual:
    template, _, rest = text.partition("\n")
    match_lines(template, r"[A-Z]+", like="KOVK")
    blank, _, insertions = rest.partition("\n")
    if blank:
        raise ValueError(f"line 2: expected a blank line after the template, found {blank[:60]!r}")
    lines = match_lines(insertions, r"([A-Z])([A-Z]) -> ([A-Z])", "KO -> V", first_line=3) if rest else []
    rules: dict[str, tuple[str, str]] = {}
    for number, line in enumerate(lines, start=3):
        left, right, middle = line.groups()
        halves = left + middle, middle + right
        if rules.setdefault(left + right, halves) != halves:
            raise ValueError(f"line {number}: an earlier rule inserts another element into {left}{right}")
    return Manual(template, rules)


def spread(manual: Manual, steps: int) -> int:
    """Return the quantity of the most common element less that of the least common, after `steps`."""
    if steps < 0:
        raise ValueError(f"steps must be 0 or more, not {steps}")
    template, rules = manual
    pairs: dict[str, int] = Counter(map("".join, pairwise(template)))
    for _ in range(steps):
        before, pairs = pairs, defaultdict(int)
        for pair, count in before.items():
            for successor in rules.get(pair) or (pair,):
                pairs[successor] += count
    elements = Counter(template[-1])
    for pair, count in pairs.items():
        elements[pair[0]] += count
    return max(elements.values()) - min(elements.values())


def part1(manual: Manual, *, steps: int = 10) -> int:
    """Subtract the count of the rarest element from that of the commonest."""
    return spread(manual, steps)


def part2(manual: Manual, *, steps: int = 40) -> int:
    """Do the same after more steps."""
    return spread(manual, steps)
