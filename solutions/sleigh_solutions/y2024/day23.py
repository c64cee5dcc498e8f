"""LAN Party: grow a party one computer at a time, and give up on it once it cannot become the largest.

Read the plain variant first: it grows every party as far as it goes.

The party is a maximum clique, found exactly by branch and bound. Colour the candidates so that no two linked
ones match: a party has at most one computer of each colour, so a branch with too few colours is dropped.
In a real network that leaves only a handful of computers to try.

Two largest parties would mean two passwords, and are refused.
"""

from collections import defaultdict
from contextlib import suppress
from itertools import combinations
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

Network = dict[str, set[str]]  # The neighbours of each computer.


def parse(text: str) -> Network:
    network: Network = defaultdict(set)
    for line, link in enumerate(match_lines(text, r"([a-z]+)-([a-z]+)", like="ab-cd"), start=1):
        one, other = link.groups()
        if one == other:
            raise ValueError(f"line {line}: {one} is connected to itself")
        network[one].add(other)
        network[other].add(one)
    return network


def triangles_with(computer: str, network: Network) -> set[frozenset[str]]:
    pairs = combinations(network[computer], 2)
    return {frozenset((computer, one, other)) for one, other in pairs if other in network[one]}


def coloured(computers: set[str], network: Network) -> list[tuple[int, str]]:
    """Give each computer the lowest colour, from 1 up, that no neighbour has. The highest come first."""
    colours: dict[str, int] = {}
    for computer in sorted(computers):
        taken = {colours.get(neighbour) for neighbour in network[computer]}
        colours[computer] = min(set(range(1, len(taken) + 2)) - taken)
    return sorted(((colour, computer) for computer, colour in colours.items()), reverse=True)


def part1(network: Network) -> int:
    """Count the triangles with a name that starts with t."""
    chiefs = [name for name in network if name.startswith("t")]
    return len({triangle for chief in chiefs for triangle in triangles_with(chief, network)})


def part2(network: Network) -> str:
    """Find the password of the largest party."""
    largest: list[str] = []
    tied = False

    def grow(party: list[str], candidates: set[str]) -> None:
        nonlocal largest, tied
        if not candidates and len(party) >= len(largest):
            largest, tied = party, len(party) == len(largest)
        for colours, computer in coloured(candidates, network):
            # An equal party is worth finding until one tie is known; after that, only a larger one.
            if len(party) + colours < len(largest) + tied:
                return
            candidates.remove(computer)
            grow([*party, computer], candidates & network[computer])

    grow([], set(network))
    if tied:
        raise ValueError(f"the password is ambiguous: several largest parties have {len(largest)} computers")
    return ",".join(sorted(largest))


def fair_input(text: str) -> bool:
    """Names have two letters, no link is listed twice in either direction, and there is a triangle."""
    network = parse(text)
    return (
        all(len(name) == 2 for name in network)
        and sum(map(len, network.values())) == 2 * len(text.split("\n"))
        and any(triangles_with(computer, network) for computer in network)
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
