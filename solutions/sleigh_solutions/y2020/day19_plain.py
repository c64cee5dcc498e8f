"""Monster Messages: match a rule by recursion, and return every place at which the match could end.

Returning only the first such place is enough for part 1, but a rule that loops can match in several lengths,
and only what follows shows which was right. The loops do end, since each time round consumes a letter.
"""

from sleigh_solutions.y2020.day19 import LOOPED, Rules, Transmission
from sleigh_solutions.y2020.day19 import parse as parse


def ends(rules: Rules, symbol: str, message: str, start: int) -> set[int]:
    """Return where a match of a rule or a letter can end, if it begins at `start`."""
    if symbol not in rules:
        return {start + 1} if message.startswith(symbol, start) else set()
    found = set()
    for sequence in rules[symbol]:
        places = {start}
        for part in sequence:
            places = {end for place in places for end in ends(rules, part, message, place)}
        found |= places
    return found


def count_matches(rules: Rules, messages: list[str]) -> int:
    return sum(len(message) in ends(rules, "0", message, 0) for message in messages)


def part1(transmission: Transmission) -> int:
    """Count the messages that match rule 0."""
    return count_matches(transmission.rules, transmission.messages)


def part2(transmission: Transmission) -> int:
    """Count them again, with loops in rules 8 and 11."""
    return count_matches(transmission.rules | LOOPED, transmission.messages)
