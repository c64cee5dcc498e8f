"""Beacon Scanner: the distance between two beacons is the same for every scanner that sees both.

Read the plain variant first: it tries every rotation, and lets the beacons vote on the offset.

Call it a clue when two scanners each see a pair of beacons at the same distance. Twelve common beacons
give 66 clues, so scanners with fewer cannot overlap. Distances also agree by chance, so a clue only
proposes a placement, which stands if twelve beacons then coincide. Any 65 clues can be skipped, since a
true placement has one more: that usually leaves just one to try, and still misses nothing.

Every overlap is checked, and a scanner that fits in two ways, or in none, is an error. So is a report with
more than MOST_PAIRS pairs of beacons, or clues. A beacon that a scanner lists twice counts once.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, permutations, product
from math import comb
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import blocks, ints, manhattan, match_lines

if TYPE_CHECKING:
    from random import Random

RANGE = 1000
OVERLAP = 12
ENOUGH_CLUES = OVERLAP * (OVERLAP - 1) // 2
MOST_PAIRS = 400_000  # Real inputs have about 11,000.

Point = tuple[int, int, int]
Pair = tuple[Point, Point]
Clue = tuple[Pair, Pair]
Rotation = tuple[tuple[int, ...], tuple[int, ...]]  # The axis that each coordinate comes from, and its sign.
Placement = tuple[Rotation, Point]


class Scanner(NamedTuple):
    line: int
    beacons: set[Point]


class Map(NamedTuple):
    scanners: list[Point]
    beacons: set[Point]


def parse(text: str) -> Map:
    """Read the reports and assemble the map, which both parts need."""
    scanners = []
    line = 1
    for block in blocks(text):
        heading, _, report = block.partition("\n")
        match_lines(heading, r"--- scanner \d+ ---", like="--- scanner 7 ---", first_line=line)
        pattern = r"(-?\d+),(-?\d+),(-?\d+)"
        rows = match_lines(report, pattern, like="12,-340,56", first_line=line + 1) if report else []
        scanners.append(Scanner(line, {(int(row[1]), int(row[2]), int(row[3])) for row in rows}))
        line += len(rows) + 2
    return assemble(scanners)


def all_rotations() -> list[Rotation]:
    """Return the 24 ways to face, with the identity first: an even number of axis swaps and sign flips."""
    return [
        (axes, signs)
        for axes in permutations(range(3))
        for signs in product((1, -1), repeat=3)
        if (sum(a > b for a, b in combinations(axes, 2)) + signs.count(-1)) % 2 == 0
    ]


def rotate(point: Point, rotation: Rotation) -> Point:
    (i, j, k), (x_sign, y_sign, z_sign) = rotation
    return x_sign * point[i], y_sign * point[j], z_sign * point[k]


def minus(a: Point, b: Point) -> Point:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def locate(scanner: Scanner, placement: Placement) -> dict[Point, Point]:
    """Return where each of the scanner's beacons is on the map."""
    ((i, j, k), (x_sign, y_sign, z_sign)), (x, y, z) = placement
    return {b: (x + x_sign * b[i], y + y_sign * b[j], z + z_sign * b[k]) for b in scanner.beacons}


def find_clues(scanners: list[Scanner]) -> dict[tuple[int, int], list[Clue]]:
    """Return the clues for each two scanners that have any. The lower index, and its pair, come first."""
    if sum(comb(len(scanner.beacons), 2) for scanner in scanners) > MOST_PAIRS:
        raise ValueError(f"the report is too large: it has more than {MOST_PAIRS} pairs of beacons")
    sightings: dict[int, list[tuple[int, Pair]]] = defaultdict(list)  # By squared distance.
    for index, scanner in enumerate(scanners):
        for pair in combinations(scanner.beacons, 2):
            (x, y, z), (u, v, w) = pair
            x, y, z = x - u, y - v, z - w
            sightings[x * x + y * y + z * z].append((index, pair))
    repeated = [alike for alike in sightings.values() if alike[0][0] != alike[-1][0]]
    if sum(comb(len(alike), 2) for alike in repeated) > MOST_PAIRS:
        raise ValueError(f"the beacons are too regular: their distances agree more than {MOST_PAIRS} times")
    clues = defaultdict(list)
    for alike in repeated:
        for (one, ones_pair), (other, others_pair) in combinations(alike, 2):
            if one != other:
                clues[one, other].append((ones_pair, others_pair))
    return clues


def proposals(known: Pair, seen: Pair, rotations: list[Rotation]) -> Iterator[Placement]:
    """Yield each placement that lays the pair `seen` on the pair `known`, either way round."""
    anchors = {minus(start, end): start for start, end in (known, known[::-1])}
    gap = minus(*seen)
    for rotation in rotations:
        if anchor := anchors.get(rotate(gap, rotation)):
            yield rotation, minus(anchor, rotate(seen[0], rotation))


