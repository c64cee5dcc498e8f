"""Inputs that break a promise of the real ones."""

from importlib import import_module

import pytest

from days.bundled import call

SENSOR = "Sensor at x={}, y={}: closest beacon is at x={}, y={}"
ON_ROW = SENSOR.format(0, 1, 2, 0)
CORNERS = "\n".join(SENSOR.format(x, y, x + (3 if x else -3), y) for x in (0, 4) for y in (0, 4))
LISTING = "$ cd /\n$ ls\ndir a\n$ cd a\n$ ls"

# Under each fault: the day, its parameters, a fair input, and one with that fault.
PROMISES = {
    "leaders who tie": (1, {}, "1\n\n2\n\n3", "1\n\n3\n\n3"),
    "an empty directory": (7, {}, LISTING + "\n5 f", LISTING),
    "no beacon in the row": (15, {"part": 1, "row": 0}, ON_ROW, SENSOR.format(0, 1, 1, 3)),
    "two stretches": (15, {"part": 1, "row": 0}, ON_ROW, f"{ON_ROW}\n{SENSOR.format(20, 1, 20, 4)}"),
    "a gap in the corner": (15, {"part": 2, "limit": 4}, CORNERS, SENSOR.format(0, 0, -7, 0)),
    "elves at rest": (23, {"rounds": 1}, "##\n..", "#.\n.."),
}


@pytest.mark.parametrize(("day", "params", "fair", "unfair"), PROMISES.values(), ids=PROMISES)
def test_an_input_that_breaks_a_promise_is_unfair(day, params, fair, unfair):
    fair_input = import_module(f"sleigh_solutions.y2022.day{day:02}").fair_input
    assert call(fair_input, fair, params)
    assert not call(fair_input, unfair, params)
