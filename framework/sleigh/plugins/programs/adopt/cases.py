"""The inputs on which `adopt` tries a day, with the answers that are known. None of those is ever shown."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from sleigh import PARTS, App, Day, Example, Puzzle, SiteError, SleighError, StepFailed, Unavailable
from sleigh.adapting import random_input
from sleigh.files import clean
from sleigh.plugins.programs.adopt.probes import Case

_REFERENCE_SECONDS, _SMALL_SECONDS = 60, 5


def known_answers(app: App, puzzle: Puzzle, text: str, *, is_users_input: bool) -> dict[int, str]:
    """Return the accepted answers, else the reference's. The site is asked if a part has neither."""
    answers = answers_of(app, app.reference_day(puzzle), text)
    if is_users_input:
        if len(answers | app.answers(puzzle)) < len(app.calendar.parts(puzzle)):
            with suppress(SiteError, Unavailable):
                app.site.page(puzzle, refresh=True)
        answers |= app.answers(puzzle)
    return answers


def answers_of(app: App, day: Day | None, text: str, seconds: float = _REFERENCE_SECONDS) -> dict[int, str]:
    with app.runner() as runner:
        outcomes = runner.solve(day, text, PARTS, seconds) if day else []
    return {each.part: each.answer for each in outcomes if each.answer}


def example_cases(examples: list[Example]) -> list[Case]:
    """Return the examples that need no parameters, those with the most answers and text first."""
    cases = (Case(each.input, each.answers) for each in examples if not (each.params or each.muted))
    return sorted(cases, key=lambda case: (len(case.answers), len(case.text)), reverse=True)


def other_cases(app: App, puzzle: Puzzle, case: Case) -> Iterator[Case]:
    """Yield inputs on which the answers should differ. The program may be unable to take any of them."""
    reference = app.reference_day(puzzle)
    yield from example_cases(app.examples(reference))[:2] if reference else []
    yield from (Case(piece, {}) for piece in _pieces_of(case.text))
    yield from (Case(text, answers_of(app, reference, text)) for text in _generated(app, reference, (5, 50)))


def small_cases(app: App, day: Day, text: str) -> list[Case]:
    """Return inputs on which a program that is wrong on `text` may be right, such as the examples."""
    examples = app.examples(day)
    with suppress(SleighError):
        if app.site.token:
            examples += app.page_examples(app.site.page(day.puzzle).html, day.puzzle)
    cases = example_cases(examples)[:2]
    if reference := app.reference_day(day.puzzle):
        cases += example_cases(app.examples(reference))[:2]
        texts = [*_pieces_of(text)[:2], *_generated(app, reference, (4, 8, 16, 32, 64))]
        answers = (answers_of(app, reference, each, _SMALL_SECONDS) for each in texts)
        cases += [Case(*pair, is_made_up=True) for pair in zip(texts, answers, strict=True)]
    return [case.without_ties() for case in cases]


def _pieces_of(text: str) -> list[str]:
    separator = next((each for each in ("\n\n", "\n", ",", " ") if text.count(each) > 1), "")
    items = text.split(separator) if separator else list(text)
    half = len(items) // 2
    pieces = items[:half], items[half:], items[:-1], items[1:], items[::-1]
    return [separator.join(piece) for piece in pieces if piece and piece != items]


def _generated(app: App, reference: Day | None, sizes: Sequence[int]) -> list[str]:
    if reference:
        with suppress(StepFailed), app.runner() as runner, runner.load(reference) as loaded:
            return [clean(loaded.call(random_input, size, size, {}, limit=_SMALL_SECONDS)) for size in sizes]
    return []
