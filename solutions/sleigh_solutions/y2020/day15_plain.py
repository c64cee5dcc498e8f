"""Rambunctious Recitation: all that matters about a number is the turn on which it was last spoken.

With those turns in a dict, a late turn is no more work than an early one. No shortcut is known.
"""

from sleigh.toolkit import int_list, one_line


def parse(text: str) -> list[int]:
    return int_list(one_line(text), ",")


def spoken_on(starting: list[int], turns: int) -> int:
    if turns < 1:
        raise ValueError(f"turns must be 1 or more, not {turns}")
    *earlier, number = starting[:turns]
    last_turn = {each: turn for turn, each in enumerate(earlier, start=1)}
    for turn in range(len(starting), turns):
        age = turn - last_turn.get(number, turn)  # A new number gives 0.
        last_turn[number] = turn
        number = age
    return number


def part1(starting: list[int], *, turns: int = 2020) -> int:
    """Find the number spoken on the last turn."""
    return spoken_on(starting, turns)


def part2(starting: list[int], *, turns: int = 30_000_000) -> int:
    """Find it for a much longer game."""
    return spoken_on(starting, turns)
