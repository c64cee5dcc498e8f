"""Adopting a whole repository, or the one file that `--against` names.

Each day is learnt on inputs whose answers are known. None of those answers is ever shown.
"""

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from sleigh import (
    PARTS,
    WORKSPACE,
    App,
    Day,
    Example,
    Failed,
    InputFiles,
    Plan,
    Puzzle,
    SiteError,
    SleighError,
    StepFailed,
    Unavailable,
    Workspace,
    days_in,
)
from sleigh.adapting import random_input
from sleigh.files import add_settings, clean
from sleigh.plugins.programs.adopt.learning import Case, Learner, LearnResult
from sleigh.plugins.programs.adopt.probes import WRONG_ANSWER
from sleigh.plugins.programs.adopt.recipe_file import RecipeFile
from sleigh.plugins.programs.adopt.repository import Repository, Texts
from sleigh.plugins.programs.program_adapter.recipe import Recipe
from sleigh.plugins.programs.program_adapter.sources import HEADERS, text_of
from sleigh.plugins.programs.program_days import code_of
from sleigh.plugins.programs.recipes import PLUGIN

_RECIPES = "sleigh-recipes.toml"
_NOTHING_KNOWN = "it labels no answer, and there is no example to show where its answers are"
_REFERENCE_SECONDS = 60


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
    learnt: dict[Puzzle, list[Recipe]] = {}
    unknown: set[Puzzle] = set()
    known_commands: set[object] = set()
    try:
        for puzzle, files in days.items():
            on_start(puzzle)
            try:
                case = _input_case(app, puzzle, inputs)
                result = _learn(app, puzzle, repository.texts, files, case, seconds, known_commands)
            except (SiteError, Unavailable) as error:
                case, result = Case("", {}), LearnResult([], {1: str(error).rstrip(".")}, None)
            learnt[puzzle] = _recipes_of(result, case, files[0])
            if not case.answers:
                unknown.add(puzzle)
    finally:
        learnt = recipe_file(app.workspace).save(learnt, unknown)
    return learnt


def _input_case(app: App, puzzle: Puzzle, inputs: InputFiles | None) -> Case:
    text = inputs.read(puzzle) if inputs else app.input(puzzle)
    is_users_input = not inputs or app.site.cached_text(puzzle).strip() == text.strip()
    return Case(text, _known_answers(app, puzzle, text, is_users_input=is_users_input))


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


def day_in_file(app: App, file: Path, beside: Day) -> Day:
    """Adopt one file, with the files beside it that it names, for the puzzle of the user's day `beside`."""
    puzzle, root, name = beside.puzzle, file.parent, Path(file.name)
    words = set(re.findall(r"[\w-]+", text_of(file).decode(errors="replace")))
    named = (path for path in root.iterdir() if path.suffix in (file.suffix, *HEADERS) and path.stem in words)
    only = list(dict.fromkeys(path.name for path in (file, *named)))
    texts = Texts(root, map(Path, only))
    recipes: list[Recipe] = []
    causes = dict.fromkeys(app.calendar.parts(puzzle), _NOTHING_KNOWN)
    for case in _cases_for_file(app, beside):
        result = _learn(app, puzzle, texts, [name], case, Plan.MANY_DAYS_SECONDS, set(), only, list(causes))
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


def _cases_for_file(app: App, own: Day) -> Iterator[Case]:
    yield from _example_cases(app.examples(own))
    with suppress(Unavailable):
        text = app.input(own.puzzle)
        known = _known_answers(app, own.puzzle, text, is_users_input=True)
        yield Case(text, known)
        if len(known) < 2:  # An answer of the user's day shows the pattern too, if the file agrees with it.
            yield Case(text, _answers_of(app, own, text) | known)


def _learn(
    app: App,
    puzzle: Puzzle,
    texts: Texts,
    files: Sequence[Path],
    case: Case,
    seconds: float,
    known_commands: set[object],
    only: Sequence[str] | None = None,
    parts: Sequence[int] = (),
) -> LearnResult:
    code = code_of("probing", texts.root, puzzle, app.workspace.python if app.workspace else None, only)
    day = Day(puzzle, PLUGIN, texts.root / files[0], code)
    try:
        with app.runner() as runner, runner.load(day, private=False) as prober:
            others = partial(_other_cases, app, puzzle, case)
            learner = Learner(prober, puzzle, texts, seconds, known_commands)
            return learner.learn(files, parts or app.calendar.parts(puzzle), case, others)
    except StepFailed as failed:
        raise Failed(failed.failure.details) from None


def _known_answers(app: App, puzzle: Puzzle, text: str, *, is_users_input: bool) -> dict[int, str]:
    """Return the accepted answers, else the reference's. The site is asked if a part has neither."""
    answers = _answers_of(app, app.reference_day(puzzle), text)
    if is_users_input:
        if len(answers | app.answers(puzzle)) < len(app.calendar.parts(puzzle)):
            with suppress(SiteError, Unavailable):
                app.site.page(puzzle, refresh=True)
        answers |= app.answers(puzzle)
    return answers


def _answers_of(app: App, day: Day | None, text: str) -> dict[int, str]:
    with app.runner() as runner:
        outcomes = runner.solve(day, text, PARTS, _REFERENCE_SECONDS) if day else []
    return {each.part: each.answer for each in outcomes if each.answer}


def _example_cases(examples: list[Example]) -> list[Case]:
    """Return the examples that need no parameters, those with the most answers and text first."""
    cases = (Case(each.input, each.answers) for each in examples if not (each.params or each.muted))
    return sorted(cases, key=lambda case: (len(case.answers), len(case.text)), reverse=True)


def _other_cases(app: App, puzzle: Puzzle, case: Case) -> Iterator[Case]:
    """Yield inputs on which the answers should differ. The program may be unable to take any of them."""
    reference = app.reference_day(puzzle)
    yield from _example_cases(app.examples(reference))[:2] if reference else []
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
    yield from (Case(text, _answers_of(app, reference, text)) for text in generated)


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
