"""Extended Polymerization: a few steps can be taken on the polymer itself, but it doubles with each.

So part 2 only counts how often each pair occurs.
"""

from collections import Counter
from itertools import pairwise

from sleigh_solutions.y2021.day14 import Manual
from sleigh_solutions.y2021.day14 import parse as parse
from sleigh_solutions.y2021.day14 import part2 as part2


def part1(manual: Manual, *, steps: int = 10) -> int:
    """Subtract the count of the rarest element from that of the commonest."""
    polymer, rules = manual
    for _ in range(steps):
        pieces = []
        for left, right in pairwise(polymer):
            # The first pair that a rule makes is the left element and the inserted one.
            pieces.append(rules[left + right][0] if left + right in rules else left)
        polymer = "".join(pieces) + polymer[-1]
    counts = Counter(polymer).values()
    return max(counts) - min(counts)
