"""Mode Maze: keep, for each tool, the set of regions that can be reached by now, and grow it by the minute.

Each set is the bits of one integer. In a minute it spreads to its neighbours, and gains all that any tool
had reached seven minutes ago; the regions that forbid the tool are masked out. `day22_plain.py` does the
same with Dijkstra's method.

The cave is endless, but a route that strays n regions beyond the target takes 2n minutes more than a
straight walk. So a first search in a narrow strip, which always finds some route, tells how much of the
cave the second search needs.
"""

from collections import deque
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import bitboard, match_lines

if TYPE_CHECKING:
    from random import Random

MODULUS = 20183
SWITCH_MINUTES = 7
ROCKY, WET, NARROW = KINDS = ".=|"
TORCH, GEAR, NEITHER = TOOLS = ROCKY + NARROW, ROCKY + WET, WET + NARROW  # A tool is where it may be used.
FIRST_MARGIN = 20  # Any margin would be right. This one usually finds a nearly fastest route.
FURTHEST = 1500  # Real targets lie about 800 down.


class Cave(NamedTuple):
    depth: int
    x: int
    y: int


def parse(text: str) -> Cave:
    first, _, second = text.partition("\n")
    [depth] = match_lines(first, r"depth: (\d+)", like="depth: 3000")
    target, *extra = match_lines(second, r"target: (\d+),(\d+)", like="target: 8,40", first_line=2)
    cave = Cave(int(depth[1]), int(target[1]), int(target[2]))
    if extra:
        raise ValueError("line 3: expected nothing after the target")
    if (cave.depth % MODULUS) % 3:
        raise ValueError("line 1: expected a depth at which the mouth and the target are rocky")
    if max(cave.x, cave.y) > FURTHEST:
        raise ValueError(f"line 2: expected coordinates of at most {FURTHEST}")
    return cave


def regions(cave: Cave, margin: int) -> list[str]:
    """Draw the rows of the cave, up to `margin` regions beyond the target."""
    depth = cave.depth % MODULUS
    levels = [(x * 16807 + depth) % MODULUS for x in range(cave.x + margin + 1)]
    rows = []
    for y in range(cave.y + margin + 1):
        target_x = cave.x if y == cave.y else None
        level = 0
        for x, above in enumerate(levels):
            if x == target_x:
                level = depth
            elif x == 0:
                level = (y * 48271 + depth) % MODULUS
            else:
                level = (level * above + depth) % MODULUS if y else above
            levels[x] = level
        rows.append("".join([KINDS[level % 3] for level in levels]))
    return rows


def fastest(cave: Cave, margin: int) -> int:
    rows = regions(cave, margin)
    stride = len(rows[0]) + 1  # Solid rock between the rows keeps a step from wrapping round.
    cells = "#".join(rows)
    allowed = {tool: bitboard(cells, tool) for tool in TOOLS}
    target = 1 << (cave.y * stride + cave.x)
    reached = {TORCH: 1, GEAR: 0, NEITHER: 0}
    switching = deque([0] * (SWITCH_MINUTES - 1))
    minutes = 0
    while not reached[TORCH] & target:
        switching.append(reached[TORCH] | reached[GEAR] | reached[NEITHER])
        switched = switching.popleft()
        for tool, here in reached.items():
            beside = (here << 1) | (here >> 1) | (here << stride) | (here >> stride)
            reached[tool] = (here | beside | switched) & allowed[tool]
        minutes += 1
    return minutes


def part1(cave: Cave) -> int:
    """Add up the risk levels from the mouth to the target."""
    return sum(row.count(WET) + 2 * row.count(NARROW) for row in regions(cave, margin=0))


def part2(cave: Cave) -> int:
    """Find the fewest minutes in which the target can be reached."""
    to_spare = fastest(cave, FIRST_MARGIN) - (cave.x + cave.y)
    return fastest(cave, margin=to_spare // 2)


def fair_input(text: str) -> bool:
    """The target is off both edges, and at least as far down as it is across."""
    cave = parse(text)
    return 0 < cave.x <= cave.y and cave.depth > 0


def random_input(random: "Random", size: int) -> str:
    """Make a cave with a target close to the mouth."""
    x, y = sorted(random.randint(1, min(4 * size, 200)) for _ in range(2))
    return f"depth: {3 * random.randint(1, 4000)}\ntarget: {x},{y}"
