from itertools import product
from random import Random

from sleigh.toolkit import manhattan
from sleigh_solutions.y2022.day15 import Sensor, unseen_points


def test_the_boxes_hold_exactly_the_unseen_points():
    random = Random(0)
    for _ in range(100):
        limit = random.randint(0, 8)
        reaches = [(random.randint(-2, 10), random.randint(-2, 10), random.randint(1, 5)) for _ in range(4)]
        sensors = [Sensor(x, y, radius, beacon=(x + radius, y)) for x, y, radius in reaches]
        assert sorted(unseen_points(sensors, limit)) == [
            point
            for point in product(range(limit + 1), repeat=2)
            if all(manhattan(point, (x, y)) > radius for x, y, radius in reaches)
        ]
