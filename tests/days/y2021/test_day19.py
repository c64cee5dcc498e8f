import random
from collections import Counter
from itertools import combinations, product

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day19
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


def plain(text):
    """Try every orientation, and let each two beacons vote for a position."""
    first, *waiting = [
        {tuple(map(int, line.split(","))) for line in block.split("\n")[1:]} for block in text.split("\n\n")
    ]
    placed = [((0, 0, 0), first)]
    for _, known in placed:
        for report in waiting.copy():
            for points in orientations(report):
                votes = Counter((a - x, b - y, c - z) for a, b, c in known for x, y, z in points)
                [((a, b, c), count)] = votes.most_common(1)
                if count >= 12:
                    placed.append(((a, b, c), {(a + x, b + y, c + z) for x, y, z in points}))
                    waiting.remove(report)
                    break
    assert not waiting
    gaps = [sum(abs(a - b) for a, b in zip(p, q, strict=True)) for (p, _), (q, _) in combinations(placed, 2)]
    return len(set().union(*(points for _, points in placed))), max(gaps, default=None)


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


def chain(rng, scanners, size):
    """Each scanner sees 15 beacons, of which 12 are the next one's too."""
    beacons, reports = cloud(rng, 12 + 3 * scanners, size), []
    for index, (a, b, c) in enumerate(cloud(rng, scanners, size)):
        points = [(x - a, y - b, z - c) for x, y, z in beacons[3 * index : 3 * index + 15]]
        reports.append(rng.sample(rng.choice(list(orientations(points))), 15))
    return written(rng.sample(reports, scanners))


CLOUD = cloud(random.Random(0), 13, 500)
LATTICE = list(product(range(2), range(2), range(3)))


test_the_plain_method_confirms_the_examples = confirmation(day19, plain)


def test_the_plain_method_faces_24_ways():
    assert len({points[0] for points in orientations([(1, 2, 3)])}) == 24


@pytest.mark.parametrize("size", [3, 10, 500, 10**20])  # In a small space, most distances collide.
def test_agrees_with_the_plain_method(size):
    rng = random.Random(size)
    for _ in range(5):
        text = chain(rng, rng.randint(2, 4), size)
        trench = parse(text)
        assert (part1(trench), part2(trench)) == plain(text), text


def test_one_scanner_has_beacons_but_no_distance():
    trench = parse(written([CLOUD + CLOUD]))
    assert part1(trench) == 13
    with pytest.raises(ValueError, match="only one scanner"):
        part2(trench)


BAD = {
    "empty": ("", "line 1"),
    "cut line": (written([CLOUD, CLOUD]) + "\n1,2", "line 30"),
    "eleven in common": (written([CLOUD[1:], CLOUD[:-1]]), "line 15: no chain"),
    "mirror image": (written([CLOUD, [(-x, y, z) for x, y, z in CLOUD]]), "no chain"),
    "symmetric": (written([LATTICE, LATTICE]), "more than one way"),
    "huge": (written([product(range(10), repeat=3)]), "too large"),
    "regular": (written([product(range(5), repeat=3), product(range(5), repeat=3)]), "too regular"),
}


@pytest.mark.parametrize(("text", "message"), BAD.values(), ids=BAD)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)


def test_fair_scanners_are_numbered_from_zero_and_stand_apart():
    text = day19.random_input(random.Random(19), 1)
    first, _ = text.split("\n\n")
    assert day19.fair_input(text)
    assert not day19.fair_input(text.replace("scanner 1", "scanner 7"))
    assert not day19.fair_input(f"{first}\n\n{first.replace('scanner 0', 'scanner 1')}")
