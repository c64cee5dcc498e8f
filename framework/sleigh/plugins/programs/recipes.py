"""The recipes of an adopted repository, and the days that they make."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sleigh import App, Code, Day, Puzzle, SleighError, Workspace
from sleigh.adapting import ANY_BUT_EXAMPLES
from sleigh.files import cache_folder, parse_toml, read_text
from sleigh.plugins.programs.keys import flag_of, places_of, words_of
from sleigh.plugins.programs.program_adapter.places import Place
from sleigh.plugins.programs.program_adapter.way import Way
from sleigh.plugins.programs.tables import ADAPTER

FORMAT = 1
PLUGIN = "adopted"
_KEYS = ("year", "day", *Way._fields, "part1", "part2", "stop", "borrowed", "skip", "seal")


class Recipe(NamedTuple):
    """One program, and where its answers stand. A day with a file for each part has two."""

    way: Way
    places: Mapping[int, Place]
    stop: bool = False
    """This says whether the program is stopped once it has printed its answers."""
    borrowed: bool = False
    """This says whether the places are another day's, and so are not confirmed for this one."""
    skip: str = ""
    """This is why the day is not adopted, if it is not."""


Recipes = dict[Puzzle, list[Recipe]]


def days_of_recipes(app: App, workspace: Workspace, year: int | None) -> Iterator[Day]:
    """A file that was written after the adoption takes its neighbour's recipe, if its name follows suit."""
    recipes = read_recipes(workspace.root / workspace.setting("recipes", ""))
    for puzzle in app.calendar.puzzles(year) if year else app.calendar.everything():
        found = recipes.get(puzzle) or borrow(workspace.root, recipes, puzzle)
        if usable := [each for each in found if not each.skip and (workspace.root / each.way.file).is_file()]:
            yield day_of(workspace.root, puzzle, usable, workspace.python)


def day_of(
    root: Path, puzzle: Puzzle, recipes: Sequence[Recipe], python: str | None, **options: object
) -> Day:
    programs = [
        {
            "way": recipe.way._asdict(),
            "places": {part: place._asdict() for part, place in recipe.places.items()},
            "stops": recipe.stop,
            "borrowed": recipe.borrowed,
        }
        for recipe in recipes
    ]
    options = {
        "programs": programs,
        "root": str(root),
        "cache": str(cache_folder()),
        **puzzle._asdict(),
    } | options
    code = Code(f"{ADAPTER.name}.recipe", ADAPTER, (), options, python, builds_on_load=True)
    files = [root / recipe.way.file for recipe in recipes]
    saved_last = max(files, key=lambda file: file.stat().st_mtime_ns)
    return Day(puzzle, PLUGIN, saved_last, code, files[0].with_suffix(".toml"), in_workspace=True)


def read_recipes(file: Path) -> Recipes:
    document = parse_toml(read_text(file), file) if file.exists() else {}
    if document.get("format", FORMAT) != FORMAT:
        raise SleighError(f"{file} was written by a newer release of Sleigh.")
    tables = document.get("recipe", [])
    if document.keys() - {"format", "recipe"} or not isinstance(tables, list):
        raise SleighError(f"{file}: each recipe starts with [[recipe]].")
    recipes: Recipes = {}
    for number, table in enumerate(tables, 1):
        try:
            recipe = _recipe_of(table)
            same_day = recipes.setdefault(Puzzle(table["year"], table["day"]), [])
            same_day.append(recipe)
            usable = [sorted(each.places) for each in same_day if not each.skip]
            if len(usable) > 1 and sorted(usable) != [[1], [2]]:
                raise ValueError("where a day has two recipes, one must have part1 and the other part2")
        except ValueError as error:
            raise SleighError(f"{file}, recipe {number}: {error}.") from None
    return recipes


def _recipe_of(table: Any) -> Recipe:
    if not isinstance(table, dict) or not {"year", "day", "file", "run"} <= table.keys() <= set(_KEYS):
        raise ValueError(f"it must have the keys year, day, file and run; the keys are {', '.join(_KEYS)}")
    names = [names] if isinstance(names := table.get("input", []), str) else names
    paths = [table["file"], table.get("folder", ".")]
    if not (type(table["year"]) is type(table["day"]) is int and isinstance(names, list)):
        raise ValueError("year and day must be numbers, and input a list of file names")
    if not all(isinstance(name, str) and name.isprintable() for name in (*paths, *names)):
        raise ValueError("file, folder and input must be paths, in quotes")
    if any(os.path.isabs(path) or ".." in Path(path).parts for path in paths):
        raise ValueError("file and folder must lie within the repository")
    commands = words_of(table, "run", "input", "call", "asserts"), words_of(table, "build")
    flags = flag_of(table, "final_newline") is not False, bool(flag_of(table, "rebuild"))
    way = Way(
        table["file"],
        *commands,
        paths[1],
        names,
        *flags,
        str(table["last_line"]) if "last_line" in table else None,
    )
    return Recipe(
        way,
        places_of(table),
        bool(flag_of(table, "stop")),
        bool(flag_of(table, "borrowed")),
        str(table.get("skip", "")),
    )


def neighbours(recipes: Recipes, puzzle: Puzzle) -> list[Puzzle]:
    """Return the days whose recipes are whole and confirmed, the nearest first."""

    def is_whole(day: list[Recipe]) -> bool:
        is_sound = not any(each.borrowed or each.skip or each.stop for each in day)
        return is_sound and {part for each in day for part in each.places} == {1, 2}

    def distance(other: Puzzle) -> tuple[int, bool, int]:
        # In the names of days 1 and 2, the day is easily taken for a part.
        return abs(other.year - puzzle.year), other.day <= 2, abs(other.day - puzzle.day)

    return sorted(
        (other for other, day in recipes.items() if is_whole(day) and other != puzzle), key=distance
    )


def borrow(root: Path, recipes: Recipes, puzzle: Puzzle) -> list[Recipe]:
    """Return the nearest neighbour's recipes with this puzzle's numbers in them, if such files exist."""
    for other in neighbours(recipes, puzzle)[:3]:
        if other.year != puzzle.year and str(other.year) not in recipes[other][0].way.file:
            continue
        for digits in (2, 1):
            moved = [_moved(recipe, other, puzzle, digits) for recipe in recipes[other]]
            is_new = all(new.way.file != old.way.file for new, old in zip(moved, recipes[other], strict=True))
            if is_new and (found := [each for each in moved if (root / each.way.file).is_file()]):
                return found
    return []


def _moved(recipe: Recipe, source: Puzzle, target: Puzzle, digits: int) -> Recipe:
    """`digits` is the width for a day such as 12, whose name does not show whether it is padded."""

    def day_like(found: re.Match[str]) -> str:
        return f"{target.day:0{digits if source.day > 9 else len(found[0])}}"

    def move(text: str) -> str:
        pieces = (
            re.sub(rf"(?<![0-9])(?<!part)(?<!part_)0?{source.day}(?![0-9])", day_like, piece)
            for piece in text.split(str(source.year))
        )
        return str(target.year).join(pieces)

    way = recipe.way
    names = [*map(move, way.input), *[ANY_BUT_EXAMPLES] * way.file.endswith(".py")]
    build = [word if word.startswith("-") else move(word) for word in way.build]
    way = way._replace(
        file=move(way.file),
        run=list(map(move, way.run)),
        build=build,
        folder=move(way.folder),
        input=list(dict.fromkeys(names)),
    )
    return recipe._replace(way=way, borrowed=True)
