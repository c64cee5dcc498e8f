"""Other inputs decide between the answer_patterns where an answer stood."""

import pytest

from sleigh.plugins.programs.adopt.probes import CONFLICTING_LINES, FIXED_ANSWER, PatternCheck
from sleigh.plugins.programs.program_adapter.answer_patterns import AnswerPattern

DEBUG, PLAIN = AnswerPattern("debug {answer}"), AnswerPattern("{answer}")


@pytest.mark.parametrize(
    ("runs", "outcome"),
    [
        ([("5", "5", None)], DEBUG),
        ([("5", "9", None)], CONFLICTING_LINES),
        ([("5", "5", None), ("5", "9", None)], CONFLICTING_LINES),
        ([("5", "9", None), ("5", "8", "8")], PLAIN),
        ([("5", "9", "7")], CONFLICTING_LINES),
        ([("5", "5", "5"), ("6", "8", "8")], PLAIN),
        ([(None, "9", None)], PLAIN),
        ([("300", "9", None)], PLAIN),
        ([("5", "300", None), ("5", "9", None)], CONFLICTING_LINES),
        ([("300", "300", None)], FIXED_ANSWER),
        ([(None, None, None), ("300", "300", "8")], FIXED_ANSWER),
        ([(None, None, "8")], DEBUG),
    ],
)
def test_two_lines_that_both_gave_300(runs, outcome):
    check = PatternCheck([DEBUG, PLAIN], "300", is_contested=True)
    for debug, plain, expected in runs:
        check.add_run({DEBUG: debug, PLAIN: plain}, expected)
    assert (check.objection("print(max(w))") or check.answer_patterns[0]) == outcome
