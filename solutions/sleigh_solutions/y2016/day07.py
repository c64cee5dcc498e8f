"""Internet Protocol Version 7: split at the brackets, and let backreferences find the mirrored letters.

The pieces alternate between outside and inside. Those of one kind are joined with spaces, so that one search
covers them all and no pattern can run from one piece into the next.
"""

import re
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

ABBA = re.compile(r"([a-z])(?!\1)([a-z])\2\1")
ABA = re.compile(r"(?=([a-z])(?!\1)([a-z])\1)")  # A lookahead takes no letters, so matches may overlap.


class Address(NamedTuple):
    supernet: str
    hypernet: str


def parse(text: str) -> list[Address]:
    lines = match_lines(text, r"[a-z]+(?:\[[a-z]+\][a-z]+)+", like="noon[tide]sun")
    split = (line[0].replace("]", "[").split("[") for line in lines)
    return [Address(" ".join(pieces[::2]), " ".join(pieces[1::2])) for pieces in split]


def supports_tls(address: Address) -> bool:
    return bool(ABBA.search(address.supernet)) and not ABBA.search(address.hypernet)


def supports_ssl(address: Address) -> bool:
    return any(b + a + b in address.hypernet for a, b in ABA.findall(address.supernet))


def part1(addresses: list[Address]) -> int:
    """Count the addresses with an ABBA outside the brackets and none inside."""
    return sum(map(supports_tls, addresses))


def part2(addresses: list[Address]) -> int:
    """Count the addresses with an ABA outside the brackets and its BAB inside."""
    return sum(map(supports_ssl, addresses))


def fair_input(text: str) -> bool:
    """Every piece is long enough to hold an ABBA."""
    return all(len(piece) >= 4 for address in parse(text) for piece in " ".join(address).split())


def random_input(random: "Random", size: int) -> str:
    """Make addresses of two or three letters, so that patterns are common, and overlap."""
    lines = []
    for _ in range(size):
        letters = random.choice(["ab", "abc"])
        count = 2 * random.randint(1, 3) + 1
        first, *rest = ("".join(random.choices(letters, k=random.randint(4, 6))) for _ in range(count))
        lines.append(first + ("[{}]{}" * (count // 2)).format(*rest))
    return "\n".join(lines)
