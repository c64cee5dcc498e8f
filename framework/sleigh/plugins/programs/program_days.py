"""Making days of a workspace's recipes."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from sleigh import App, Code, Day, Puzzle, Workspace
from sleigh.files import cache_folder
from sleigh.plugins.programs.file_patterns import FilePattern
from sleigh.plugins.programs.program_adapter.guards import LIKE_AN_INPUT
from sleigh.plugins.programs.program_adapter.recipe import Recipe
from sleigh.plugins.programs.recipes import PLUGIN, recipe_sets_of

_ADAPTER = Path(__file__).with_name("program_adapter")


def days_of(app: App, workspace: Workspace, year: int | None) -> Iterator[Day]:
    for plugin, recipe_set in recipe_sets_of(workspace):
        found: dict[Puzzle, list[Recipe]] = {}
        variants: dict[Puzzle, dict[str, Recipe]] = {}
        for pattern in recipe_set.patterns:
            for puzzle in puzzles_of(app, workspace, pattern, year):
                if recipes := [each for each in pattern.of(puzzle) if (workspace.root / each.file).is_file()]:
                    found.setdefault(puzzle, list(map(_for_later_file, recipes)))
                    variants.setdefault(puzzle, pattern.variants(puzzle, workspace.root))
        for puzzle, recipes in (found | recipe_set.exceptions).items():
            if present := [recipe for recipe in recipes if (workspace.root / recipe.file).is_file()]:
                usable = [recipe for recipe in present if not recipe.skip]
                day = _workspace_day(workspace, plugin, puzzle, usable or present)
                obstacle = "" if usable else f"{present[0].file} is not adopted, as {present[0].skip}"
                yield replace(day, obstacle=obstacle)
                for name, recipe in variants.get(puzzle, {}).items():
                    variant = _workspace_day(workspace, plugin, puzzle, [recipe])
                    yield replace(variant, variant=name, examples_path=day.examples_path)


def _workspace_day(workspace: Workspace, plugin: str, puzzle: Puzzle, recipes: Sequence[Recipe]) -> Day:
    root = workspace.root
    settings = [str(root / name) for name in ("pyproject.toml", workspace.setting("recipes", "")) if name]
    copied: list[str] | None = None if any(recipe.folder is not None for recipe in recipes) else []
    plain = [recipe.to_dict() for recipe in recipes]
    code = code_of("program", root, puzzle, workspace.python, copied, recipes=plain, settings=settings)
    if plugin != PLUGIN:
        code = replace(code, search_path=(workspace.solutions, root))
    files = [Path(os.path.normpath(root / recipe.file)) for recipe in recipes]
    saved_last = max(files, key=lambda file: file.stat().st_mtime_ns)
    return Day(puzzle, plugin, saved_last, code, files[0].with_suffix(".toml"), in_workspace=True)


def code_of(
    adapter: str, root: Path, puzzle: Puzzle, python: str | None, copied: Sequence[str] | None, **more: object
) -> Code:
    """Return the code that loads an adapter. It copies the `copied` files of `root`, or all if None."""
    options = {"root": str(root), "cache": str(cache_folder()), "copied": copied, **puzzle._asdict(), **more}
    return Code(f"{_ADAPTER.name}.{adapter}", _ADAPTER, (), options, python, builds_on_load=True)


def puzzles_of(app: App, workspace: Workspace, pattern: FilePattern, year: int | None) -> list[Puzzle]:
    """Return the puzzles that a pattern may serve. A path with no `{year}` serves one year, if known."""
    if "{year" in (file := pattern.recipes[0].file):
        year = pattern.year or year
        return app.calendar.puzzles(year) if year else app.calendar.everything()
    written = re.findall(r"(?<![0-9])20(?:1[5-9]|[2-9][0-9])(?![0-9])", f"{workspace.root.name}/{file}")
    year = pattern.year or (int(written[-1]) if written else workspace.year or year)
    return app.calendar.puzzles(year) if year else []


def _for_later_file(recipe: Recipe) -> Recipe:
    """A file added after the adoption may name its input otherwise, or not expect a final newline."""
    if not recipe.borrowed:
        return recipe
    names = [*recipe.input, LIKE_AN_INPUT] if recipe.file.endswith(".py") else recipe.input
    return recipe._replace(input=names, final_newline=None if recipe.final_newline else recipe.final_newline)
