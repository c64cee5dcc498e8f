"""Snowverload: two components are in different groups if only three routes with no wire in common join them.

The routes are found one at a time, and a later one may cancel a stretch of an earlier one. Three routes use
up the three wires between the groups, so a fourth search reaches just the group in which it starts.
"""

from collections import defaultdict

from sleigh.toolkit import match_lines

CUT = 3

Wiring = dict[str, list[str]]  # The neighbours of each component.
Used = set[tuple[str, str]]  # The wires on the routes so far, each in the direction of its route.


def parse(text: str) -> Wiring:
    wiring: Wiring = defaultdict(list)
    for line in match_lines(text, r"(\w+):((?: \w+)+)", like="abc: def ghi"):
        for other in line[2].split():
            wiring[line[1]].append(other)
            wiring[other].append(line[1])
    return wiring


def search(wiring: Wiring, source: str, used: Used) -> dict[str, str]:
    """Return each component that can still be reached, with the one before it on the way."""
    came_from = {source: source}
    queue = [source]
    for component in queue:
        for other in wiring[component]:
            if other not in came_from and (component, other) not in used:
                came_from[other] = component
                queue.append(other)
    return came_from


def add_route(came_from: dict[str, str], component: str, used: Used) -> None:
    while (before := came_from[component]) != component:
        if (component, before) in used:
            used.remove((component, before))
        else:
            used.add((before, component))
        component = before


def part1(wiring: Wiring) -> int:
    """Multiply the sizes of the two groups that cutting three wires leaves."""
    source, *targets = wiring
    for target in targets:
        used: Used = set()
        for routes in range(CUT + 1):
            reached = search(wiring, source, used)
            if target in reached:
                add_route(reached, target, used)
            elif routes == CUT:
                return len(reached) * (len(wiring) - len(reached))
            else:
                raise ValueError(f"fewer than {CUT} wires hold the components together")
    raise ValueError(f"no {CUT} wires divide the components")
