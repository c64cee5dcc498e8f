"""Memory Reallocation: noting when each configuration first appears gives both answers at the repeat."""

from typing import TYPE_CHECKING

from sleigh.toolkit import find_cycle, ints, match_lines, one_line

if TYPE_CHECKING:
    from random import Random

Banks = tuple[int, ...]


def parse(text: str) -> tuple[list[Banks], int]:
    """Return the configurations up to the first repeat, and the index of the one that repeats."""
    match_lines(one_line(text), r"\d+(?:[ \t]+\d+)*", like="3 0 12 5")
    return find_cycle(tuple(ints(text)), redistribute)


def redistribute(before: Banks) -> Banks:
    blocks = max(before)
    fullest = before.index(blocks)
    banks = list(before)
    banks[fullest] = 0
    laps, rest = divmod(blocks, len(banks))
    if laps:
        banks = [bank + laps for bank in banks]
    # Counting from the end of the list, with negative indexes, saves wrapping round.
    first = fullest + 1 - len(banks)
    for bank in range(first, first + rest):
        banks[bank] += 1
    return tuple(banks)


def part1(history: tuple[list[Banks], int]) -> int:
    """Count the cycles until a configuration repeats."""
    configurations, _ = history
    return len(configurations)


def part2(history: tuple[list[Banks], int]) -> int:
    """Count the cycles in the loop."""
    configurations, loop_start = history
    return len(configurations) - loop_start


def fair_input(text: str) -> bool:
    """There are sixteen banks."""
    return len(ints(text)) == 16


def random_input(random: "Random", size: int) -> str:
    """Fill more of the banks as the size grows. Few blocks make for a short run."""
    banks = [0] * 16
    amounts = [random.randint(1, most) for most in (3, 9, 15, 15)]
    for bank in random.sample(range(16), min(size + 1, 15)):
        banks[bank] = random.choice(amounts)
    return "\t".join(map(str, banks))
