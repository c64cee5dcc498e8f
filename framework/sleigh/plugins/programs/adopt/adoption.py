"""Adopting a repository's days: learning those whose answers are known, and lending recipes to the rest."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sleigh import WORKSPACE, App, InputFiles, Puzzle, Runner, SiteError, Unavailable, Workspace, days_in
from sleigh.files import parse_toml, read_text, rewrite_text, with_line_ends_of
from sleigh.plugins.programs.adopt import knowledge
from sleigh.plugins.programs.adopt.finding import Repository
from sleigh.plugins.programs.adopt.learning import Case, Learner, Lesson
from sleigh.plugins.programs.adopt.writing import RecipeFile
from sleigh.plugins.programs.program_adapter.way import Way
from sleigh.plugins.programs.recipes import PLUGIN, Recipe, borrow, day_of, neighbours, read_recipes

_RECIPES = "sleigh-recipes.toml"


class Verdict(NamedTuple):
    files: list[str]
    parts: Sequence[int]
    problems: Mapping[int, str]
    is_borrowed: bool = False


def make_workspace(root: Path) -> None:
    """The cache goes to the user's own folder, so that the repository gains nothing but the two files."""
    import tomlkit

    project, workspace = root / "pyproject.toml", Workspace.at(root)
    if workspace and "recipes" in workspace.settings:
        return
    original = read_text(project) if project.exists() else ""
    parse_toml(original, project)
    text = original.replace("\r\n", "\n")
    if workspace:
        document = tomlkit.parse(text)
        document["tool"]["sleigh"]["recipes"] = _RECIPES
        text = tomlkit.dumps(document)
    else:
        text += (
            "\n" * (2 - text.endswith("\n")) * bool(text)
            + f'[tool.sleigh]\nrecipes = "{_RECIPES}"\nlocal_cache = false\n'
        )
        if any(
            days_in(root / "solutions", WORKSPACE)
        ):  # Those are scripts, and must not be imported as days.
            text += 'solutions = "sleigh_days"\n'
    parse_toml(text, f"{project}, with [tool.sleigh] added,")
    rewrite_text(project, with_line_ends_of(original, text))


class Adoption:
    def __init__(self, app: App, repository: Repository, files: InputFiles | None, seconds: float) -> None:
        assert app.workspace
        self._app, self._repository, self._files, self._seconds = app, repository, files, seconds
        self._python = app.workspace.python
        self.recipe_file = RecipeFile(repository.root / app.workspace.setting("recipes", _RECIPES))

    @staticmethod
    def settled(app: App, workspace: Workspace | None) -> set[Puzzle]:
        """Return the puzzles that need no adopting: those with a finished recipe, and Sleigh's own days."""
        if not workspace:
            return set()
        own = (day for day in app.days() if day.in_workspace and day.plugin != PLUGIN)
        puzzles = {day.puzzle for day in own if not day.is_module or b"def part1(" in day.path.read_bytes()}
        return puzzles | RecipeFile(workspace.root / workspace.setting("recipes", _RECIPES)).settled()

    def adopt(
        self, days: Mapping[Puzzle, list[Path]], on_start: Callable[[Puzzle], None]
    ) -> dict[Puzzle, Verdict]:
        """Each recipe is written as soon as it is learnt, so an interruption loses one day at most."""
        verdicts = {}
        unknown: dict[Puzzle, tuple[Lesson, list[int]]] = {}
        with self._app.runner() as runner:
            for puzzle, files in days.items():
                on_start(puzzle)
                parts = knowledge.parts_of(self._app, puzzle)
                try:
                    case = self._case(runner, puzzle)
                except (SiteError, Unavailable) as error:
                    verdicts[puzzle] = Verdict(
                        [str(files[0])], [], dict.fromkeys(parts, str(error).rstrip("."))
                    )
                    continue
                others = knowledge.other_cases(self._app, puzzle, case)
                lesson = self._learner(runner, puzzle).learn(puzzle, files, case, others)
                if (
                    open_parts := [part for part in parts if part not in case.answers]
                ) and not lesson.problems:
                    unknown[puzzle] = lesson, open_parts
                else:
                    verdicts[puzzle] = self._keep(puzzle, files, lesson)
        for puzzle, (lesson, open_parts) in unknown.items():
            recipes = self._with_borrowed(puzzle, days[puzzle], lesson, open_parts)
            problems = (
                {}
                if recipes
                else dict.fromkeys(open_parts, "no answer is known, and it does not read the input")
            )
            verdicts[puzzle] = self._keep(puzzle, days[puzzle], Lesson(recipes, problems, lesson.closest))
        return dict(sorted(verdicts.items()))

    def _case(self, runner: Runner, puzzle: Puzzle) -> Case:
        text = self._files.read(puzzle) if self._files else self._app.input(puzzle)
        cached = self._app.site.cached_input(puzzle)
        is_users_input = not self._files or (cached is not None and cached.strip() == text.strip().encode())
        answers = knowledge.known_answers(self._app, runner, puzzle, text, is_users_input=is_users_input)
        return Case(text, answers)

    def _learner(self, runner: Runner, puzzle: Puzzle) -> Learner:
        root = self._repository.root
        return Learner(
            runner,
            lambda way, seconds: day_of(root, puzzle, [Recipe(way, {})], self._python, probe_seconds=seconds),
            self._repository.texts,
            self._seconds,
        )

    def _with_borrowed(
        self, puzzle: Puzzle, files: list[Path], lesson: Lesson, open_parts: list[int]
    ) -> list[Recipe]:
        """Complete a lesson with the nearest neighbour's places, and its files if the names follow suit."""
        known = read_recipes(self.recipe_file.path)
        lent = borrow(self._repository.root, known, puzzle)
        if not lesson.recipes and lent:
            return lent
        if len(lent) == 2 and lesson.recipes:
            return [*lesson.recipes, *(each for each in lent if list(each.places) == open_parts)]
        if not (way := lesson.recipes[0].way if lesson.recipes else lesson.closest):
            return []
        nearest = next((known[other] for other in neighbours(known, puzzle) if len(known[other]) == 1), [])
        places = {part: place for each in (*nearest, *lesson.recipes) for part, place in each.places.items()}
        return [Recipe(way, places, borrowed=True)]

    def _keep(self, puzzle: Puzzle, files: list[Path], lesson: Lesson) -> Verdict:
        recipes, problems = lesson.recipes, lesson.problems
        is_borrowed = any(recipe.borrowed for recipe in recipes)
        way = lesson.closest or Way(files[0].as_posix(), ["{file}"])
        kept = recipes or [Recipe(way, {}, skip=next(iter(problems.values())))]
        self.recipe_file.put(puzzle, kept, is_complete=not (problems or is_borrowed))
        parts = sorted(
            {part for recipe in recipes for part in recipe.places or knowledge.parts_of(self._app, puzzle)}
        )
        return Verdict([recipe.way.file for recipe in kept], parts, problems, is_borrowed)
