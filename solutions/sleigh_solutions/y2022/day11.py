"""Monkey in the Middle: items never affect one another, so each is followed alone until it repeats itself.

Read the plain variant first: it plays every round.

The tests see a worry level only modulo the least common multiple of their divisors, and adding and
multiplying respect that modulus. Dividing by 3 does not, but it uses up just one factor of 3: a level known
modulo 3m gives its third modulo m. So part 1 puts a 3 into the modulus for each possible inspection.
"""

import re
from collections import Counter
from math import lcm, prod
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import blocks, ints

if TYPE_CHECKING:
    from random import Random

NOTE = """Monkey {}:
  Starting items: {}
  Operation: new = old {} {}
  Test: divisible by {}
    If true: throw to monkey {}
    If false: throw to monkey {}"""
NOTE_LINES = 7  # This counts the blank line after it.
PATTERN = NOTE.format(
    r"(\d+)", r"(\d+(?:, \d+)*)", r"([+*])", r"(old|\d+)", r"([1-9]\d*)", r"(\d+)", r"(\d+)"
)
PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23)


class Monkey(NamedTuple):
    items: list[int]
    operator: str
    operand: int | None  # None stands for the old level.
    divisor: int
    if_true: int
    if_false: int


def parse(text: str) -> list[Monkey]:
    notes = blocks(text)
    monkeys = []
    for index, note in enumerate(notes):
        line = index * NOTE_LINES + 1
        found = re.fullmatch(PATTERN, note, re.ASCII)
        if not found or int(found[1]) != index:
            raise ValueError(f"line {line}: expected the six lines about monkey {index}")
        operand = None if found[4] == "old" else int(found[4])
        divisor, if_true, if_false = map(int, found.groups()[4:])
        if index in (if_true, if_false) or max(if_true, if_false) >= len(notes):
            raise ValueError(f"line {line}: expected monkey {index} to throw to others on the list")
        monkeys.append(Monkey(ints(found[2]), found[3], operand, divisor, if_true, if_false))
    return monkeys


def inspections(monkeys: list[Monkey], holder: int, worry: int, rounds: int, relief: int) -> Counter[int]:
    """Count how often each monkey inspects one item."""
    modulus = lcm(*(monkey.divisor for monkey in monkeys)) * relief ** (rounds * len(monkeys))
    seen: dict[tuple[int, int], int] = {}
    history: list[list[int]] = []  # Who holds the item during each round.
    while len(history) < rounds and (holder, worry) not in seen:
        seen[holder, worry] = len(history)
        holders: list[int] = []
        # An item thrown to a later monkey is inspected again in the same round.
        while not holders or holder > holders[-1]:
            holders.append(holder)
            _, operator, operand, divisor, if_true, if_false = monkeys[holder]
            other = worry if operand is None else operand
            worry = worry + other if operator == "+" else worry * other
            worry = (worry // relief) % modulus
            holder = if_false if worry % divisor else if_true
        history.append(holders)
    cycle_start = seen.get((holder, worry), rounds)
    counts: Counter[int] = Counter()
    for index, holders in enumerate(history):
        times = 1 if index < cycle_start else len(range(index, rounds, len(history) - cycle_start))
        for each in holders:
            counts[each] += times
    return counts


def monkey_business(monkeys: list[Monkey], rounds: int, relief: int) -> int:
    counts = Counter(dict.fromkeys(range(len(monkeys)), 0))
    for holder, monkey in enumerate(monkeys):
        for worry in monkey.items:
            counts.update(inspections(monkeys, holder, worry, rounds, relief))
    return prod(count for _, count in counts.most_common(2))


def part1(monkeys: list[Monkey], *, rounds: int = 20) -> int:
    """Multiply the inspections of the two busiest monkeys, while relief divides each worry level by 3."""
    return monkey_business(monkeys, rounds, relief=3)


def part2(monkeys: list[Monkey], *, rounds: int = 10_000) -> int:
    """Do the same for many more rounds, without relief."""
    return monkey_business(monkeys, rounds, relief=1)


def fair_input(text: str) -> bool:
    """The divisors are different small primes, each monkey has two targets, and at most one squares.

    With relief, no worry level outgrows 63 bits, so part 1 needs no modulus.
    """
    monkeys = parse(text)
    return (
        len({monkey.divisor for monkey in monkeys}.intersection(PRIMES)) == len(monkeys)
        and all(monkey.if_true != monkey.if_false and monkey.operand != 0 for monkey in monkeys)
        and sum(monkey.operand is None for monkey in monkeys) <= 1
        and all(
            stays_small(monkeys, holder, item) for holder, each in enumerate(monkeys) for item in each.items
        )
    )


def random_input(random: "Random", size: int) -> str:
    """Make notes until the worry levels stay small."""
    while True:
        if fair_input(text := random_notes(random, size)):
            return text


def random_notes(random: "Random", size: int) -> str:
    count = min(size + 2, 8)
    squarer = random.randrange(count)
    notes = []
    for index, divisor in enumerate(random.sample(PRIMES, count)):
        items = ", ".join(str(random.randint(50, 99)) for _ in range(random.randint(1, min(size, 8))))
        operations = [("+", random.randint(1, 8))] * 2 + [("*", random.choice(PRIMES[:-1]))]
        operation = ("*", "old") if index == squarer else random.choice(operations)
        # Throws to the monkey that squares are kept rare, so that levels stay manageable in part 1.
        others = [other for other in range(count) if other != index]
        targets = sorted(random.sample(others, 2), key=lambda target: target != squarer)
        notes.append(NOTE.format(index, items, *operation, divisor, *targets))
    return "\n\n".join(notes)


def stays_small(monkeys: list[Monkey], holder: int, worry: int) -> bool:
    """Does an item's worry level fit in 63 bits for the twenty rounds of part 1?"""
    rounds = 0
    while rounds < 20:
        _, operator, operand, divisor, if_true, if_false = monkeys[holder]
        other = worry if operand is None else operand
        worry = worry + other if operator == "+" else worry * other
        if worry >= 2**63:
            return False
        worry //= 3
        target = if_false if worry % divisor else if_true
        rounds += target < holder
        holder = target
    return True