def assemble(scanners: list[Scanner]) -> Map:
    """Place the scanners breadth first, in the frame of the first."""
    leads: list[dict[int, list[Clue]]] = [{} for _ in scanners]  # By neighbour, the clues worth trying.
    for (one, other), clues in find_clues(scanners).items():
        if needed := clues[ENOUGH_CLUES - 1 :]:
            leads[one][other] = needed
            leads[other][one] = [(theirs, ours) for ours, theirs in needed]

    rotations = all_rotations()
    placements = {0: (rotations[0], (0, 0, 0))}
    beacons: set[Point] = set()
    queue = [0]
    for one in queue:
        on_map = locate(scanners[one], placements[one])
        known = set(on_map.values())
        beacons |= known
        for other, clues in leads[one].items():
            del leads[other][one]  # The way back would say the same.
            proposed = {
                p for (a, b), seen in clues for p in proposals((on_map[a], on_map[b]), seen, rotations)
            }
            for placement in proposed - {placements.get(other)}:
                if len(known.intersection(locate(scanners[other], placement).values())) >= OVERLAP:
                    if other in placements:
                        raise ValueError(
                            f"line {scanners[other].line}: the scanner fits in more than one way"
                        )
                    placements[other] = placement
                    queue.append(other)

    for index, scanner in enumerate(scanners):
        if index not in placements:
            raise ValueError(
                f"line {scanner.line}: no chain of {OVERLAP}-beacon overlaps links this scanner to the first"
            )
    return Map([position for _, position in placements.values()], beacons)


def part1(trench: Map) -> int:
    """Count the beacons."""
    return len(trench.beacons)


def part2(trench: Map) -> int:
    """Find the largest Manhattan distance between two scanners."""
    if len(trench.scanners) < 2:
        raise ValueError("there is only one scanner, so no distance between two")
    return max(manhattan(one, other) for one, other in combinations(trench.scanners, 2))


def fair_input(text: str) -> bool:
    """There are several scanners, numbered from 0, and each sees distinct beacons within its range.

    Solutions tell pairs of beacons apart by their distances, and find a rotation from the gap between two.
    So equal distances and gaps that fit several rotations must be as rare as in real reports.
    """
    for number, block in enumerate(blocks(text)):
        heading, *rows = block.split("\n")
        beacons = [(x, y, z) for x, y, z in map(ints, rows)]
        gaps = [minus(*pair) for pair in combinations(beacons, 2)]
        repeats = len(gaps) - len({x * x + y * y + z * z for x, y, z in gaps})
        if (
            heading != f"--- scanner {number} ---"
            or len(set(beacons)) != len(beacons)
            or max(abs(coordinate) for beacon in beacons for coordinate in beacon) > RANGE
            or repeats > len(gaps) // 70
            or sum(map(is_symmetric, gaps)) > len(gaps) // 10
        ):
            return False
    return len(set(parse(text).scanners)) == len(blocks(text)) > 1


def is_symmetric(gap: Point) -> bool:
    """Could some swap or flip of the axes leave the gap as it is?"""
    return len(set(map(abs, gap)) - {0}) < 3


def random_input(random: "Random", size: int) -> str:
    """Make a chain of scanners, in which each shares just twelve beacons with the next.

    To keep the numbers short, the scanners stand close together and overlook some beacons in their range.
    """
    scanners, stride = min(2 + size // 2, 12), random.randint(1, 2)
    count = OVERLAP + (scanners - 2) * stride
    positions = [(0, 0, 0), *random.sample(list(product(range(1, 10), repeat=3)), scanners - 1)]
    beacons = random_beacons(random, count, reach=3 * count)
    reports = []
    for index, (x, y, z) in enumerate(positions):
        start, end = max(index - 1, 0) * stride, OVERLAP + index * stride
        rotation = random.choice(all_rotations())
        seen = [rotate(minus(beacon, (x, y, z)), rotation) for beacon in beacons[start:end]]
        reports.append([",".join(map(str, beacon)) for beacon in random.sample(seen, len(seen))])
    random.shuffle(reports)
    return "\n\n".join("\n".join([f"--- scanner {number} ---", *rows]) for number, rows in enumerate(reports))


def random_beacons(random: "Random", count: int, reach: int) -> list[Point]:
    """Place beacons so that no two distances between them are equal, and no gap is symmetric."""
    beacons: list[Point] = []
    taken: set[int] = set()
    while len(beacons) < count:
        x, y, z = (random.randint(-reach, reach) for _ in range(3))
        gaps = [minus((x, y, z), beacon) for beacon in beacons]
        squares = {u * u + v * v + w * w for u, v, w in gaps if not is_symmetric((u, v, w))}
        if len(squares - taken) == len(beacons):
            beacons.append((x, y, z))
            taken |= squares
    return beacons
