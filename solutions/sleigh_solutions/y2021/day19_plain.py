"""Beacon Scanner: once two scanners face the same way, all the beacons that they share differ by one offset.

So try each of the 24 rotations, and let every pair of beacons vote for its difference. Twelve votes for the
same offset place the scanner, and then it can place others in its turn.
"""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

from sleigh.toolkit import blocks, manhattan, match_lines

OVERLAP = 12

Point = tuple[int, int, int]


class Scanner(NamedTuple):
    position: Point  # Both are as the first scanner sees them.
    beacons: list[Point]


def parse(text: str) -> list[Scanner]:
    """Read the reports and place the scanners."""
    reports = []
    line = 1
    for block in blocks(text):
        heading, _, report = block.partition("\n")
        match_lines(heading, r"--- scanner \d+ ---", like="--- scanner 7 ---", first_line=line)
        rows = match_lines(report, r"(-?\d+),(-?\d+),(-?\d+)", like="12,-340,56", first_line=line + 1)
        reports.append([(int(row[1]), int(row[2]), int(row[3])) for row in rows])
        line += len(rows) + 2
    return assemble(reports)


def rotations(point: Point) -> list[Point]:
    """Return the point in all 24 rotations: each of six ways to face has four quarter turns about it."""
    x, y, z = point
    turned = []
    for a, b, c in (x, y, z), (y, z, x), (z, x, y), (-x, z, y), (-y, x, z), (-z, y, x):
        turned += [(a, b, c), (a, -c, b), (a, -b, -c), (a, c, -b)]
    return turned


def place(report: list[Point], known: list[Point]) -> Scanner | None:
    """Return the scanner that made a report, if it sees enough of the known beacons."""
    for turned in zip(*map(rotations, report), strict=True):  # The whole report, in one rotation.
        votes = Counter((x - a, y - b, z - c) for x, y, z in known for a, b, c in turned)
        [((dx, dy, dz), count)] = votes.most_common(1)
        if count >= OVERLAP:
            return Scanner((dx, dy, dz), [(a + dx, b + dy, c + dz) for a, b, c in turned])
    return None


def assemble(reports: list[list[Point]]) -> list[Scanner]:
    placed = [Scanner((0, 0, 0), reports[0])]
    waiting = reports[1:]
    for anchor in placed:  # The list grows, so each scanner that is placed gets one turn.
        unmatched = []
        for report in waiting:
            if scanner := place(report, anchor.beacons):
                placed.append(scanner)
            else:
                unmatched.append(report)
        waiting = unmatched
    if waiting:
        raise ValueError(f"no chain of overlaps links {len(waiting)} of the scanners to the first")
    return placed


def part1(scanners: list[Scanner]) -> int:
    """Count the beacons."""
    return len({beacon for scanner in scanners for beacon in scanner.beacons})


def part2(scanners: list[Scanner]) -> int:
    """Find the largest Manhattan distance between two scanners."""
    if len(scanners) < 2:
        raise ValueError("there is only one scanner, so no distance between two")
    return max(manhattan(one.position, other.position) for one, other in combinations(scanners, 2))
