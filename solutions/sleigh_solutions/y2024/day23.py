"""LAN Party: a set of computers is one integer, so the neighbours that two have in common are one `&`.

The party is a maximum clique, found exactly by branch and bound. Colour the candidates so that no two linked
ones match: a party has at most one computer of each colour, so a branch with too few colours is dropped.
In a real network that leaves only a handful of computers to try.

Two largest parties would mean two passwords, and are refused. So is a network that is too dense to search
within MOST_WORK, since the general problem is NP-hard.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

MOST_COMPUTERS = 20_000  # The links take a bit for each pair.
MOST_WORK = 5_000_000  # Computers coloured. A real network needs about a thousand.


class Network(NamedTuple):
    names: list[str]  # In alphabetical order; a computer is an index here, and that bit of a set.
    links: list[int]  # The set of each computer's neighbours.


def parse(text: str) -> Network:
    pairs = [line.groups() for line in match_lines(text, r"([a-z]+)-([a-z]+)", like="ab-cd")]
    names = sorted({name for pair in pairs for name in pair})
    if len(names) > MOST_COMPUTERS:
        raise ValueError(f"expected at most {MOST_COMPUTERS} computers, found {len(names)}")
    bits = {name: 1 << computer for computer, name in enumerate(names)}
    links = dict.fromkeys(names, 0)
    for line, (one, other) in enumerate(pairs, start=1):
        if one == other:
            raise ValueError(f"line {line}: {one} is connected to itself")
        links[one] |= bits[other]
        links[other] |= bits[one]
    return Network(names, list(links.values()))


def members(computers: int) -> Iterator[int]:
    while computers:
        computer = computers.bit_length() - 1
        computers ^= 1 << computer
        yield computer


def coloured(computers: int, links: list[int]) -> list[tuple[int, int]]:
    """Colour greedily, so that linked computers differ. Pair each colour, from 1 up, with its computers."""
    colour, pairs = 0, []
    while computers:
        colour += 1
        allowed = computers
        while allowed:
            computer = allowed.bit_length() - 1
            pairs.append((colour, computer))
            computers ^= 1 << computer
            allowed &= computers & ~links[computer]
    return pairs


def part1(network: Network) -> int:
    """Count the triangles with a name that starts with t."""
    names, links = network
    triangles = done = 0
    for chief, name in enumerate(names):
        if name.startswith("t"):
            others = links[chief] & ~done  # A triangle counts for its first t only.
            triangles += sum((links[other] & others).bit_count() for other in members(others)) // 2
            done |= 1 << chief
    return triangles


def part2(network: Network) -> str:
    """Find the password of the largest party."""
    names, links = network
    largest: list[int] = []
    tied, work = False, 0

    def grow(party: list[int], candidates: int) -> None:
        nonlocal largest, tied, work
        if not candidates and len(party) >= len(largest):
            largest, tied = party, len(party) == len(largest)
        work += candidates.bit_count()
        if work > MOST_WORK:
            raise ValueError(f"the network is too dense to search in {MOST_WORK} steps")
        for colours, computer in reversed(coloured(candidates, links)):
            # An equal party is worth finding until one tie is known; after that, only a larger one.
            if len(party) + colours < len(largest) + tied:
                return
            candidates ^= 1 << computer
            grow([*party, computer], candidates & links[computer])

    grow([], (1 << len(names)) - 1)
    if tied:
        raise ValueError(f"the password is ambiguous: several largest parties have {len(largest)} computers")
    return ",".join(names[computer] for computer in sorted(largest))


def fair_input(text: str) -> bool:
    """Names have two letters, no link is listed twice in either direction, and there is a triangle."""
    names, links = parse(text)
    return (
        all(len(name) == 2 for name in names)
        and sum(linked.bit_count() for linked in links) == 2 * len(text.split("\n"))
        and any(linked & links[other] for linked in links for other in members(linked))
    )


def random_input(random: "Random", size: int) -> str:
    """Link a party fully and the others by chance, until no other party is as large."""
    letters = "t" + "abcdefghijklmnopqrsuvwxyz"[: 2 + size // 4]  # With few letters, many names have a t.
    possible = [first + second for first in letters for second in letters]
    while True:
        names = random.sample(possible, min(size + 2, len(possible)))
        party = names[: random.randint(3, min(len(names), 13))]
        chance = random.uniform(1, len(party)) / len(names)
        pairs = [pair for pair in combinations(names, 2) if pair[1] in party or random.random() < chance]
        random.shuffle(pairs)
        text = "\n".join("-".join(random.sample(pair, 2)) for pair in pairs)
        with suppress(ValueError):
            part2(parse(text))
            return text
