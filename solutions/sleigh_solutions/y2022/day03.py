"""Rucksack Reorganization: both parts intersect sets of items, of two compartments or of three rucksacks."""

from string import ascii_letters
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

GROUP = 3


def parse(text: str) -> list[str]:
    return [line[0] for line in match_lines(text, r"(?:[a-zA-Z]{2})+", like="abXcXd")]


def shared_priority(line: int, first: str, *others: str) -> int:
    """Return the priority of the one item that is in all of these."""
    shared = set(first).intersection(*others)
    if len(shared) != 1:
        raise ValueError(f"line {line}: expected exactly one type of item in common, found {len(shared)}")
    return ascii_letters.index(shared.pop()) + 1


def part1(rucksacks: list[str]) -> int:
    """Add up the priorities of the items that are in both compartments."""
    total = 0
    for line, items in enumerate(rucksacks, start=1):
        half = len(items) // 2
        total += shared_priority(line, items[:half], items[half:])
    return total


def part2(rucksacks: list[str]) -> int:
    """Add up the priorities of the groups' badges."""
    if len(rucksacks) % GROUP:
        raise ValueError(f"line {len(rucksacks)}: the last group has fewer than {GROUP} rucksacks")
    return sum(shared_priority(at + 1, *rucksacks[at : at + GROUP]) for at in range(0, len(rucksacks), GROUP))


def fair_input(text: str) -> bool:
    """Each rucksack has one misplaced item, and each group has one badge."""
    try:
        part1(parse(text))
        part2(parse(text))
    except ValueError:
        return False
    return True


def random_input(random: "Random", size: int) -> str:
    """Make rucksacks of several lengths, in which any item may recur, and two may share more than a badge."""
    rucksacks = []
    for _ in range(size):
        badge, *unused = random.sample(ascii_letters, len(ascii_letters))
        decoys = [unused.pop() for _ in range(GROUP)]  # Each is kept out of one rucksack.
        for index in range(GROUP):
            misplaced = random.choice([badge, *unused[-3:]])
            unused = [item for item in unused if item != misplaced]
            left, right = [badge, decoys[index]], [unused.pop(), decoys[index - 1]]
            spare = random.randint(0, min(size + 1, 8))
            halves = [
                [misplaced, items[0], *random.choices([misplaced, *items], k=spare)]
                for items in (left, right)
            ]
            random.shuffle(halves)
            rucksacks.append("".join(item for half in halves for item in random.sample(half, len(half))))
    return "\n".join(rucksacks)
