"""`aoc examples --more`: examples from the reference day, for parts to which the page gives none."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from sleigh import App, Day, Example, LoadedDay, SleighError, StepFailed
from sleigh.adapting import is_fair

_SECONDS = 15


def more_examples(app: App, day: Day, parts: Sequence[int]) -> Iterator[tuple[Example, str]]:
    """Yield an example for each of the parts that has none, with where it comes from."""
    if not (reference := app.reference_day(day.puzzle)):
        raise SleighError(f"There is no reference day for {day.puzzle}, so the page is all that there is.")
    stored, real = app.examples(day), app.site.cached_text(day.puzzle)
    lacking = [p for p in parts if not any(p in each.answers and p not in each.muted for each in stored)]
    with app.runner() as runner, runner.load(reference) as loaded:
        for part in lacking:
            firsts = (each.input for each in stored if 1 in each.answers and not (each.params or each.muted))
            fair = (text for text in firsts if part == 2 and _is_fair(loaded, Example(text, {}), part))
            text = next(fair, "")
            answer = _answer(loaded, text, part) if text else None
            if answer is not None and answer != "0" and not (real and answer == _answer(loaded, real, part)):
                origin = "The answer is the reference day's, to the example of part 1."
                yield Example(text, {part: answer}), origin
            elif own := [each for each in app.examples(reference) if part in each.answers]:
                best = min(own, key=lambda each: (not _is_fair(loaded, each, part), len(each.params)))
                example = replace(best, answers={part: best.answers[part]}, needs=tuple(best.params))
                yield example, "This is one of the reference day's own examples."


def _is_fair(reference: LoadedDay, example: Example, part: int) -> bool:
    """Only a day that knows the puzzle's promises can say that an input suits a part."""
    with suppress(StepFailed):
        given = reference.params_for("fair_input", {**example.params, "part": part})
        return reference.has("fair_input") and reference.call(is_fair, example.input, given, limit=_SECONDS)
    return False


def _answer(reference: LoadedDay, text: str, part: int) -> str | None:
    [outcome] = reference.solve(text, [part], _SECONDS)
    return outcome.answer
