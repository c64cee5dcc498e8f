"""How About a Nice Game of Chess?: hash one index after another, and read what follows the zeroes."""

from collections.abc import Iterator
from hashlib import md5
from itertools import count, islice

from sleigh_solutions.y2016.day05 import POSITIONS, read_id


def parse(text: str) -> str:
    return read_id(text)


def clues(door: str, zeroes: int) -> Iterator[str]:
    """Yield the rest of each hash that starts with so many zeroes."""
    start = "0" * zeroes
    for index in count():
        digest = md5(f"{door}{index}".encode()).hexdigest()
        if digest.startswith(start):
            yield digest[zeroes:]


def part1(door: str, *, zeroes: int = 5) -> str:
    """Spell the password with the digit that follows the zeroes."""
    return "".join(clue[0] for clue in islice(clues(door, zeroes), len(POSITIONS)))


def part2(door: str, *, zeroes: int = 5) -> str:
    """Spell the password when that digit is a position, and the next is what goes there."""
    stream = clues(door, zeroes)
    password: dict[str, str] = {}
    while len(password) < len(POSITIONS):
        clue = next(stream)
        if clue[0] in POSITIONS:
            password.setdefault(clue[0], clue[1])
    return "".join(password[position] for position in POSITIONS)
