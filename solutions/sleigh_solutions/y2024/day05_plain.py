"""Print Queue: an update is correct if no two of its pages are the wrong way round for a rule.

The rules as a whole go round in a circle, so there is no one order of all pages. Each update is put right on
its own, by printing next a page that none of its remaining pages has to come before.
"""

from sleigh.toolkit import blocks, ints, match_lines

Rules = set[tuple[int, int]]  # Each is an earlier page and a later one.
Queue = tuple[Rules, list[list[int]]]


def parse(text: str) -> Queue:
    rule_text, update_text = blocks(text, count=2)
    rules = match_lines(rule_text, r"(\d+)\|(\d+)", like="12|34")
    updates = match_lines(update_text, r"\d+(?:,\d+)*", like="12,34,56", first_line=len(rules) + 2)
    return {(int(rule[1]), int(rule[2])) for rule in rules}, [ints(update[0]) for update in updates]


def is_correct(pages: list[int], rules: Rules) -> bool:
    printed: list[int] = []
    for page in pages:
        for earlier in printed:
            if (page, earlier) in rules:  # This page should have come before one that is already printed.
                return False
        printed.append(page)
    return True


def corrected(pages: list[int], rules: Rules) -> list[int]:
    order, waiting = [], list(pages)
    while waiting:
        ready = [page for page in waiting if not any((other, page) in rules for other in waiting)]
        if not ready:
            raise ValueError("the rules for an update contradict each other")
        order.append(ready[0])
        waiting.remove(ready[0])
    return order


def middle(pages: list[int]) -> int:
    return pages[len(pages) // 2]


def part1(queue: Queue) -> int:
    """Add up the middle pages of the correct updates."""
    rules, updates = queue
    return sum(middle(pages) for pages in updates if is_correct(pages, rules))


def part2(queue: Queue) -> int:
    """Add up the middle pages of the other updates, once they are corrected."""
    rules, updates = queue
    return sum(middle(corrected(pages, rules)) for pages in updates if not is_correct(pages, rules))
