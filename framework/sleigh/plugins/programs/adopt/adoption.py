"""Adopting a repository's days: learning each, and writing down what they share and where they differ."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from sleigh import (
    WORKSPACE,
    App,
    Day,
    Failed,
    InputFiles,
    Puzzle,
    SiteError,
    StepFailed,
    Unavailable,
    Workspace,
    days_in,
)
from sleigh.files import add_settings
from sleigh.plugins.programs.adopt import knowledge
from sleigh.plugins.programs.adopt.causes import WRONG_ANSWER
from sleigh.plugins.programs.adopt.finding import Repository, Texts
from sleigh.plugins.programs.adopt.learning import Case, Learner, Lesson
from sleigh.plugins.programs.adopt.writing import RecipeFile
from sleigh.plugins.programs.days import code_of
from sleigh.plugins.programs.program_adapter.recipe import Recipe
from sleigh.plugins.programs.recipes import PLUGIN

RECIPES = "sleigh-recipes.toml"


def make_workspace(root: Path) -> None:
    """The cache goes to the user's own folder, so that the repository gains nothing but the two files."""
    settings: dict[str, object] = {"recipes": RECIPES}
    if not Workspace.at(root):
        settings["local_cache"] = False
        if any(days_in(root / "solutions", WORKSPACE)):  # Such files are scripts, and must not be imported.
            settings["solutions"] = "sleigh_days"
    add_settings(root, "tool.sleigh", settings)


def recipe_file(workspace: Workspace) -> RecipeFile:
    return RecipeFile(workspace.root / workspace.setting("recipes", RECIPES))


def settled(app: App, workspace: Workspace | None) -> set[Puzzle]:
    """Return the puzzles that need no adopting: those with a finished recipe, and Sleigh's own days."""
    if not workspace:
        return set()
    own = (day for day in app.days() if day.in_workspace and day.plugin != PLUGIN)
    puzzles = {day.puzzle for day in own if not day.is_module or b"def part1(" in day.path.read_bytes()}
    return puzzles | recipe_file(workspace).settled()


def learn(
    app: App,
    puzzle: Puzzle,
    texts: Texts,
    files: Sequence[Path],
    case: Case,
    seconds: float,
    habits: set[object],
    only: Sequence[str] | None = None,
    parts: Sequence[int] = (),
) -> Lesson:
    code = code_of("probing", texts.root, puzzle, app.workspace.python if app.workspace else None, only)
    day = Day(puzzle, PLUGIN, texts.root / files[0], code)
    try:
        with app.runner() as runner, runner.load(day, private=False) as prober:
            others = partial(knowledge.other_cases, app, puzzle, case)
            learner = Learner(prober, puzzle, texts, seconds, habits)
            return learner.learn(files, parts or app.calendar.parts(puzzle), case, others)
    except StepFailed as failed:
        raise Failed(failed.failure.details) from None


def adopt_days(
    app: App,
    repository: Repository,
    days: Mapping[Puzzle, list[Path]],
    inputs: InputFiles | None,
    seconds: float,
    on_start: Callable[[Puzzle], None],
) -> dict[Puzzle, list[Recipe]]:
    """What has been learnt is written down even if the work is interrupted."""
    assert app.workspace
    learnt: dict[Puzzle, list[Recipe]] = {}
    unknown: set[Puzzle] = set()
    habits: set[object] = set()
    try:
        for puzzle, files in days.items():
            on_start(puzzle)
            try:
                case = _case(app, puzzle, inputs)
                lesson = learn(app, puzzle, repository.texts, files, case, seconds, habits)
            except (SiteError, Unavailable) as error:
                case, lesson = Case("", {}), Lesson([], {1: str(error).rstrip(".")}, None)
            learnt[puzzle] = _recipes_of(lesson, case, files[0])
            unknown |= set() if case.answers else {puzzle}
    finally:
        learnt = recipe_file(app.workspace).put(learnt, unknown)
    return learnt


def _case(app: App, puzzle: Puzzle, inputs: InputFiles | None) -> Case:
    text = inputs.read(puzzle) if inputs else app.input(puzzle)
    is_users_input = not inputs or app.site.cached_text(puzzle).strip() == text.strip()
    return Case(text, knowledge.known_answers(app, puzzle, text, is_users_input=is_users_input))


def _recipes_of(lesson: Lesson, case: Case, file: Path) -> list[Recipe]:
    """A part whose answer nobody knows yet is not refused: it gets the usual rules, and their doubts."""
    refusals = [cause for part, cause in lesson.problems.items() if part in case.answers]
    if lesson.recipes:
        is_open = bool(lesson.problems) and not refusals
        return [
            recipe._replace(lacks="".join(refusals), borrowed=recipe.borrowed or is_open)
            for recipe in lesson.recipes
        ]
    closest = (lesson.closest or Recipe(file.as_posix(), ["{file}"], folder="."))._replace(stop=False)
    cause = next(iter(refusals or lesson.problems.values()))
    is_open = not refusals and cause == WRONG_ANSWER
    return [closest._replace(borrowed=True) if is_open else closest._replace(skip=cause)]
