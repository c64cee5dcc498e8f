"""Inputs that the bundled days must tell apart. Each year lists its own in `inputs.py`."""

from importlib import import_module
from pathlib import Path

import pytest

from days.bundled import answer, call


def each(table):
    years = sorted(file.parent.name for file in Path(__file__).parent.glob("y*/inputs.py"))
    rows = [
        (year, *row) for year in years for row in getattr(import_module(f"days.{year}.inputs"), table, [])
    ]
    cases = [(import_module(f"sleigh_solutions.{year}.day{day:02}"), rest) for year, day, *rest in rows]
    return pytest.mark.parametrize(("day", "row"), cases, ids=[f"{year}-{day}" for year, day, *_ in rows])


@each("PROMISES")
def test_an_input_that_breaks_a_promise_is_unfair(day, row):
    fair, unfair, params = row
    assert call(day.fair_input, fair, params)
    assert [fault for fault, text in unfair.items() if call(day.fair_input, text, params)] == []


@each("UNANSWERABLE")
def test_an_input_without_an_answer_is_refused(day, row):
    part, text, message = row
    with pytest.raises(ValueError, match=message):
        answer(day, part, text)
