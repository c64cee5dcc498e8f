"""Step Counter: far copies of the map are all entered alike, so flood one of each kind and count the copies.

The Elf can waste steps two at a time, so he can end on a plot if the steps that are left over are even.

Part 2 leans on two things that the statement shows but does not promise, and checks them: the map is square,
and its rim has no rocks. The rims then form straight roads, and no detour through another copy ever pays.

    2 1 | a | 1 2
    1 0 | a | 0 1     The copies of a quadrant are all entered at the corner that faces S. There are n + 1
    ----+---+----     copies marked n, and each is reached n widths later than the one marked 0.
    a a | S | a a
    ----+---+----     A copy on an arm is entered along one edge, from the copy before it. Soon each plot
    1 0 | a | 0 1     of that edge is reached just one width later than in the copy before, and it stays so.

Real maps also have clear lanes through S and a clear diamond, and the steps end on the edge of a copy. None
of that is needed here.
"""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from sleigh.toolkit import SIDES, Grid

if TYPE_CHECKING:
    from random import Random

SHORT_WALK, LONG_WALK = 64, 26_501_365
REAL_WIDTH = 131


def parse(text: str) -> Grid:
    garden = Grid(text, allowed=".#S", border="#")
    garden.find("S")
    return garden


def flood(garden: Grid, entries: dict[int, int]) -> dict[int, int]:
    """Return the first step on which each plot of one copy is reached, given that for a line of plots."""
    is_free = [cell != "#" for cell in garden.cells]
    reached: dict[int, int] = {}
    front: list[int] = []
    step = min(entries.values())
    while front := front + [place for place, entry in entries.items() if entry == step and is_free[place]]:
        for place in front:
            is_free[place] = False
            reached[place] = step
        onward = []
        for move in garden.steps:
            for place in front:
                if is_free[neighbour := place + move]:
                    is_free[neighbour] = False
                    onward.append(neighbour)
        front, step = onward, step + 1
    return reached


def plots_in_copy(arrivals: Iterable[int], steps: int) -> int:
    return sum(arrival <= steps and (steps - arrival) % 2 == 0 for arrival in arrivals)


def delays(spare: int, width: int) -> range:
    """Return each number of widths by which a plot may be further off, if `spare` steps are left on it."""
    most = spare // width
    if width % 2:
        return range(spare % 2, most + 1, 2)
    return range(0 if spare % 2 else most + 1)


def plots_in_quadrant(garden: Grid, corner: int, entry: int, steps: int) -> int:
    total = 0
    for arrival, plots in Counter(flood(garden, {corner: entry}).values()).items():
        if rings := delays(steps - arrival, garden.width):
            copies = len(rings) * (rings[0] + 1 + rings[-1] + 1) // 2
            total += plots * copies
    return total


def plots_in_arm(garden: Grid, reached: dict[int, int], near: range, far: range, steps: int) -> int:
    """Count along the arm that leaves each copy by its `far` edge and enters the next by its `near` one."""
    total = 0
    # No plot of the edge can fall further behind than the way round by the rim, so the entries must settle.
    while True:
        entries = [reached[place] + 1 for place in far]
        reached = flood(garden, dict(zip(near, entries, strict=True)))
        if [reached[place] + 1 - garden.width for place in far] == entries:
            break
        total += plots_in_copy(reached.values(), steps)
    arrivals = Counter(reached.values())
    return total + sum(
        plots * len(delays(steps - arrival, garden.width)) for arrival, plots in arrivals.items()
    )


def part1(garden: Grid, *, steps: int = SHORT_WALK) -> int:
    """Count the plots on which the Elf can be after exactly `steps` steps."""
    reached = flood(garden, {garden.find("S"): 0})
    if len(reached) == 1 and steps:
        return 0  # He is walled in, so he cannot even waste steps.
    return plots_in_copy(reached.values(), steps)


def part2(garden: Grid, *, steps: int = LONG_WALK) -> int:
    """Count them when the map repeats without end."""
    width, stride = garden.width, garden.stride
    top, bottom = (range(row * stride + 1, row * stride + 1 + width) for row in (1, garden.height))
    left, right = (range(top[column], bottom[column] + 1, stride) for column in (0, -1))
    if width != garden.height or any(garden.cells[place] == "#" for place in (*top, *bottom, *left, *right)):
        raise ValueError("expected a square map with no rock on its rim")
    home = flood(garden, {garden.find("S"): 0})
    if top[0] not in home:
        return part1(garden, steps=steps)
    total = plots_in_copy(home.values(), steps)
    for near, far in (top, bottom), (bottom, top), (left, right), (right, left):
        total += plots_in_arm(garden, home, near, far, steps)
    corners = [top[0], top[-1], bottom[0], bottom[-1]]
    for corner, opposite in zip(corners, reversed(corners), strict=True):
        total += plots_in_quadrant(garden, opposite, home[corner] + 2, steps)
    return total


def is_kept_clear(x: int, y: int, half: int) -> bool:
    """Is this place, measured from the middle, on a real map's rim, lanes or diamond?"""
    return abs(x) in (0, half) or abs(y) in (0, half) or abs(abs(x) + abs(y) - half) <= 1


def ends_on_edge(steps: int, width: int) -> bool:
    """Does a straight walk from the middle end on the far edge of a copy, an even number of copies away?"""
    return steps % (2 * width) == width // 2


def fair_input(text: str, *, part: int = 2, steps: int | None = None) -> bool:
    """The map is laid out as real ones are. The short walk stays on it, and the long one ends on an edge."""
    garden, rows = parse(text), text.split("\n")
    half = garden.width // 2
    rocks = [(x, y) for y, row in enumerate(rows, -half) for x, cell in enumerate(row, -half) if cell == "#"]
    return (
        garden.width == garden.height == 2 * half + 1
        and rows[half][half] == "S"
        and bool(rocks)
        and not any(is_kept_clear(x, y, half) for x, y in rocks)
        and ((steps or SHORT_WALK) <= half if part == 1 else ends_on_edge(steps or LONG_WALK, garden.width))
    )


def random_input(random: "Random", size: int, *, part: int = 2, steps: int | None = None) -> str:
    """Make a map whose width suits the steps. On some, four rocks shut a plot in."""
    if part == 1:
        half = max(steps or SHORT_WALK, 4)
    else:
        widths = [width for width in range(9, REAL_WIDTH + 1, 2) if ends_on_edge(steps or LONG_WALK, width)]
        half = random.choice(widths or [REAL_WIDTH]) // 2
    span = range(-half, half + 1)
    places = [(x, y) for x in span for y in span if not is_kept_clear(x, y, half)]
    rocks = random.sample(places, min(size, 1 + len(places) // 6))
    if random.random() < 0.3:
        x, y = random.choice(places)
        rocks += [(x + dx, y + dy) for dx, dy in SIDES if not is_kept_clear(x + dx, y + dy, half)]
    marks = {(0, 0): "S"} | dict.fromkeys(rocks, "#")
    return "\n".join("".join(marks.get((x, y), ".") for x in span) for y in span)
