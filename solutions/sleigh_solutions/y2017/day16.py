"""Permutation Promenade: a dance is one shuffle of the places and one of the names, which do not interfere.

Spins and exchanges move programs whatever they are called, and partnering is the same as swapping two name
tags wherever they are. So each shuffle can be repeated on its own. An item comes back to where it began
within sixteen repeats, which makes a billion of them a matter of a remainder.
"""

import re
from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import one_line, state_after

if TYPE_CHECKING:
    from random import Random

MOVE = re.compile(r"s(\d+)|x(\d+)/(\d+)|p([a-z])/([a-z])", re.ASCII)


class Dance(NamedTuple):
    source: list[int]  # For each place, where its program stood before the dance.
    renamed: dict[str, str]  # For each name, in order, the one that it is swapped for.


def parse(text: str, *, programs: int = 16) -> Dance:
    if not 1 <= programs <= len(ascii_lowercase):
        raise ValueError(f"programs must be from 1 to {len(ascii_lowercase)}, not {programs}")
    source = list(range(programs))
    first_name = {name: name for name in ascii_lowercase[:programs]}
    for move in one_line(text).split(","):
        spin, i, j, a, b = found.groups() if (found := MOVE.fullmatch(move)) else [""] * 5
        if spin and (size := int(spin)) <= programs:
            source = source[-size:] + source[:-size]
        elif i and (one := int(i)) < programs and (other := int(j)) < programs:
            source[one], source[other] = source[other], source[one]
        elif a in first_name and b in first_name:
            first_name[a], first_name[b] = first_name[b], first_name[a]
        else:
            raise ValueError(f"line 1: expected a move for {programs} programs, found {move[:60]!r}")
    return Dance(source, {first: name for name, first in first_name.items()})


def order_after(dances: int, dance: Dance) -> str:
    if dances < 0:
        raise ValueError(f"dances must be 0 or more, not {dances}")
    sources = [state_after(dances, place, dance.source.__getitem__) for place in range(len(dance.source))]
    return "".join(
        state_after(dances, ascii_lowercase[place], dance.renamed.__getitem__) for place in sources
    )


def part1(dance: Dance) -> str:
    """Give the order of the programs after one dance."""
    return order_after(1, dance)


def part2(dance: Dance, *, dances: int = 1_000_000_000) -> str:
    """Give their order after many dances."""
    return order_after(dances, dance)


def fair_input(text: str, *, programs: int = 16) -> bool:
    """No spin is by nothing or by a whole turn, and no move swaps a program with itself."""
    return not re.search(rf"s0|s{programs}\b|[xp](\w+)/\1\b", text)


def random_input(random: "Random", size: int, *, programs: int = 16) -> str:
    """Make moves among a few of the programs, so that they affect one another."""
    line = range(max(programs, 2))
    places = random.sample(line, min(size + 2, len(line)))
    moves = []
    for _ in range(size + 1):
        i, j = random.sample(places, 2)
        partner = f"p{ascii_lowercase[i]}/{ascii_lowercase[j]}"
        moves.append(random.choice([f"s{random.choice(line[1:])}", f"x{i}/{j}", partner]))
    return ",".join(moves)
