"""Plutonian Pebbles: the stones are countless, but the numbers on them are few.

A stone's future depends on its number alone, and a real input only ever shows some 4,000 numbers. So work
out once what each number turns into. A stone's count of descendants after one more blink is then the sum
of its children's counts, which for all the numbers together is two array look-ups and an addition.
"""

import numpy as np

from sleigh.toolkit import ints, match_lines, one_line

NOTHING = -1  # Stands in for the second child of a stone that does not split.
MOST_NUMBERS = 500_000


def parse(text: str) -> list[int]:
    match_lines(one_line(text), r"\d[\d ]*", like="31 0 4096")
    return ints(text)


def blink(stone: int) -> tuple[int, int]:
    if stone == 0:
        return 1, NOTHING
    digits = len(str(stone))
    if digits % 2:
        return stone * 2024, NOTHING
    half: int = 10 ** (digits // 2)
    return divmod(stone, half)


def family_tree(stones: list[int], blinks: int) -> tuple[dict[int, int], list[int]]:
    """Give an index to each number that appears within `blinks`, and list the two children of each."""
    index = {stone: i for i, stone in enumerate(dict.fromkeys([NOTHING, *stones]))}
    children = [0, 0]  # Nothing comes of nothing.
    newest = list(index)[1:]
    for _ in range(blinks):
        parents, newest = newest, []
        for parent in parents:
            for child in blink(parent):
                if child not in index:
                    index[child] = len(index)
                    newest.append(child)
                children.append(index[child])
        if len(index) > MOST_NUMBERS:
            raise ValueError(f"the stones show over {MOST_NUMBERS} different numbers")
    # Numbers that first appear on the last blink have no time for children.
    return index, children + [0, 0] * len(newest)


def count_stones(stones: list[int], blinks: int) -> int:
    if blinks < 0:
        raise ValueError(f"blinks must be 0 or more, not {blinks}")
    index, children = family_tree(stones, blinks)
    left, right = np.array(children).reshape(-1, 2).T.copy()
    descendants = np.ones(len(index), np.int64)
    descendants[index[NOTHING]] = 0
    for done in range(blinks):
        # A blink at most doubles a count. Change to Python's integers before that could overflow.
        if done >= 62 and descendants.dtype != object and descendants.max() >= 2**62:
            descendants = descendants.astype(object)
        descendants = descendants[left] + descendants[right]
    return sum(int(descendants[index[stone]]) for stone in stones)


def part1(stones: list[int], *, blinks: int = 25) -> int:
    """Count the stones after `blinks` blinks."""
    return count_stones(stones, blinks)


def part2(stones: list[int], *, blinks: int = 75) -> int:
    """Count them after many more."""
    return count_stones(stones, blinks)


def fair_input(text: str, *, blinks: int = 25) -> bool:
    """There are two stones or more, all different and with no leading zero, and there is a blink."""
    return blinks > 0 and " " in text and text == " ".join(map(str, dict.fromkeys(parse(text))))
