"""Making a day of one file from anywhere, such as a friend's download. Nothing is written beside it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from sleigh import App, Day, Plan, SleighError, Unavailable
from sleigh.plugins.programs.adopt import knowledge
from sleigh.plugins.programs.adopt.adoption import learn
from sleigh.plugins.programs.adopt.causes import WRONG_ANSWER
from sleigh.plugins.programs.adopt.finding import Texts
from sleigh.plugins.programs.adopt.learning import Case
from sleigh.plugins.programs.days import day_of
from sleigh.plugins.programs.program_adapter.recipe import Recipe
from sleigh.plugins.programs.program_adapter.sources import HEADERS, text_of

_NOTHING_KNOWN = "it labels no answer, and there is no example to show where its answers stand"


def day_in_file(app: App, file: Path, beside: Day) -> Day:
    puzzle, root, name = beside.puzzle, file.parent, Path(file.name)
    words = set(re.findall(r"[\w-]+", text_of(file).decode(errors="replace")))
    named = (path for path in root.iterdir() if path.suffix in (file.suffix, *HEADERS) and path.stem in words)
    only = list(dict.fromkeys(path.name for path in (file, *named)))
    texts = Texts(root, map(Path, only))
    learnt: dict[int, Recipe] = {}
    causes = dict.fromkeys(app.calendar.parts(puzzle), _NOTHING_KNOWN)
    for case in _cases(app, beside):
        lesson = learn(app, puzzle, texts, [name], case, Plan.MANY_DAYS_SECONDS, set(), only, list(causes))
        for recipe in lesson.recipes:
            learnt |= {part: recipe._replace(places={part: place}) for part, place in recipe.places.items()}
        # To differ from the user's day is what it is there for, so only an example can show it wrong.
        is_example = any(case.text == example.input for example in app.examples(beside))
        for part, cause in lesson.problems.items():
            if cause != WRONG_ANSWER or (is_example and part in case.answers):
                causes[part] = cause
        if not (causes := {part: cause for part, cause in causes.items() if part not in learnt}):
            break
    cause = next(iter(causes.values()), "").partition(";")[0]
    if not learnt:
        raise SleighError(f"{name} cannot serve, as {cause}.")
    recipes = [recipe._replace(lacks=cause) for _, recipe in sorted(learnt.items())]
    if len(recipes) == 2 and recipes[0]._replace(places={}) == recipes[1]._replace(places={}):
        recipes = [recipes[0]._replace(places={**recipes[0].places, **recipes[1].places})]
    day = day_of(root, puzzle, recipes, app.workspace.python if app.workspace else None, only)
    return replace(day, plugin=file.name, examples_path=None, in_workspace=False)


def _cases(app: App, own: Day) -> Iterator[Case]:
    yield from knowledge.example_cases(app.examples(own))
    with suppress(Unavailable):
        text = app.input(own.puzzle)
        yield Case(text, known := knowledge.known_answers(app, own.puzzle, text, is_users_input=True))
        if len(known) < 2:  # Where the user's own day agrees with it, that shows the place just as well.
            yield Case(text, knowledge.answers_of(app, own, text) | known)
