"""Print Queue: a page's place in an update is told by how many of the update's pages must follow it.

Read the plain variant first: it puts an update right one page at a time.

The rules as a whole go round in a circle, so there is no one order of all pages. But real inputs have a
rule for every pair within an update, and then sorting by that count puts the update right. This is checked.
Where rules are missing, a topological sort takes over, and its middle page counts only if no other order
could have another.
"""

from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, pairwise
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import blocks, distances, ints, match_lines

if TYPE_CHECKING:
    from random import Random

Rules = dict[int, set[int]]  # For each page, those that must come later.


class Update(NamedTuple):
    line: int
    pages: list[int]


class Queue(NamedTuple):
    rules: Rules
    correct: list[Update]
    incorrect: list[Update]


def parse(text: str) -> Queue:
    rule_text, update_text = blocks(text, count=2)
    rule_lines = match_lines(rule_text, r"(\d+)\|(\d+)", like="12|34")
    rules: Rules = defaultdict(set)
    for line, rule in enumerate(rule_lines, start=1):
        earlier, later = int(rule[1]), int(rule[2])
        if earlier == later:
            raise ValueError(f"line {line}: page {earlier} cannot come before itself")
        rules[earlier].add(later)

    queue = Queue(rules, correct=[], incorrect=[])
    first_line = len(rule_lines) + 2
    update_lines = match_lines(update_text, r"\d+(?:,\d+)*", like="12,34,56", first_line=first_line)
    for line, update in enumerate(update_lines, start=first_line):
        pages = list(map(int, update[0].split(",")))
        if len(set(pages)) < len(pages):
            raise ValueError(f"line {line}: the update has a page twice")
        (queue.correct if is_in_order(pages, rules) else queue.incorrect).append(Update(line, pages))
    return queue


def is_in_order(pages: list[int], rules: Rules) -> bool:
    printed: set[int] = set()
    for page in pages:
        if not printed.isdisjoint(rules[page]):
            return False
        printed.add(page)
    return True


def middle(update: Update) -> int:
    if len(update.pages) % 2 == 0:
        raise ValueError(f"line {update.line}: an update of {len(update.pages)} pages has no middle page")
    return update.pages[len(update.pages) // 2]


def corrected_middle(update: Update, rules: Rules) -> int:
    present = set(update.pages)
    later = {page: rules[page] & present for page in update.pages}
    order = sorted(later, key=lambda page: len(later[page]), reverse=True)
    # An order in which a rule ties each page to the next is the only one.
    if is_in_order(order, later) and all(second in later[first] for first, second in pairwise(order)):
        return middle(Update(update.line, order))
    return forced_middle(update.line, later)


def forced_middle(line: int, later: Rules) -> int:
    """Find the page that chains of rules hold in the middle, however the others are arranged."""
    try:
        backwards = list(TopologicalSorter(later).static_order())
    except CycleError:
        raise ValueError(f"line {line}: the rules for this update contradict each other") from None
    centre = middle(Update(line, backwards))
    followers = set(distances(centre, later.__getitem__))
    leaders = {centre}
    for page in backwards:
        if not leaders.isdisjoint(later[page]):
            leaders.add(page)
    if len(followers | leaders) < len(later):
        raise ValueError(f"line {line}: the rules allow more than one middle page")
    return centre


def part1(queue: Queue) -> int:
    """Add up the middle pages of the correct updates."""
    return sum(map(middle, queue.correct))


def part2(queue: Queue) -> int:
    """Add up the middle pages of the other updates, once they are corrected."""
    return sum(corrected_middle(update, queue.rules) for update in queue.incorrect)


def fair_input(text: str) -> bool:
    """Pages have two digits, and no rule comes twice or both ways round.

    An update has an odd number of pages, at least three. Each two of them have a rule, and those rules agree
    on one order.
    """
    rules, correct, incorrect = parse(text)
    pairs = [frozenset(line.split("|")) for line in blocks(text)[0].split("\n")]
    if len(set(pairs)) < len(pairs) or not all(10 <= page <= 99 for page in ints(text)):
        return False
    for _, pages in correct + incorrect:
        followers = sorted(len(rules[page].intersection(pages)) for page in pages)
        if len(pages) < 3 or len(pages) % 2 == 0 or followers != list(range(len(pages))):
            return False
    return True


def random_input(random: "Random", size: int) -> str:
    """Put the pages in a circle, as real rules do, and draw each update from half of it."""
    reach = min(size + 1, 24)  # Each page comes before this many others.
    circle = random.sample(range(10, 100), 2 * reach + 1)
    rules: list[str] = []
    updates = []
    for _ in range(random.randint(1, size)):
        first = random.randrange(len(circle))
        offsets = sorted(random.sample(range(reach + 1), random.randrange(3, reach + 2, 2)))
        pages = [str(circle[(first + offset) % len(circle)]) for offset in offsets]
        rules += map("|".join, combinations(pages, 2))
        if random.random() < 0.6:
            random.shuffle(pages)
        updates.append(",".join(pages))
    rules = list(dict.fromkeys(rules))
    random.shuffle(rules)
    return "\n".join([*rules, "", *updates])
