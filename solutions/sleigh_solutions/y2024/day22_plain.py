"""Monkey Market: rather than try each sequence of changes on every buyer, note what every buyer would pay.

One pass through a buyer's day finds the price after each sequence of four changes. Only the first time
counts, because the monkey sells at once. A sequence's bananas are the sum of those prices over all buyers.
"""

from collections import Counter
from itertools import pairwise

from sleigh_solutions.y2024.day22 import parse as parse

PRUNE = 16777216

Changes = tuple[int, ...]


def secrets_of_day(secret: int, steps: int) -> list[int]:
    """Return the first secret, and the `steps` that follow it."""
    secrets = [secret]
    for _ in range(steps):
        secret = (secret ^ (secret * 64)) % PRUNE
        secret = (secret ^ (secret // 32)) % PRUNE
        secret = (secret ^ (secret * 2048)) % PRUNE
        secrets.append(secret)
    return secrets


def sales(secrets: list[int]) -> dict[Changes, int]:
    """Return the price at which the monkey would sell, for each sequence that this buyer ever shows."""
    prices = [secret % 10 for secret in secrets]
    changes = [after - before for before, after in pairwise(prices)]
    first_prices: dict[Changes, int] = {}
    for time in range(4, len(prices)):
        first_prices.setdefault(tuple(changes[time - 4 : time]), prices[time])
    return first_prices


def part1(buyers: list[int], *, steps: int = 2000) -> int:
    """Add up the buyers' last secrets."""
    return sum(secrets_of_day(buyer, steps)[-1] for buyer in buyers)


def part2(buyers: list[int], *, steps: int = 2000) -> int:
    """Find the most bananas that one sequence of four changes can get."""
    bananas: Counter[Changes] = Counter()
    for buyer in buyers:
        bananas.update(sales(secrets_of_day(buyer, steps)))
    return max(bananas.values(), default=0)
