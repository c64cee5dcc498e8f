"""Other inputs decide between the places where an answer stood."""

import pytest

from sleigh.plugins.programs.adopt.causes import FIXED_ANSWER, TWO_PLACES
from sleigh.plugins.programs.adopt.hearing import Hearing
from sleigh.plugins.programs.program_adapter.places import Place

DEBUG, PLAIN = Place("debug {answer}"), Place("{answer}")


@pytest.mark.parametrize(
    ("runs", "outcome"),
    [
        ([("5", "5", None)], DEBUG),
        ([("5", "9", None)], TWO_PLACES),
        ([("5", "5", None), ("5", "9", None)], TWO_PLACES),
        ([("5", "9", None), ("5", "8", "8")], PLAIN),
        ([("5", "9", "7")], TWO_PLACES),
        ([("5", "5", "5"), ("6", "8", "8")], PLAIN),
        ([(None, "9", None)], PLAIN),
        ([("300", "9", None)], PLAIN),
        ([("5", "300", None), ("5", "9", None)], TWO_PLACES),
        ([("300", "300", None)], FIXED_ANSWER),
        ([(None, None, None), ("300", "300", "8")], FIXED_ANSWER),
        ([(None, None, "8")], DEBUG),
    ],
)
def test_two_lines_that_both_gave_300(runs, outcome):
    hearing = Hearing([DEBUG, PLAIN], "300", is_contested=True)
    for debug, plain, expected in runs:
        hearing.hear({DEBUG: debug, PLAIN: plain}, expected)
    assert (hearing.objection("print(max(w))") or hearing.places[0]) == outcome
