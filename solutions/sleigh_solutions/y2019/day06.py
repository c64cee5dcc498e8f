"""Universal Orbit Map: the orbits form a tree, and both parts ask for distances in it.

An object's direct and indirect orbits number its distance from COM.
"""

from collections import defaultdict
from typing import TYPE_CHECKING

from sleigh.toolkit import distances, match_lines

if TYPE_CHECKING:
    from random import Random

Neighbours = dict[str, list[str]]


def parse(text: str) -> Neighbours:
    neighbours: Neighbours = defaultdict(list)
    line_of: dict[str, int] = {}
    for number, line in enumerate(match_lines(text, r"(\w+)\)(\w+)", like="COM)7QX"), start=1):
        centre, satellite = line.groups()
        if satellite in line_of or satellite == "COM":
            raise ValueError(f"line {number}: {satellite} has one orbit too many")
        line_of[satellite] = number
        neighbours[centre].append(satellite)
        neighbours[satellite].append(centre)
    in_tree = distances("COM", neighbours.__getitem__)
    for satellite, number in line_of.items():
        if satellite not in in_tree:
            raise ValueError(f"line {number}: {satellite} does not orbit COM, even indirectly")
    return dict(neighbours)


def part1(neighbours: Neighbours) -> int:
    """Count the direct and indirect orbits."""
    return sum(distances("COM", neighbours.__getitem__).values())


def part2(neighbours: Neighbours) -> int:
    """Count the transfers from the object that you orbit to the one that Santa does."""
    if "YOU" not in neighbours or "SAN" not in neighbours:
        raise ValueError("expected both YOU and SAN on the map")
    depths = distances("COM", neighbours.__getitem__)
    start, end = (min(neighbours[name], key=depths.__getitem__) for name in ("YOU", "SAN"))
    return distances(start, neighbours.__getitem__)[end]


def fair_input(text: str) -> bool:
    """Names have three characters, nothing orbits YOU or SAN, and they are on different branches."""
    neighbours = parse(text)
    if any(len(name) != 3 for name in neighbours) or "YOU" not in neighbours or "SAN" not in neighbours:
        return False
    depths = distances("COM", neighbours.__getitem__)
    are_leaves = len(neighbours["YOU"]) == len(neighbours["SAN"]) == 1
    return are_leaves and part2(neighbours) > abs(depths["YOU"] - depths["SAN"])


def random_input(random: "Random", size: int) -> str:
    """Make a small tree, in any order. Names mix letters and digits, and may have just one kind."""
    numbers = random.sample(range(0x100, 0x1000), min(size, 1000) + 2)
    names = ["COM", *(f"{number:X}" for number in numbers)]
    while True:
        lines = [f"{random.choice(names[1:at] or ['COM'])}){names[at]}" for at in range(1, len(names))]
        lines.append(f"{random.choice(names[1:])})YOU")
        lines.append(f"{random.choice(names[1:])})SAN")
        random.shuffle(lines)
        if fair_input(text := "\n".join(lines)):
            return text
