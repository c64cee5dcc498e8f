"""Adopting a whole repository, or the one file that `--against` names."""

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from sleigh import (
    WORKSPACE,
    App,
    Code,
    Day,
    Failed,
    InputFiles,
    LoadedDay,
    Plan,
    Puzzle,
    SiteError,
    SleighError,
    StepFailed,
    Unavailable,
    Workspace,
    days_in,
)
from sleigh.files import add_settings
from sleigh.plugins.programs.adopt.cases import (
    answers_of,
    example_cases,
    known_answers,
    other_cases,
    small_cases,
)
from sleigh.plugins.programs.adopt.learning import Learner, LearnResult
from sleigh.plugins.programs.adopt.probes import WRONG_ANSWER, Case
from sleigh.plugins.programs.adopt.recipe_file import RecipeFile
from sleigh.plugins.programs.adopt.repository import Repository, Texts
from sleigh.plugins.programs.program_adapter.recipe import Recipe
from sleigh.plugins.programs.program_adapter.sources import HEADERS, text_of
from sleigh.plugins.programs.program_days import code_of
from sleigh.plugins.programs.recipes import PLUGIN

_RECIPES = "sleigh-recipes.toml"
_NOTHING_KNOWN = "it labels no answer, and there is no example to show where its answers are"


def adopt_days(
    app: App,
    repository: Repository,
    days: Mapping[Puzzle, list[Path]],
    inputs: InputFiles | None,
    seconds: float,
    on_start: Callable[[Puzzle], None],
) -> dict[Puzzle, list[Recipe]]:
    """Learn the days and save their recipes. What has been learnt is saved even after an interruption."""
    assert app.workspace
    file, known_commands = recipe_file(app.workspace), set[object]()
    running = {day.puzzle for day in app.days() if day.plugin == PLUGIN}
    learnt: dict[Puzzle, list[Recipe]] = {}
    incomplete: dict[Puzzle, tuple[Learner, Case]] = {}
    unknown: set[Puzzle] = set()
    try:
        for puzzle, files in days.items():
            on_start(puzzle)
            learner = _learner(app, puzzle, repository.texts, files[0], seconds, known_commands)
            try:
                case = _input_case(app, puzzle, inputs)
                parts = app.calendar.parts(puzzle)
                result = learner.learn(files, parts, case, partial(other_cases, app, puzzle, case))
            except (SiteError, Unavailable) as error:
                case, result = Case("", {}), LearnResult([], {1: str(error).rstrip(".")}, None)
            learnt[puzzle] = _recipes_of(result, case, files[0])
            if not case.answers:
                unknown.add(puzzle)
            elif result.problems:
                incomplete[puzzle] = learner, case
        for puzzle, (learner, case) in incomplete.items():  # The repository's pattern is known by now.
            on_start(puzzle)
            path = repository.root / days[puzzle][0]
            day = Day(puzzle, PLUGIN, path, Code(""), examples_path=path.with_suffix(".toml"))
            examples = small_cases(app, day, case.text)
            result = learner.learn_wrong_parts(examples, file.usual_recipes(puzzle, learnt))
            learnt[puzzle] = _recipes_of(result, case, days[puzzle][0])
    finally:
        # A day that has run until now is never stopped.
        kept = {
            puzzle: recipes[0] for puzzle, recipes in learnt.items() if recipes[0].skip and puzzle in running
        }
        learnt |= file.save({puzzle: learnt[puzzle] for puzzle in learnt if puzzle not in kept}, unknown)
    for puzzle, recipe in kept.items():
        learnt[puzzle] = [
            recipe._replace(skip="", wrong=f"runs as before, but {recipe.skip.partition(';')[0]}")
        ]
    return learnt


def _input_case(app: App, puzzle: Puzzle, inputs: InputFiles | None) -> Case:
    text = inputs.read(puzzle) if inputs else app.input(puzzle)
    is_users_input = not inputs or app.site.cached_text(puzzle).strip() == text.strip()
    return Case(text, known_answers(app, puzzle, text, is_users_input=is_users_input))


def _recipes_of(result: LearnResult, case: Case, file: Path) -> list[Recipe]:
    """Return the recipes to save. A part with no known answer is not refused, but marked `borrowed`."""
    refusals = [cause for part, cause in result.problems.items() if part in case.answers]
    if result.recipes:
        is_unconfirmed = bool(result.problems) and not refusals
        return [
            recipe._replace(lacks="".join(refusals), borrowed=recipe.borrowed or is_unconfirmed)
            for recipe in result.recipes
        ]
    closest = (result.closest or Recipe(file.as_posix(), ["{file}"], folder="."))._replace(stop=False)
    cause = next(iter(refusals or result.problems.values()))
    is_unconfirmed = not refusals and cause == WRONG_ANSWER
    return [closest._replace(borrowed=True) if is_unconfirmed else closest._replace(skip=cause)]


