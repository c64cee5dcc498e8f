"""Snowverload: two components are on opposite sides if only three paths with no wire in common join them.

Read the plain variant first: it tests one component against each of the others.

That is Menger's theorem. The paths are found one at a time, and a later one may undo a stretch of an earlier
one, as in any search for a maximum flow. When no fourth is found, what the search still reaches is one side.

Each component in turn is tested against all the earlier ones together. The first that lies across a cut
reveals that cut, so none is missed, and nothing is left to chance. As the earlier ones grow in number the
paths to them get shorter, which makes it cheap to go on to the end and confirm that the cut is the only one.
"""

from collections import defaultdict
from itertools import product
from string import ascii_lowercase
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

CUT = 3
Wiring = dict[str, list[str]]


def parse(text: str) -> Wiring:
    """Return the neighbours of each component. A wire that is listed from both of its ends is one wire."""
    wiring: Wiring = defaultdict(list)
    listed = set()
    for number, line in enumerate(match_lines(text, r"(\w+):((?: \w+)+)", like="abc: def ghi"), start=1):
        for other in line[2].split():
            if other == line[1] or (line[1], other) in listed:
                raise ValueError(f"line {number}: {line[1]} lists itself, or another component twice")
            listed.add((line[1], other))
            if (other, line[1]) not in listed:
                wiring[line[1]].append(other)
                wiring[other].append(line[1])
    return dict(wiring)


def search(wiring: Wiring, starts: set[str], goals: set[str], used: set[tuple[str, str]]) -> set[str] | None:
    """Add one more path to the wires that are `used`. If there is none, return what can be reached."""
    came_from = {start: start for start in starts}
    queue = sorted(starts)
    for component in queue:
        for other in wiring[component]:
            if other not in came_from and (component, other) not in used:
                came_from[other] = component
                queue.append(other)
                if other in goals:
                    while other not in starts:
                        before = came_from[other]
                        if (other, before) in used:
                            used.remove((other, before))
                        else:
                            used.add((before, other))
                        other = before
                    return None
    return set(queue)


def side(wiring: Wiring, starts: set[str], goals: set[str]) -> set[str] | None:
    """Return the smallest group round the starts that three wires cut off from the goals, if there is one."""
    used: set[tuple[str, str]] = set()
    for _ in range(CUT):
        if search(wiring, starts, goals, used):
            raise ValueError(f"fewer than {CUT} wires hold the components together")
    return search(wiring, starts, goals, used)


def cut_off_group(wiring: Wiring) -> set[str]:
    first, *rest = wiring
    earlier = {first}
    groups: list[set[str]] = []
    for component in rest:
        if group := side(wiring, {component}, earlier):
            # Seen from the other end, the nearest cut must be the same one.
            if groups or side(wiring, earlier, {component}) != wiring.keys() - group:
                raise ValueError(f"there are several ways to divide the components by cutting {CUT} wires")
            groups.append(group)
        earlier.add(component)
    if not groups:
        raise ValueError(f"no {CUT} wires divide the components")
    return groups[0]


def part1(wiring: Wiring) -> int:
    """Multiply the sizes of the two groups that cutting three wires leaves."""
    size = len(cut_off_group(wiring))
    return size * (len(wiring) - size)


def fair_input(text: str) -> bool:
    """Names have three letters and head one line at most, and no wire is listed from both ends.

    The only cut frees no lone component.
    """
    wiring = parse(text)
    heads = [line.partition(":")[0] for line in text.split("\n")]
    return (
        len(set(heads)) == len(heads)
        and sum(map(len, wiring.values())) == 2 * text.count(" ")
        and all(len(name) == 3 and len(others) > CUT for name, others in wiring.items())
        and bool(cut_off_group(wiring))
    )


def random_input(random: "Random", size: int) -> str:
    """Join two rings, in which each component is wired to its four nearest, so that neither can be cut."""
    one, other = (random.randint(5, size + 5) for _ in range(2))
    names = random.sample(["".join(letters) for letters in product(ascii_lowercase, repeat=3)], one + other)
    rings = names[:one], names[one:]
    wires = [(ring[at], ring[at - back]) for ring in rings for at in range(len(ring)) for back in (1, 2)]
    wires += zip(random.sample(rings[0], CUT), random.sample(rings[1], CUT), strict=True)
    listed = defaultdict(list)
    for wire in random.sample(wires, len(wires)):
        head, tail = random.sample(wire, 2)
        listed[head].append(tail)
    return "\n".join(f"{name}: {' '.join(others)}" for name, others in listed.items())
