"""Inputs that break a promise of the real ones."""

from importlib import import_module

import pytest

from days.bundled import call


@pytest.mark.parametrize(
    ("day", "part", "fair", "unfair"),
    [
        (3, 1, "12.\n.*.\n..3", "12..\n.*..\n..3."),
        (7, 1, "22345 1\n2234J 2", "22345 1\n2234J 1"),
        (11, 1, "#..\n...\n..#", "#..\n.#.\n..#"),
        (14, 1, ".#\nO.", ".#.\nO.."),
        (16, 1, ".|\n./", ".|.\n./."),
        (17, 2, "\n".join(["12345"] * 5), "\n".join(["1234"] * 4)),
        (24, 1, "4, 4, 1 @ 1, 1, 1\n6, 7, 1 @ 2, 2, 1", "4, 4, 1 @ 1, 1, 1\n6, 6, 1 @ 2, 2, 1"),
    ],
    ids=lambda value: str(value)[:8],
)
def test_an_input_that_breaks_a_promise_is_unfair(day, part, fair, unfair):
    fair_input = import_module(f"sleigh_solutions.y2023.day{day:02}").fair_input
    assert call(fair_input, fair, {"part": part})
    assert not call(fair_input, unfair, {"part": part})
