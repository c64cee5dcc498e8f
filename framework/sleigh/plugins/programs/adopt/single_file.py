"""Making a day of one file from anywhere, such as a friend's download. Nothing is written beside it."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from sleigh import App, Day, Plan, SleighError, Unavailable
from sleigh.plugins.programs.adopt import knowledge
from sleigh.plugins.programs.adopt.adoption import learn
from sleigh.plugins.programs.adopt.finding import Texts
from sleigh.plugins.programs.adopt.learning import Case
from sleigh.plugins.programs.days import day_of
from sleigh.plugins.programs.program_adapter.recipe import Recipe
from sleigh.plugins.programs.program_adapter.sources import HEADERS, text_of


def day_in_file(app: App, file: Path, beside: Day) -> Day:
    puzzle, root = beside.puzzle, file.parent
    words = set(re.findall(r"[\w-]+", text_of(file).decode(errors="replace")))
    named = (path for path in root.iterdir() if path.suffix in (file.suffix, *HEADERS) and path.stem in words)
    only = list(dict.fromkeys(path.name for path in (file, *named)))
    cases = knowledge.example_cases(app.examples(beside))
    with suppress(Unavailable):
        text = app.input(puzzle)
        cases.append(Case(text, known := knowledge.known_answers(app, puzzle, text, is_users_input=True)))
        # Where the user's own day agrees with it, that shows the place just as well.
        cases += [] if len(known) == 2 else [Case(text, knowledge.answers_of(app, beside, text) | known)]
    learnt: dict[int, Recipe] = {}
    problems = dict.fromkeys(
        knowledge.parts_of(app, puzzle), "there is neither an example nor an input to try it on"
    )
    for case in cases:
        if open_parts := [part for part in problems if part not in learnt]:
            lesson = learn(
                app,
                puzzle,
                Texts(root, map(Path, only)),
                [Path(file.name)],
                case,
                Plan.MANY_DAYS_SECONDS,
                set(),
                only,
                open_parts,
            )
            learnt |= {
                part: recipe._replace(places={part: place})
                for recipe in lesson.recipes
                for part, place in recipe.places.items()
            }
            problems |= {
                part: cause
                for part, cause in lesson.problems.items()
                if part in case.answers or case is cases[0]
            }
    causes = [cause.partition(";")[0] for part, cause in problems.items() if part not in learnt]
    if not learnt:
        raise SleighError(
            f"{file.name} cannot serve, as {causes[0]}. An example in {beside.path.stem}.toml would teach Sleigh where its answers stand."
        )
    recipes = [recipe._replace(lacks="".join(causes)) for _, recipe in sorted(learnt.items())]
    if len(recipes) == 2 and recipes[0]._replace(places={}) == recipes[1]._replace(places={}):
        recipes = [recipes[0]._replace(places={**recipes[0].places, **recipes[1].places})]
    day = day_of(root, puzzle, recipes, app.workspace.python if app.workspace else None, only)
    return replace(day, plugin=file.name, examples_path=None, in_workspace=False)
