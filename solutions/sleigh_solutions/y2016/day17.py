"""Two Steps Forward: the doors depend on the whole path, so no two paths can be merged and all must be tried.

That is affordable because a door is open only 5 times in 16. A path has slightly fewer than one continuation
on average, so they all die out. A breadth-first search meets the shortest first and the longest last.
"""

from collections import deque
from collections.abc import Iterator
from hashlib import md5
from string import ascii_lowercase
from typing import TYPE_CHECKING

from sleigh.toolkit import DIRECTIONS, match_lines, one_line

if TYPE_CHECKING:
    from random import Random

SIDE = 4
START, VAULT = (0, 0), (SIDE - 1, SIDE - 1)
ROOMS = {(x, y) for x in range(SIDE) for y in range(SIDE)}
# Each door has its place in the hash, its letter and the room behind it.
DOORS = {
    (x, y): [
        (place, letter, behind)
        for place, letter in enumerate("UDLR")
        if (behind := (x + DIRECTIONS[letter][0], y + DIRECTIONS[letter][1])) in ROOMS
    ]
    for x, y in ROOMS
}


def parse(text: str) -> str:
    match_lines(one_line(text), r"\w+", like="sesame")
    return text


def paths_to_vault(passcode: str) -> Iterator[str]:
    """Yield every path that ends at the vault, shortest first."""
    queue = deque([(START, passcode)])
    while queue:
        room, text = queue.popleft()
        if room == VAULT:
            yield text.removeprefix(passcode)
            continue
        digest = md5(text.encode()).hexdigest()
        for place, letter, behind in DOORS[room]:
            if digest[place] in "bcdef":
                queue.append((behind, text + letter))


def part1(passcode: str) -> str:
    """Find the shortest path to the vault."""
    for path in paths_to_vault(passcode):
        return path
    raise ValueError("no path leads to the vault")


def part2(passcode: str) -> int:
    """Find the length of the longest."""
    if longest := max(map(len, paths_to_vault(passcode)), default=0):
        return longest
    raise ValueError("no path leads to the vault")


def fair_input(text: str) -> bool:
    """The vault can be reached, and no other path is as short as the shortest."""
    lengths = map(len, paths_to_vault(parse(text)))
    return next(lengths, None) != next(lengths, None)


def random_input(random: "Random", size: int) -> str:
    while not fair_input(text := "".join(random.choices(ascii_lowercase, k=min(size + 1, 8)))):
        pass
    return text
