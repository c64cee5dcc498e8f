"""Recipes as TOML: the tables in `pyproject.toml`, and those in the file that `adopt` writes."""

import os
import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sleigh import PARTS, Puzzle, SleighError, Workspace
from sleigh.adapting import split_command
from sleigh.files import parse_toml, read_text, relative_path
from sleigh.plugins.programs.file_patterns import FilePattern, best_pattern, fill
from sleigh.plugins.programs.program_adapter.answer_patterns import AnswerPattern, has_one_answer
from sleigh.plugins.programs.program_adapter.recipe import Recipe

FORMAT = 2
PLUGIN = "adopted"
CARGO_BUILD = ("cargo", "build", "--release", "--quiet", "--message-format=json-render-diagnostics")

_FIELDS = [key for key in Recipe._fields if key not in ("answer_patterns", "wrong")]
_KEYS = ("year", "day", *_FIELDS, "part1", "part2", "confirmed", "seal")
_FLAGS = ("final_newline", "crlf", "rebuild", "stop", "borrowed")
_NUMBERS = ("year", "day")
_TEXTS = ("file", "folder", "last_line", "call", "skip", "lacks", "template")
_TYPES = ((_FLAGS, bool, "true or false"), (_TEXTS, str, "in quotes"), (_NUMBERS, int, "a number"))
_PLACEHOLDERS = ("file", "dir", "name", "root", "out", "python")


class RecipeSet(NamedTuple):
    """The recipes of one plugin's days."""

    patterns: list[FilePattern]
    exceptions: dict[Puzzle, list[Recipe]]


def recipe_sets_of(workspace: Workspace) -> Iterator[tuple[str, RecipeSet]]:
    tables: dict[str, Any] = workspace.setting("programs", {})
    for name, table in tables.items():
        recipe_set = RecipeSet([], {})
        try:
            if isinstance(table, dict) and isinstance(table.get("files"), str):
                file = relative_path(workspace.solutions / table["files"], workspace.root)
                table = {"file": file} | {key: value for key, value in table.items() if key != "files"}
            _add(recipe_set, table, _recipe_of(table, final_newline=None))
        except ValueError as error:
            raise workspace.bad_setting(f"programs.{name}:", str(error)) from None
        yield name, recipe_set
    if file := workspace.setting("recipes", ""):
        yield PLUGIN, read_recipe_set(workspace.root / file)


def read_recipe_set(file: Path) -> RecipeSet:
    document = parse_toml(read_text(file), file) if file.exists() else {}
    if document.get("format", 1) not in (1, FORMAT):
        raise SleighError(f"{file} was written by a newer release of Sleigh.")
    tables = document.get("recipe", [])
    if document.keys() - {"format", "recipe"} or not isinstance(tables, list):
        raise SleighError(f"{file}: each recipe starts with [[recipe]].")
    recipe_set = RecipeSet([], {})
    for number, table in enumerate(tables, 1):
        try:
            _add(recipe_set, table, _with_cargo_build(_recipe_of(table, folder=".")))
        except ValueError as error:
            raise SleighError(f"{file}, recipe {number}: {error}.") from None
    # Format 1 has no patterns. Files that were added later follow what its days' recipes have in common.
    if document.get("format", 1) == 1 and not recipe_set.patterns:
        recipe_set.patterns.extend(patterns_for(recipe_set.exceptions))
    return recipe_set


def patterns_for(days: dict[Puzzle, list[Recipe]]) -> Iterator[FilePattern]:
    """Yield one pattern for each way of naming the files, which is usually one in all."""
    while pattern := best_pattern(days):
        yield pattern
        days = {
            puzzle: recipes
            for puzzle, recipes in days.items()
            if pattern.year not in (None, puzzle.year)
            or {each.file for each in pattern.of(puzzle)}.isdisjoint(each.file for each in recipes)
        }


def _add(recipe_set: RecipeSet, table: dict[str, Any], recipe: Recipe) -> None:
    if "day" in table and "year" in table:
        group = recipe_set.exceptions.setdefault(Puzzle(table["year"], table["day"]), [])
    elif "day" in table or "{day" not in recipe.file or "{" in _without_placeholders(recipe.file):
        raise ValueError(
            "it needs a year and a day, or else a file with {day} in its name, and perhaps {year}"
        )
    else:
        confirmed = _confirmed(table["confirmed"]) if "confirmed" in table else None
        year, group = table.get("year"), []
        last = recipe_set.patterns[-1] if recipe_set.patterns else None
        parts = [list(each.answer_patterns) for each in (*last.recipes, recipe)] if last else []
        # A recipe for part 2 joins the pattern before it, if that has only part 1 of the same days.
        if last and (last.year, last.confirmed) == (year, confirmed) and parts == [[1], [2]]:
            group.extend(recipe_set.patterns.pop().recipes)
        recipe_set.patterns.append(FilePattern(group, year, confirmed))
    group.append(recipe)
    usable = [sorted(each.answer_patterns) for each in group if not each.skip]
    if len(usable) > 1 and sorted(usable) != [[1], [2]]:
        raise ValueError("where a day has two recipes, one must have part1 and the other part2")


def _without_placeholders(file: str) -> str:
    with suppress(ValueError):
        return re.sub(r"\{\{|\}\}", "", fill(file, Puzzle(2021, 1)))
    return file


