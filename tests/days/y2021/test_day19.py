import random
from itertools import combinations, product

import pytest

from sleigh.toolkit import manhattan
from sleigh_solutions.y2021.day19 import parse, part1, part2


def orientations(points):
    """Roll and turn the points through all 24 orientations."""
    for _ in range(2):
        for _ in range(3):
            points = [(x, z, -y) for x, y, z in points]
            for _ in range(4):
                points = [(-y, x, z) for x, y, z in points]
                yield points
            points = [(y, -x, z) for x, y, z in points]
        points = [(x, z, -y) for x, y, z in points]
        points = [(-y, x, z) for x, y, z in points]
        points = [(x, z, -y) for x, y, z in points]


def written(reports):
    return "\n\n".join(
        "\n".join([f"--- scanner {number} ---", *(f"{x},{y},{z}" for x, y, z in points)])
        for number, points in enumerate(reports)
    )


def cloud(rng, count, size):
    points = set()
    while len(points) < count:
        points.add(tuple(rng.randint(-size, size) for _ in range(3)))
    return rng.sample(sorted(points), count)


CLOUD = cloud(random.Random(0), 13, 500)


LATTICE = list(product(range(2), range(2), range(3)))


@pytest.mark.parametrize("size", [3, 10, 500])  # In a small space, most distances collide.
def test_a_chain_of_scanners_gives_back_the_map_that_it_was_made_from(size):
    rng = random.Random(size)
    beacons, scanners, reports = cloud(rng, 24, size), cloud(rng, 4, size), []
    for index, (a, b, c) in enumerate(scanners):  # Each sees 15 beacons, of which 12 are the next one's too.
        points = [(x - a, y - b, z - c) for x, y, z in beacons[3 * index : 3 * index + 15]]
        reports.append(rng.choice(list(orientations(points))))
    trench = parse(written(rng.sample(reports, 4)))
    assert (part1(trench), part2(trench)) == (24, max(manhattan(*pair) for pair in combinations(scanners, 2)))


@pytest.mark.parametrize(
    ("reports", "message"),
    [
        pytest.param([CLOUD[1:], CLOUD[:-1]], "line 15: no chain", id="eleven in common"),
        pytest.param([CLOUD, [(-x, y, z) for x, y, z in CLOUD]], "no chain", id="mirror image"),
        pytest.param([LATTICE, LATTICE], "more than one way", id="symmetric"),
    ],
)
def test_a_scanner_must_fit_in_just_one_way(reports, message):
    with pytest.raises(ValueError, match=message):
        parse(written(reports))
