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
    places = (place for place, held in chips.items() if sorted(held) == sorted([low, high]))
    return [int(place.removeprefix("bot ")) for place in places if place.startswith("bot")]


def part1(chips: Chips, *, low: int = 17, high: int = 61) -> int:
    """Find the bot that compares these two chips."""
    bots = comparers(chips, low, high)
    if len(bots) != 1:
        raise ValueError(f"expected one bot to compare {low} with {high}, found {len(bots)}")
    return bots[0]


def part2(chips: Chips) -> int:
    """Multiply the chips in the first three outputs."""
    bins = [chips.get(f"output {number}", []) for number in range(3)]
    if any(len(set(held)) != 1 for held in bins):
        raise ValueError("expected one chip in each of outputs 0, 1 and 2")
    return prod(held[0] for held in bins)


def fair_input(text: str) -> bool:
    """The chips all differ, every bot acts, and the outputs from 0 up get one chip each."""
    chips, values = parse(text), text.count("value")
    bots = [held for place, held in chips.items() if place.startswith("bot")]
    outputs = [chips.get(f"output {number}", []) for number in range(values)]
    all_act = len(bots) == text.count("gives") and all(len(held) == 2 for held in bots)
    return all_act and values >= 3 and len({held[0] for held in outputs if held}) == values


def random_input(random: "Random", size: int, *, low: int = 17, high: int = 61) -> str:
    """Make a chain of bots. Each keeps one chip in play, and sends the other to an output."""
    others = [value for value in range(2, 100) if value not in (low, high)]
    values = [low, high, *random.sample(others, min(size, 20))]
    bots = random.sample(range(len(values) - 1), len(values) - 1)
    outputs = [f"output {number}" for number in random.sample(range(len(values)), len(values))]
    lines = [f"value {value} goes to bot {bot}" for value, bot in zip(values, [bots[0], *bots], strict=True)]
    for bot, onward in zip(bots, [*(f"bot {bot}" for bot in bots[1:]), outputs.pop()], strict=True):
        lower, higher = random.sample([onward, outputs.pop()], 2)
        lines.append(f"bot {bot} gives low to {lower} and high to {higher}")
    random.shuffle(lines)
    return "\n".join(lines)
