"""Inputs that break a promise of the real ones."""

from importlib import import_module

import pytest

from days.bundled import call

REPORT = "20\n2000\n100\n300\n1620"
LOOP = "acc +2\njmp -1\n"

# Under each fault: the day, its parameters, a fair input, and one with that fault.
PROMISES = {
    "half of 2020": (1, {}, REPORT, REPORT + "\n1010"),
    "a sum with an entry twice": (1, {}, REPORT, REPORT + "\n1980"),
    "work in the last instruction": (8, {}, LOOP + "jmp +1", LOOP + "acc +1"),
    "the invalid number last": (9, {"preamble": 2}, "1\n2\n3\n6\n9", "1\n2\n3\n6"),
    "a first difference of 3": (10, {}, "1\n4", "3\n4"),
    "no 0": (15, {}, "4,0", "4,7"),
    "no active cube": (17, {}, "...\n###\n...", "...\n...\n..."),
    "no black tile": (24, {}, "e\nw", "e\nnese"),
}


@pytest.mark.parametrize(("day", "params", "fair", "unfair"), PROMISES.values(), ids=PROMISES)
def test_an_input_that_breaks_a_promise_is_unfair(day, params, fair, unfair):
    fair_input = import_module(f"sleigh_solutions.y2020.day{day:02}").fair_input
    assert call(fair_input, fair, params)
    assert not call(fair_input, unfair, params)
