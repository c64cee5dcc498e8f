"""How About a Nice Game of Chess?: both doors read the same stream of hashes, so its start is mined once.

One hash in a million starts with five zeroes. The first door takes eight of those, which `parse` finds. The
second starts with the same eight and goes on from there, for about 44 in all on average.

`sleigh_solutions.md5` hashes ten thousand indexes at a time in numpy. The variant `plain` goes one by one.
"""

from itertools import chain, islice
from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines, one_line
from sleigh_solutions.md5 import mine

if TYPE_CHECKING:
    from random import Random

POSITIONS = "01234567"


class Door(NamedTuple):
    name: str
    zeroes: int
    first_hashes: list[tuple[int, str]]  # Each comes with its index.


def read_id(text: str) -> str:
    match_lines(one_line(text), r"\w{1,32}", like="hutch")
    return text


def parse(text: str, *, zeroes: int = 5) -> Door:
    name = read_id(text)
    return Door(name, zeroes, list(islice(mine(name, zeroes, first=0), len(POSITIONS))))


def part1(door: Door) -> str:
    """Spell the password with the digit that follows the zeroes."""
    return "".join(digest[door.zeroes] for _, digest in door.first_hashes)


def part2(door: Door) -> str:
    """Spell the password when that digit is a position, and the next is what goes there."""
    last_index, _ = door.first_hashes[-1]
    hashes = chain(door.first_hashes, mine(door.name, door.zeroes, first=last_index + 1))
    password: dict[str, str] = {}
    while len(password) < len(POSITIONS):
        _, digest = next(hashes)
        if (position := digest[door.zeroes]) in POSITIONS:
            password.setdefault(position, digest[door.zeroes + 1])
    return "".join(password[position] for position in POSITIONS)


def random_input(random: "Random", size: int) -> str:
    return "".join(random.choices(ascii_lowercase, k=min(size, 8)))
