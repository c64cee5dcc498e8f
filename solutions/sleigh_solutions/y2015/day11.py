"""Corporate Policy: build passwords from the left, and drop any start that has no room left to become valid.

A new letter may repeat the last one, which can make a pair, or follow it in the alphabet, which can lengthen
a straight. It cannot do both. So a start needs a letter for each missing pair and for each missing rise, and
that rules out nearly all of the million or so passwords that counting upwards would try.
"""

from collections.abc import Iterator
from itertools import islice, pairwise
from string import ascii_lowercase
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines, one_line

if TYPE_CHECKING:
    from random import Random

LETTERS = [letter for letter in ascii_lowercase if letter not in "iol"]
PAIRS = 2


def parse(text: str) -> str:
    return match_lines(one_line(text), r"[a-z]{8}", like="reindeer")[0][0]


def letters_needed(start: str) -> int:
    """Return a lower bound on the letters still to add, which is 0 just if all the rules are met."""
    pairs = {letter for letter, following in pairwise(start) if letter == following}
    rises = [ord(following) - ord(letter) == 1 for letter, following in pairwise(start)]
    if (True, True) in pairwise(rises):
        missing_rises = 0
    elif rises and rises[-1]:
        missing_rises = 1
    else:
        missing_rises = 2
    return max(PAIRS - len(pairs), 0) + missing_rises


def passwords_after(old: str, start: str = "") -> Iterator[str]:
    """Yield in order the valid passwords that come after `old` and begin with `start`."""
    room = len(old) - len(start)
    if start.ljust(len(old), "z") <= old or letters_needed(start) > room:
        return
    if room == 0:
        yield start
    else:
        for letter in LETTERS:
            yield from passwords_after(old, start + letter)


def next_password(old: str) -> str:
    for password in passwords_after(old):
        return password
    raise ValueError(f"no valid password comes after {old}")


def part1(old: str) -> str:
    """Find the next valid password."""
    return next_password(old)


def part2(old: str) -> str:
    """Find the one after that."""
    return next_password(next_password(old))


def fair_input(text: str) -> bool:
    """The old password has no forbidden letter, but it is not valid. Two valid ones come after it."""
    old = parse(text)
    return (
        set(old) <= set(LETTERS)
        and letters_needed(old) > 0
        and len(list(islice(passwords_after(old), 2))) == 2
    )


def random_input(random: "Random", size: int) -> str:
    """Make a password of a few letters, from beside a forbidden one or from the ends of the alphabet."""
    letters = random.choice(["abcz", "fghj", "hjkm", "mnpq", "axyz"])
    while not fair_input(text := "".join(random.choices(letters, k=8))):
        pass
    return text
