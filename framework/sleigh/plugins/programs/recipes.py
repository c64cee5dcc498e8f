"""Reading recipes, from the tables in `pyproject.toml` and from the file that `adopt` writes."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sleigh import Puzzle, SleighError, Workspace
from sleigh.files import parse_toml, read_text, relative_path
from sleigh.plugins.programs.keys import recipe_of
from sleigh.plugins.programs.patterns import Pattern, best_pattern, fill
from sleigh.plugins.programs.program_adapter.recipe import Recipe

FORMAT = 2
PLUGIN = "adopted"
CARGO_BUILD = ("cargo", "build", "--release", "--quiet", "--message-format=json-render-diagnostics")


class Book(NamedTuple):
    """The recipes of one plugin's days."""

    patterns: list[Pattern]
    exceptions: dict[Puzzle, list[Recipe]]


def books_of(workspace: Workspace) -> Iterator[tuple[str, Book]]:
    tables: dict[str, Any] = workspace.setting("programs", {})
    for name, table in tables.items():
        try:
            if isinstance(table, dict) and isinstance(table.get("files"), str):
                file = relative_path(workspace.solutions / table["files"], workspace.root)
                table = {"file": file} | {key: value for key, value in table.items() if key != "files"}
            _add(book := Book([], {}), table, recipe_of(table, final_newline=None))
        except ValueError as error:
            raise workspace.bad_setting(f"programs.{name}:", str(error)) from None
        yield name, book
    if file := workspace.setting("recipes", ""):
        yield PLUGIN, read_book(workspace.root / file)


def read_book(file: Path) -> Book:
    document = parse_toml(read_text(file), file) if file.exists() else {}
    if document.get("format", 1) not in (1, FORMAT):
        raise SleighError(f"{file} was written by a newer release of Sleigh.")
    tables = document.get("recipe", [])
    if document.keys() - {"format", "recipe"} or not isinstance(tables, list):
        raise SleighError(f"{file}: each recipe starts with [[recipe]].")
    book = Book([], {})
    for number, table in enumerate(tables, 1):
        try:
            _add(book, table, _with_cargos_lock(recipe_of(table, folder=".")))
        except ValueError as error:
            raise SleighError(f"{file}, recipe {number}: {error}.") from None
    if document.get("format", 1) == 1 and not book.patterns:  # Its later files follow what its days share.
        book.patterns.extend(patterns_for(book.exceptions))
    return book


def patterns_for(days: dict[Puzzle, list[Recipe]]) -> Iterator[Pattern]:
    """Yield one pattern for each way of naming the files, which is usually one in all."""
    while pattern := best_pattern(days):
        yield pattern
        days = {
            puzzle: recipes
            for puzzle, recipes in days.items()
            if pattern.year not in (None, puzzle.year)
            or {each.file for each in pattern.of(puzzle)}.isdisjoint(each.file for each in recipes)
        }


def _add(book: Book, table: dict[str, Any], recipe: Recipe) -> None:
    if "day" in table and "year" in table:
        group = book.exceptions.setdefault(Puzzle(table["year"], table["day"]), [])
    elif "day" in table or "{day" not in recipe.file or "{" in _without_holes(recipe.file):
        raise ValueError(
            "it needs a year and a day, or else a file with {day} in its name, and perhaps {year}"
        )
    else:
        confirmed = _confirmed(table["confirmed"]) if "confirmed" in table else None
        pattern = Pattern(group := [], table.get("year"), confirmed)
        last = book.patterns[-1] if book.patterns else None
        parts = [list(each.places) for each in (*last.recipes, recipe)] if last else []
        if last and last[1:] == pattern[1:] and parts == [[1], [2]]:
            group.extend(book.patterns.pop().recipes)
        book.patterns.append(pattern)
    group.append(recipe)
    usable = [sorted(each.places) for each in group if not each.skip]
    if len(usable) > 1 and sorted(usable) != [[1], [2]]:
        raise ValueError("where a day has two recipes, one must have part1 and the other part2")


def _without_holes(file: str) -> str:
    with suppress(ValueError):
        return re.sub(r"\{\{|\}\}", "", fill(file, Puzzle(2021, 1)))
    return file


def _confirmed(years: Any) -> list[Puzzle]:
    try:
        return [Puzzle(int(year), int(day)) for year, days in years.items() for day in days]
    except (AttributeError, TypeError, ValueError):
        raise ValueError("confirmed must give each year's days, as in { 2021 = [1, 2] }") from None


def _with_cargos_lock(recipe: Recipe) -> Recipe:
    """Format 1 used `cargo install`, which ignores `Cargo.lock`. Such a recipe is read as a plain build."""
    if [*recipe.build[:4], *recipe.build[5:6]] != ["cargo", "install", "--quiet", "--path", "--bin"]:
        return recipe
    name = "{name}" if recipe.build[6] == Path(recipe.file).stem else recipe.build[6]
    target = [] if recipe.file.endswith("src/main.rs") else ["--bin", name]
    build = [*CARGO_BUILD, "--manifest-path", f"{recipe.build[4]}/Cargo.toml", *target]
    return recipe._replace(build=build, run=["{out}", *recipe.run[1:]])
