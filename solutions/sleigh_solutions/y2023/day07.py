"""Camel Cards: a hand's counts of equal cards, largest first, sort in the same order as the types do.

    [5] > [4, 1] > [3, 2] > [3, 1, 1] > [2, 2, 1] > [2, 1, 1, 1] > [1, 1, 1, 1, 1]

The first count weighs most, so jokers always do best by joining the largest group.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> dict[str, int]:
    """Return the bid of each hand."""
    bids = {}
    for number, line in enumerate(match_lines(text, r"([2-9TJQKA]{5}) (\d+)", like="7QQ2A 40"), start=1):
        if line[1] in bids:
            raise ValueError(f"line {number}: {line[1]} is listed twice, so its rank is not defined")
        bids[line[1]] = int(line[2])
    return bids


def winnings(bids: dict[str, int], order: str, joker: str | None = None) -> int:
    def strength(hand: str) -> tuple[list[int], list[int]]:
        counts = sorted((hand.count(card) for card in set(hand) if card != joker), reverse=True) or [0]
        counts[0] += len(hand) - sum(counts)
        return counts, [order.index(card) for card in hand]

    return sum(rank * bids[hand] for rank, hand in enumerate(sorted(bids, key=strength), start=1))


def part1(bids: dict[str, int]) -> int:
    """Add up each bid times the rank of its hand."""
    return winnings(bids, order="23456789TJQKA")


def part2(bids: dict[str, int]) -> int:
    """Do the same with J as a joker, which is the weakest card in a tie."""
    return winnings(bids, order="J23456789TQKA", joker="J")


def fair_input(text: str) -> bool:
    """There are two hands or more, and their bids are all different and above 0."""
    bids = parse(text).values()
    return len(set(bids) - {0}) == len(bids) > 1


def random_input(random: "Random", size: int) -> str:
    """Deal from a few kinds of card, so that every type turns up, with any number of jokers."""
    cards = ["J", *random.sample("23456789TQKA", min(size + 4, 12))]
    hands: dict[str, None] = {}
    while len(hands) <= size:
        kinds = random.sample(cards, random.randint(1, 5))
        hand = kinds + random.choices(kinds, k=5 - len(kinds))
        hands["".join(random.sample(hand, 5))] = None
    bids = random.sample(range(1, 10 * len(hands)), len(hands))
    return "\n".join(f"{hand} {bid}" for hand, bid in zip(hands, bids, strict=True))