def day_in_file(app: App, file: Path, beside: Day, text: str | None) -> Day:
    """Adopt one file, with the files beside it that it names, for the puzzle of the user's day `beside`."""
    puzzle, root, name = beside.puzzle, file.parent, Path(file.name)
    words = set(re.findall(r"[\w-]+", text_of(file).decode(errors="replace")))
    named = (path for path in root.iterdir() if path.suffix in (file.suffix, *HEADERS) and path.stem in words)
    only = list(dict.fromkeys(path.name for path in (file, *named)))
    texts = Texts(root, map(Path, only))
    recipes: list[Recipe] = []
    causes = dict.fromkeys(app.calendar.parts(puzzle), _NOTHING_KNOWN)
    for case in _cases_for_file(app, beside, text):
        learner = _learner(app, puzzle, texts, name, Plan.MANY_DAYS_SECONDS, set(), only)
        result = learner.learn([name], list(causes), case, partial(other_cases, app, puzzle, case))
        recipes += result.recipes
        causes = {part: causes[part] for part in result.problems}
        if not causes:
            break
        # The file is there to disagree with the user's day, so only an example can prove it wrong.
        is_example = any(case.text == example.input for example in app.examples(beside))
        for part, cause in result.problems.items():
            if cause != WRONG_ANSWER or (is_example and part in case.answers):
                causes[part] = cause
    cause = next(iter(causes.values()), "").partition(";")[0]
    if not recipes:
        raise SleighError(f"{name} cannot serve, as {cause}.")
    plain = [recipe._replace(lacks=cause).to_dict() for recipe in _merged(recipes)]
    python = app.workspace.python if app.workspace else None
    code = code_of("program", root, puzzle, python, only, recipes=plain, settings=())
    return Day(puzzle, file.name, Path(os.path.normpath(file)), code)


def _merged(recipes: list[Recipe]) -> list[Recipe]:
    """Return the recipes in the order of their parts, or one if they differ only in their patterns."""
    recipes = sorted(recipes, key=lambda recipe: min(recipe.answer_patterns))
    patterns = {part: pattern for recipe in recipes for part, pattern in recipe.answer_patterns.items()}
    merged = [recipe._replace(answer_patterns=patterns) for recipe in recipes]
    return merged[:1] if merged[0] == merged[-1] else recipes


def _cases_for_file(app: App, own: Day, given: str | None) -> Iterator[Case]:
    yield from example_cases(app.examples(own))
    with suppress(Unavailable):
        text = app.input(own.puzzle) if given is None else given
        known = known_answers(app, own.puzzle, text, is_users_input=given is None)
        yield Case(text, known)
        if len(known) < 2:  # An answer of the user's day shows the pattern too, if the file agrees with it.
            yield Case(text, answers_of(app, own, text) | known)
        if known:  # A label shows even a wrong answer.
            yield Case(text, {})


def _learner(
    app: App,
    puzzle: Puzzle,
    texts: Texts,
    file: Path,
    seconds: float,
    known_commands: set[object],
    only: Sequence[str] | None = None,
) -> Learner:
    code = code_of("probing", texts.root, puzzle, app.workspace.python if app.workspace else None, only)
    day = Day(puzzle, PLUGIN, texts.root / file, code)

    @contextmanager
    def load_prober() -> Iterator[LoadedDay]:
        try:
            with app.runner() as runner, runner.load(day, private=False) as prober:
                yield prober
        except StepFailed as failed:
            raise Failed(failed.failure.details) from None

    return Learner(load_prober, puzzle, texts, seconds, known_commands)


def make_workspace(root: Path) -> None:
    """Write the settings. The cache goes outside the repository, which then gains only two files."""
    settings: dict[str, object] = {"recipes": _RECIPES}
    if not Workspace.at(root):
        settings["local_cache"] = False
        if any(days_in(root / "solutions", WORKSPACE)):  # Such files are scripts, and must not be imported.
            settings["solutions"] = "sleigh_days"
    add_settings(root, "tool.sleigh", settings)


def recipe_file(workspace: Workspace) -> RecipeFile:
    return RecipeFile(workspace.root / workspace.setting("recipes", _RECIPES))


def finished_puzzles(app: App, workspace: Workspace | None) -> set[Puzzle]:
    """Return the puzzles that need no adopting: those with a finished recipe, and Sleigh's own days."""
    if not workspace:
        return set()
    own = (day for day in app.days() if day.in_workspace and day.plugin != PLUGIN)
    puzzles = {day.puzzle for day in own if not day.is_module or b"def part1(" in day.path.read_bytes()}
    return puzzles | recipe_file(workspace).finished_puzzles()
