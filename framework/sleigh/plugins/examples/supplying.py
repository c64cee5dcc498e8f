"""`aoc examples --more`: examples from the reference day, for parts to which the page gives none."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from sleigh import App, Day, Example, SleighError, StepFailed
from sleigh.adapting import is_fair

_SECONDS = 15


def more_examples(app: App, day: Day, parts: Sequence[int]) -> Iterator[tuple[Example, str]]:
    """Yield an example for each of the parts that has none, with where it comes from."""
    if not (reference := app.reference_day(day.puzzle)):
        raise SleighError(f"There is no reference day for {day.puzzle}, so the page is all that there is.")
    stored = app.examples(day)
    for part in parts:
        if any(part in each.answers and part not in each.muted for each in stored):
            continue
        own = [each for each in app.examples(reference) if part in each.answers]
        if example := _answered_anew(app, reference, stored, part):
            yield example, "The answer is the reference day's, to the example of part 1."
        elif example := min(own, key=lambda each: len(each.params), default=None):
            example = replace(example, answers={part: example.answers[part]}, needs=tuple(example.params))
            yield example, "This is one of the reference day's own examples."


def _answered_anew(app: App, reference: Day, stored: Sequence[Example], part: int) -> Example | None:
    """Only a day that knows the puzzle's promises can say that an input suits another part."""
    real = (app.site.cached_input(reference.puzzle) or b"").decode(errors="replace").split()
    for example in stored:
        if part in example.answers or example.params or example.muted or example.input.split() == real:
            continue
        with suppress(StepFailed), app.runner() as runner, runner.load(reference) as loaded:
            if loaded.has("fair_input") and loaded.call(
                is_fair, example.input, loaded.params_for("fair_input", {"part": part}), limit=_SECONDS
            ):
                [outcome] = loaded.solve(example.input, [part], _SECONDS)
                if outcome.answer not in (None, "0"):
                    return Example(example.input, {part: str(outcome.answer)})
    return None
