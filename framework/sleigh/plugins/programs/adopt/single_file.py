"""Making a day of one file from anywhere, such as a friend's download. Nothing is written beside it."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from sleigh import App, Code, Day, Plan, SleighError, Unavailable
from sleigh.plugins.programs.adopt import knowledge
from sleigh.plugins.programs.adopt.finding import Texts
from sleigh.plugins.programs.adopt.languages import LANGUAGES
from sleigh.plugins.programs.adopt.learning import Case, Learner, Lesson
from sleigh.plugins.programs.program_adapter.sources import HEADERS, text_of
from sleigh.plugins.programs.recipes import Recipe, day_of
from sleigh.plugins.programs.tables import ADAPTER

_SLEIGH_STYLE = re.compile(rb"^def part1\(\w", re.MULTILINE)
_RUNS_ON_IMPORT = re.compile(
    rb"^(print\(|with |for |if __name__(?!(?s:.*)sleigh\.main))|^\w.*\b(open|input)\(", re.MULTILINE
)


def day_in_file(app: App, file: Path, beside: Day) -> Day:
    if file.suffix not in LANGUAGES:
        raise SleighError(f"{file} is in no language that Sleigh knows: {', '.join(LANGUAGES)}.")
    puzzle, root, source = beside.puzzle, file.parent, text_of(file)
    python = app.workspace.python if app.workspace else None
    if _SLEIGH_STYLE.search(source) and not _RUNS_ON_IMPORT.search(source):
        return Day(
            puzzle,
            file.name,
            file,
            Code(f"{ADAPTER.name}.lone_day", ADAPTER, (root,), {"file": str(file)}, python),
        )

    words = set(re.findall(r"[\w-]+", source.decode(errors="replace")))
    named = (path for path in root.iterdir() if path.suffix in (file.suffix, *HEADERS) and path.stem in words)
    only = list(dict.fromkeys(path.name for path in (file, *named)))
    learnt: dict[int, Recipe] = {}
    with app.runner() as runner:
        learner = Learner(
            runner,
            lambda way, seconds: day_of(
                root, puzzle, [Recipe(way, {})], python, only=only, probe_seconds=seconds
            ),
            Texts(root, map(Path, only)),
            Plan.MANY_DAYS_SECONDS,
        )
        cases = knowledge.example_cases(app.examples(beside))
        with suppress(Unavailable):
            text = app.input(puzzle)
            cases.append(Case(text, knowledge.known_answers(app, runner, puzzle, text, is_users_input=True)))
        lessons: list[Lesson] = []
        for case in cases:
            if case.answers.keys() - learnt.keys() or not lessons:
                lessons.append(
                    learner.learn(puzzle, [Path(file.name)], case, knowledge.other_cases(app, puzzle, case))
                )
                learnt = {part: recipe for recipe in lessons[-1].recipes for part in recipe.places} | learnt
    if not learnt and (not lessons or any(lesson.problems for lesson in lessons)):
        problem = next(
            (cause for lesson in lessons for cause in lesson.problems.values()), "there is no input to try"
        )
        raise SleighError(f"{file.name} cannot serve, as {problem.partition(';')[0]}.")
    way = next(iter(learnt.values())).way if learnt else lessons[0].closest
    assert way
    recipe = Recipe(way, {part: recipe.places[part] for part, recipe in learnt.items()}, borrowed=True)
    day = day_of(root, puzzle, [recipe], python, only=only)
    return replace(day, plugin=file.name, examples_path=None, in_workspace=False)
