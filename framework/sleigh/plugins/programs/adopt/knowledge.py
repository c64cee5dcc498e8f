"""The inputs to learn on, and what is known of their answers. None of these answers is ever shown."""

from contextlib import suppress

from sleigh import PARTS, REFERENCE, App, Day, Example, Puzzle, Runner, SiteError, StepFailed, Unavailable
from sleigh.plugins.programs.adopt.learning import Case

_REFERENCE_SECONDS = 60


def parts_of(app: App, puzzle: Puzzle) -> tuple[int, ...]:
    return PARTS[:1] if app.calendar.is_last(puzzle) else PARTS


def known_answers(
    app: App, runner: Runner, puzzle: Puzzle, text: str, *, is_users_input: bool
) -> dict[int, str]:
    """Return the accepted answers, else the reference's.

    The site is asked only if that leaves a part open.
    """
    answers = {}
    if reference := _reference(app, puzzle):
        with suppress(StepFailed), runner.load(reference) as loaded:
            outcomes = loaded.solve(text, PARTS, _REFERENCE_SECONDS)
            answers = {outcome.part: outcome.answer for outcome in outcomes if outcome.answer}
    if is_users_input:
        if len(answers | app.answers(puzzle)) < len(parts_of(app, puzzle)):
            with suppress(SiteError, Unavailable):
                app.site.page(puzzle, refresh=True)
        answers |= app.answers(puzzle)
    return answers


def example_cases(examples: list[Example]) -> list[Case]:
    """An old program knows nothing of parameters. The example with the most answers and text comes first."""
    cases = (Case(example.input, example.answers) for example in examples if not example.params)
    return sorted(cases, key=lambda case: (len(case.answers), len(case.text)), reverse=True)


def other_cases(app: App, puzzle: Puzzle, case: Case) -> list[Case]:
    """Return inputs on which the answers should differ. A half may be no valid input, which does as well."""
    reference = _reference(app, puzzle)
    examples = example_cases(app.examples(reference)) if reference else []
    separator = "\n" if "\n" in case.text else "," if "," in case.text else ""
    pieces = case.text.split(separator) if separator else list(case.text)
    halves = pieces[: len(pieces) // 2], pieces[len(pieces) // 2 :]
    others = [*examples[:1], *(Case(separator.join(half), {}) for half in halves)]
    return [other for other in others if other.text != case.text]


def _reference(app: App, puzzle: Puzzle) -> Day | None:
    days = (day for day in app.days(puzzle.year) if day.puzzle == puzzle and day.author == REFERENCE)
    return next(days, None)