def _confirmed(years: Any) -> list[Puzzle]:
    try:
        return [Puzzle(int(year), int(day)) for year, days in years.items() for day in days]
    except (AttributeError, TypeError, ValueError):
        raise ValueError("confirmed must give each year's days, as in { 2021 = [1, 2] }") from None


def _with_cargo_build(recipe: Recipe) -> Recipe:
    """Format 1 used `cargo install`, which ignores `Cargo.lock`. Such a recipe is read as a plain build."""
    if [*recipe.build[:4], *recipe.build[5:6]] != ["cargo", "install", "--quiet", "--path", "--bin"]:
        return recipe
    name = "{name}" if recipe.build[6] == Path(recipe.file).stem else recipe.build[6]
    target = [] if recipe.file.endswith("src/main.rs") else ["--bin", name]
    build = [*CARGO_BUILD, "--manifest-path", f"{recipe.build[4]}/Cargo.toml", *target]
    return recipe._replace(build=build, run=["{out}", *recipe.run[1:]])


def _recipe_of(table: Any, **defaults: Any) -> Recipe:
    """Read a table. A bad value raises a ValueError that says what is expected."""
    if not isinstance(table, dict) or not {"file", "run"} <= table.keys() <= set(_KEYS):
        raise ValueError(f"it must have the keys file and run; the keys are {', '.join(_KEYS)}")
    for keys, kind, expected in _TYPES:
        if wrong := [key for key in keys if key in table and type(table[key]) is not kind]:
            raise ValueError(f"{wrong[0]} must be {expected}")
    if isinstance(names := table.get("input", []), str):
        names = [names]
    if not (isinstance(names, list) and all(isinstance(name, str) and name.isprintable() for name in names)):
        raise ValueError("input must be a list of file names")
    given = {key: table[key] for key in (*_FLAGS, *_TEXTS) if key in table}
    # Sleigh writes the input, or code that calls the day, only into a copy of the workspace.
    given = ({"folder": "."} if names or "call" in table or "rebuild" in table else {}) | defaults | given
    run = _command_words(table, "run", "input", "part", "call", "asserts")
    build = _command_words(table, "build")
    recipe = Recipe(**given, run=run, build=build, input=names, answer_patterns=_answer_patterns(table))
    paths = [] if recipe.folder is None else [recipe.file, recipe.folder]
    if any(os.path.isabs(path) or ".." in Path(path).parts or not path.isprintable() for path in paths):
        raise ValueError("file and folder must be within the repository")
    return recipe


def _command_words(table: Mapping[str, object], key: str, *more_names: str) -> list[str]:
    """Split a command before its placeholders are filled in, so that no file name becomes two words."""
    command = table.get(key, "")
    names = {"year": 2021, "day": 1} | dict.fromkeys([*_PLACEHOLDERS, *more_names], "")
    try:
        if not isinstance(command, str) or (key in table and not command.strip()):
            raise ValueError("it must be a string")
        words = split_command(command)
        for word in words:
            word.format(**names)
    except (ValueError, LookupError, AttributeError, TypeError) as error:
        known = ", ".join(f"{{{name}}}" for name in names)
        raise ValueError(f"{key} is bad ({error}); it may use {known}") from None
    return words


def _answer_patterns(table: Mapping[str, Any]) -> dict[int, AnswerPattern]:
    patterns = {}
    for part in (part for part in PARTS if f"part{part}" in table):
        value = table[f"part{part}"]
        fields = {"line": value} if isinstance(value, str) else value
        if not isinstance(fields, dict) or not fields.keys() <= set(AnswerPattern._fields):
            raise ValueError(
                f"part{part} must be a line, or a table with the keys {', '.join(AnswerPattern._fields)}"
            )
        patterns[part] = pattern = AnswerPattern(of=None if "nth" in fields else 1)._replace(**fields)
        if not (isinstance(pattern.line, str) and has_one_answer(pattern.line)):
            raise ValueError(
                f'part{part} needs a line with one {{answer}} or {{word}}, as in "Total: {{answer}}"'
            )
        if not (type(pattern.nth) is int and pattern.nth and isinstance(pattern.of, int | None)):
            raise ValueError(f"part{part} needs whole numbers for nth and of, and nth cannot be 0")
    return patterns


def table_of(recipe: Recipe) -> dict[str, Any]:
    """Return a recipe as a table, without default values. A seal depends on the order of the keys."""
    fields = {key: getattr(recipe, key) for key in _FIELDS}
    fields.update(run=_command(recipe.run), build=_command(recipe.build), input=list(recipe.input))
    defaults = Recipe._field_defaults | {"build": "", "folder": ".", "input": []}
    table = {key: value for key, value in fields.items() if key not in defaults or value != defaults[key]}
    for part, pattern in recipe.answer_patterns.items():
        given = {key: value for key, value in pattern._asdict().items() if value}
        table[f"part{part}"] = pattern.line if pattern == AnswerPattern(pattern.line) else given
    return table


def _command(words: Sequence[str]) -> str:
    needs_quotes = set(" \t'\"\\#")
    return " ".join(word if word and needs_quotes.isdisjoint(word) else shlex.quote(word) for word in words)
