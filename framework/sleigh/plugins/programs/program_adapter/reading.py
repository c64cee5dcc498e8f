"""Turning a run into answers: from the places that are known, else by labels, else as a doubtful guess."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from sleigh.adapting import Refusal, Solved

from .launching import Run
from .places import Place
from .printout import Answer, Printout


def read_answers(run: Run, places: Mapping[int, Mapping[str, Any]], *, are_borrowed: bool = False) -> Solved:
    """Borrowed places are another day's, so where they do not fit, the usual rules are tried."""
    found = guess_answers(run) if are_borrowed or not places else {}
    answers: dict[int, object] = {}
    for part, fields in places.items():
        place = Place(**fields)
        value = place.read(run.err if place.stderr else run.out, has_ended_well=run.code == 0)
        if value is not None and not (part in found and found[part].is_sure):
            found[part] = Answer(value, is_sure=True)
        elif not are_borrowed:
            answers[part] = run.crash() if run.code else _not_found(place, run)
    answers.update({part: answer.text for part, answer in found.items()})
    if run.code and (are_borrowed or not places):
        answers = {1: answers.get(1, run.crash()), 2: run.crash()}
    return Solved(answers, run.seconds, frozenset(part for part in found if not found[part].is_sure))


def guess_answers(run: Run) -> dict[int, Answer]:
    printout = Printout()
    for line in run.out:
        printout.add(line)
    return printout.labelled() or ({} if run.code else printout.unlabelled())


def _not_found(place: Place, run: Run) -> Refusal:
    count = len(place.values(run.err if place.stderr else run.out))
    return Refusal(
        f"cannot find the answer: {count} lines are like {place.line!r}, not {place.of or 'enough'}"
    )
