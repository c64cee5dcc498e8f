"""Balance Bots: a bot acts as soon as it holds two chips, so one list of deliveries drives the factory.

In real inputs the bots form a sorting network, in which each acts once. The statement does not promise that,
but otherwise the result could depend on which bot is quicker, so a third chip for one bot is refused.
"""

from collections import defaultdict
from math import prod
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

PLACE = r"((?:bot|output) \d+)"
INSTRUCTION = rf"value (\d+) goes to (bot \d+)|(bot \d+) gives low to {PLACE} and high to {PLACE}"

Chips = dict[str, list[int]]  # These are the chips that each place, such as "bot 3", has received.


def parse(text: str) -> Chips:
    """Run the factory."""
    deliveries, rules = [], {}
    for number, line in enumerate(match_lines(text, INSTRUCTION, like="value 7 goes to bot 4"), start=1):
        value, receiver, giver, low, high = line.groups()
        if value:
            deliveries.append((int(value), receiver, number))
        elif giver in rules:
            raise ValueError(f"line {number}: {giver} already has a rule")
        else:
            rules[giver] = low, high, number
    chips: Chips = defaultdict(list)
    for chip, place, number in deliveries:  # The list grows as the bots act.
        chips[place].append(chip)
        if place.startswith("bot") and len(chips[place]) > 1:
            if len(chips[place]) > 2:
                raise ValueError(f"line {number}: {place} gets a third chip")
            if place not in rules:
                raise ValueError(f"line {number}: {place} gets two chips, but has no rule")
            low, high, rule_line = rules[place]
            deliveries += [(min(chips[place]), low, rule_line), (max(chips[place]), high, rule_line)]
    return dict(chips)


def comparers(chips: Chips, low: int, high: int) -> list[int]:
    """Return the bots that compare these two chips, in the order in which they do."""
    places = (place for place, held in chips.items() if sorted(held) == sorted([low, high]))
    return [int(place.removeprefix("bot ")) for place in places if place.startswith("bot")]


def part1(chips: Chips, *, low: int = 17, high: int = 61) -> int:
    """Find the bot that compares these two chips. Two chips can meet again, so take the first."""
    if bots := comparers(chips, low, high):
        return bots[0]
    raise ValueError(f"no bot compares {low} with {high}")


def part2(chips: Chips) -> int:
    """Multiply the chips in the first three outputs."""
    bins = [chips.get(f"output {number}", []) for number in range(3)]
    if any(len(set(held)) != 1 for held in bins):
        raise ValueError("expected one chip in each of outputs 0, 1 and 2")
    return prod(held[0] for held in bins)


def fair_input(text: str, *, low: int = 17, high: int = 61) -> bool:
    """Chips differ, every bot acts, the outputs from 0 up get a chip each, and part 1 has no rival answer."""
    chips, values = parse(text), text.count("value")
    if len(comparers(chips, low, high)) > 1:
        return False
    bots = [held for place, held in chips.items() if place.startswith("bot")]
    outputs = [chips.get(f"output {number}", []) for number in range(values)]
    all_act = len(bots) == text.count("gives") and all(len(held) == 2 for held in bots)
    return all_act and values >= 3 and len({held[0] for held in outputs if held}) == values


def random_network(random: "Random", values: list[int]) -> str:
    """Build a factory backwards. Each new bot takes over two of the places that still wait for a chip."""
    waiting = [f"output {number}" for number in range(len(values))]
    lines: list[str] = []
    while any(place.startswith("output") for place in waiting):
        bot = f"bot {len(lines)}"
        one, other = random.sample(range(len(waiting)), 2)
        lines.append(f"{bot} gives low to {waiting[one]} and high to {waiting[other]}")
        waiting[one] = waiting[other] = bot
    lines += [f"value {value} goes to {bot}" for value, bot in zip(values, waiting, strict=True)]
    random.shuffle(lines)
    return "\n".join(lines)


def random_input(random: "Random", size: int, *, low: int = 17, high: int = 61) -> str:
    """Make a factory in which the two chips meet exactly once."""
    others = [value for value in range(2, 100) if value not in (low, high)]
    while True:
        text = random_network(random, [low, high, *random.sample(others, min(size, 20))])
        if len(comparers(parse(text), low, high)) == 1:
            return text
