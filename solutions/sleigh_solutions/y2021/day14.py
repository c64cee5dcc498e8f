"""Extended Polymerization: count the pairs, and never build the polymer.

Read the plain variant first: it starts by building the polymer.

What grows between two neighbours depends on those two alone, so the order of the pairs does not matter.
A rule turns every copy of its pair into two pairs, and a pair without a rule stays. Each element starts
one pair, except the last of the template, which is last for ever.
"""

from collections import Counter, defaultdict
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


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


def quantities(manual: Manual, steps: int) -> Counter[str]:
    """Count each element of the polymer after `steps`."""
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
    return elements


def spread(manual: Manual, steps: int) -> int:
    """Return the quantity of the most common element less that of the least common, after `steps`."""
    elements = quantities(manual, steps)
    return max(elements.values()) - min(elements.values())


def part1(manual: Manual, *, steps: int = 10) -> int:
    """Subtract the count of the rarest element from that of the commonest."""
    return spread(manual, steps)


def part2(manual: Manual, *, steps: int = 40) -> int:
    """Do the same after more steps."""
    return spread(manual, steps)


def fair_input(text: str, *, steps: int = 10) -> bool:
    """The template has several pairs, and every pair of the elements has a rule.

    There are several elements, and all of them are in the polymer by the end.
    """
    manual = parse(text)
    elements = set(filter(str.isalpha, text))
    return (
        len(manual.template) > 2
        and len(manual.rules) == len(elements) ** 2
        and len(quantities(manual, steps)) == len(elements) > 1
    )


def random_input(random: "Random", size: int) -> str:
    """Make a full set of rules, and a template that has every element, so it is fair for any steps."""
    elements = "ABCDEFGHIJ"[: 2 + size // 3]
    template = [*elements, *random.choices(elements, k=random.randint(1, size + 1))]
    rules = [f"{left}{right} -> {random.choice(elements)}" for left in elements for right in elements]
    random.shuffle(template)
    random.shuffle(rules)
    return "\n".join(["".join(template), "", *rules])
