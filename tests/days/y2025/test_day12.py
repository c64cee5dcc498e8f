import pytest

from sleigh_solutions.y2025 import day12

CUP = "0:\n#.#\n#.#\n###\n\n"


@pytest.mark.parametrize(("region", "fits"), [("4x4: 2", 1), ("5x3: 2", 0), ("2x9: 1", 0)])
def test_a_region_that_area_does_not_settle_is_searched(region, fits):
    assert day12.part1(day12.parse(CUP + region)) == fits


def test_a_search_that_grows_too_large_is_refused(monkeypatch):
    monkeypatch.setattr(day12, "MOST_CHOICES", 1000)
    with pytest.raises(ValueError, match="too large to search"):
        day12.part1(day12.parse(CUP + "30x30: 101"))
