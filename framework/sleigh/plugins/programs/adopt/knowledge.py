"""The inputs to learn on, and what is known of their answers. None of these answers is ever shown."""

from collections.abc import Iterator
from contextlib import suppress

from sleigh import PARTS, App, Day, Example, Puzzle, SiteError, StepFailed, Unavailable
from sleigh.adapting import random_input
from sleigh.files import clean
from sleigh.plugins.programs.adopt.learning import Case

_REFERENCE_SECONDS = 60


def known_answers(app: App, puzzle: Puzzle, text: str, *, is_users_input: bool) -> dict[int, str]:
    """Return the accepted answers, else the reference's. The site is asked if that leaves a part open."""
    answers = answers_of(app, app.reference_day(puzzle), text)
    if is_users_input:
        if len(answers | app.answers(puzzle)) < len(app.calendar.parts(puzzle)):
            with suppress(SiteError, Unavailable):
                app.site.page(puzzle, refresh=True)
        answers |= app.answers(puzzle)
    return answers


def answers_of(app: App, day: Day | None, text: str) -> dict[int, str]:
    with app.runner() as runner:
        outcomes = runner.solve(day, text, PARTS, _REFERENCE_SECONDS) if day else []
    return {each.part: each.answer for each in outcomes if each.answer}


def example_cases(examples: list[Example]) -> list[Case]:
    """An old program knows nothing of parameters. The example with the most answers and text comes first."""
    cases = (Case(each.input, each.answers) for each in examples if not (each.params or each.muted))
    return sorted(cases, key=lambda case: (len(case.answers), len(case.text)), reverse=True)


def other_cases(app: App, puzzle: Puzzle, case: Case) -> Iterator[Case]:
    """Yield inputs on which the answers should differ. The program may be unable to take any of them."""
    reference = app.reference_day(puzzle)
    yield from example_cases(app.examples(reference))[:2] if reference else []
    separator = next((each for each in ("\n\n", "\n", ",", " ") if case.text.count(each) > 1), "")
    pieces = case.text.split(separator) if separator else list(case.text)
    half = len(pieces) // 2
    for kept in (pieces[:half], pieces[half:], pieces[:-1], pieces[1:], pieces[::-1]):
        if kept and kept != pieces:
            yield Case(separator.join(kept), {})
    generated = []
    if reference:
        with suppress(StepFailed), app.runner() as runner, runner.load(reference) as loaded:
            for size in (5, 50):
                generated.append(clean(loaded.call(random_input, size, size, {}, limit=_REFERENCE_SECONDS)))
    yield from (Case(text, answers_of(app, reference, text)) for text in generated)
