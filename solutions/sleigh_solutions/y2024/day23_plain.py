"""LAN Party: those who can join a group are the neighbours that all of its members share.

For a link, they complete its triangles. For the largest party, add each of them in turn and backtrack.
"""

from sleigh_solutions.y2024.day23 import Network
from sleigh_solutions.y2024.day23 import parse as parse


def largest_party(group: list[str], candidates: set[str], network: Network) -> list[str]:
    """Grow the group as far as it goes. Each candidate is linked to all of its members."""
    largest = group
    untried = set(candidates)
    for computer in sorted(candidates):
        untried.remove(computer)  # This turn tries every party that has it, so later turns leave it out.
        party = largest_party([*group, computer], untried & network[computer], network)
        largest = max(largest, party, key=len)
    return largest


def part1(network: Network) -> int:
    """Count the triangles with a name that starts with t."""
    triangles = set()
    for one, neighbours in network.items():
        for other in neighbours:
            for third in neighbours & network[other]:
                triangles.add(tuple(sorted((one, other, third))))
    return sum(any(name.startswith("t") for name in triangle) for triangle in triangles)


def part2(network: Network) -> str:
    """Find the password of the largest party."""
    return ",".join(sorted(largest_party([], set(network), network)))
