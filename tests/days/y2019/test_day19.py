from itertools import count, product

import pytest

from sleigh_solutions.y2019 import day19

BEAMS = {
    "steep": lambda x, y: y <= 30 * x <= 4 * y,
    "shallow": lambda x, y: 6 * y <= x <= 19 * y,
    "thin": lambda x, y: 61 * y <= 100 * x <= 66 * y,
    "along an axis": lambda x, y: 3 * x <= y,
    "irrational": lambda x, y: abs(7 * x * x - 3 * y * y) <= 2 * x * y,
}


@pytest.fixture(autouse=True)
def functions_for_programs(monkeypatch):
    monkeypatch.setattr(day19, "is_pulled", lambda beam, x, y: beam(x, y))


@pytest.mark.parametrize("beam", BEAMS.values(), ids=BEAMS)
def test_any_slope(beam):
    assert day19.part1(beam) == sum(beam(x, y) for x, y in product(range(50), repeat=2))
    outwards = ((x, reach - x) for reach in count() for x in range(reach + 1))
    square = list(product(range(3), repeat=2))
    x, y = next((x, y) for x, y in outwards if all(beam(x + dx, y + dy) for dx, dy in square))
    assert day19.part2(beam, ship=3) == 10000 * x + y


def test_a_beam_that_is_no_wedge_is_refused():
    with pytest.raises(ValueError, match="not a wedge"):
        day19.part1(lambda x, y: abs(x - y) < 4)
