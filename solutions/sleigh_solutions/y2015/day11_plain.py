"""Corporate Policy: count upwards as an odometer does, until a password meets all the rules."""

import re
from string import ascii_lowercase

from sleigh_solutions.y2015.day11 import parse as parse

FORBIDDEN = re.compile("[iol]")
PAIR = re.compile(r"(.)\1")
STRAIGHT = re.compile("|".join(ascii_lowercase[start : start + 3] for start in range(24)))


def increment(password: str) -> str:
    forbidden = FORBIDDEN.search(password)  # No password is valid until such a letter has changed.
    kept = password[: forbidden.end()] if forbidden else password.rstrip("z")
    if not kept:
        raise ValueError("the passwords have run out")
    return (kept[:-1] + chr(ord(kept[-1]) + 1)).ljust(len(password), "a")


def is_valid(password: str) -> bool:
    return (
        bool(STRAIGHT.search(password))
        and not FORBIDDEN.search(password)
        and len(set(PAIR.findall(password))) >= 2
    )


def part1(old: str) -> str:
    """Find the next valid password."""
    password = increment(old)
    while not is_valid(password):
        password = increment(password)
    return password


def part2(old: str) -> str:
    """Find the one after that."""
    return part1(part1(old))
