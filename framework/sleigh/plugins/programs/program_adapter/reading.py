"""Turning a run into answers: from the places that are known, else by labels, else as a doubtful guess."""

from __future__ import annotations

import re
from collections.abc import Sequence

from sleigh.adapting import Refusal, Solved

from .launching import Run
from .places import Place
from .printout import PrintedAnswer, Printout
from .recipe import Recipe


def read_answers(run: Run, recipe: Recipe, parts: Sequence[int]) -> Solved:
    """Borrowed places are other days', so a label comes before them, and what stands there is in doubt."""
    printout, is_open = Printout(), recipe.borrowed or not recipe.places
    for line in run.lines():
        printout.add(line)
    labelled = printout.labelled()
    guesses = labelled or ({} if run.code else printout.unlabelled(parts))
    found = {part: guesses[part] for part in parts if part in guesses and is_open}
    answers: dict[int, object] = {}
    for part in parts:
        place = recipe.places.get(part)
        if place and not (part in found and found[part].is_sure):
            if (value := value_at(place, run)) is not None:
                found[part] = PrintedAnswer(value, is_sure=not recipe.borrowed)
            elif not is_open:
                answers[part] = run.crash() if run.code else _not_found(place, run)
        if run.code and is_open and (part not in found or part == parts[-1]):
            answers[part] = run.crash()
    answers = {**{part: answer.text for part, answer in found.items()}, **answers}
    used = (part for part, each in labelled.items() if answers.get(part) == each.text)
    times = {part: seconds for part in used if (seconds := labelled[part].seconds) is not None}
    solved = Solved(answers, run.seconds, times)
    solved.doubts = {
        part: _doubt_about(each.text, part, run) for part, each in found.items() if not each.is_sure
    }
    return solved


def _doubt_about(answer: str, part: int, run: Run) -> str:
    """An example vouches only for an answer that stands where its own does, among lines like its own."""
    last_row, number, count, shape = answer.rpartition("\n")[2], 0, 0, ""
    for count, line in enumerate(run.lines(), 1):
        if last_row in line:
            number, shape = count, _shape(line)
    where = "the last line" if number == count else f"line {number:,} of the {count:,}"
    has_rivals = sum(_shape(line) == shape for line in run.lines()) > 2 and "\n" not in answer
    company = ", one of several like it," if has_rivals else ","
    advice = f"print it once as `Part {part}: ANSWER`; an example counts only if it prints alike"
    return f"it is {where} that the program printed{company} and may be a debug print ({advice})"


def _shape(line: str) -> str:
    return re.sub(r"-?[0-9]+", "0", line)


def value_at(place: Place, run: Run) -> str | None:
    return place.read(run.lines(place.stderr), has_ended_well=run.code == 0)


def has_all_answers(run: Run, recipe: Recipe) -> bool:
    return all(value_at(place, run) for place in recipe.places.values())


def _not_found(place: Place, run: Run) -> Refusal:
    count = sum(1 for _ in place.values(run.lines(place.stderr)))
    due = place.of or "enough"
    return Refusal(f"cannot find the answer: {count} lines are like {place.line!r}, not {due}")
