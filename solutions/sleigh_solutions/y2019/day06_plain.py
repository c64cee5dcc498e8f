"""Universal Orbit Map, parent by parent: an object orbits everything on its way back to COM."""

from sleigh.toolkit import match_lines

Parents = dict[str, str]  # What each object orbits directly.


def parse(text: str) -> Parents:
    return {line[2]: line[1] for line in match_lines(text, r"(\w+)\)(\w+)", like="COM)7QX")}


def ancestors(parents: Parents, name: str) -> list[str]:
    """Return all that the object orbits, from its parent to COM."""
    way: list[str] = []
    while name != "COM":
        if name not in parents or len(way) > len(parents):  # A longer way is going round in circles.
            raise ValueError(f"{name} does not orbit COM, even indirectly")
        name = parents[name]
        way.append(name)
    return way


def part1(parents: Parents) -> int:
    """Count the direct and indirect orbits."""
    return sum(len(ancestors(parents, name)) for name in parents)


def part2(parents: Parents) -> int:
    """Count the transfers from the object that you orbit to the one that Santa does."""
    yours, santas = ancestors(parents, "YOU"), ancestors(parents, "SAN")
    shared = next(name for name in yours if name in santas)
    return yours.index(shared) + santas.index(shared)
