"""A recipe as TOML, which is the same in a table of `pyproject.toml` and in the file of recipes."""

import os
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from sleigh import PARTS
from sleigh.adapting import split_command
from sleigh.plugins.programs.program_adapter.places import Place, has_one_answer
from sleigh.plugins.programs.program_adapter.recipe import Recipe

_FIELDS = [key for key in Recipe._fields if key != "places"]
KEYS = ("year", "day", *_FIELDS, "part1", "part2", "confirmed", "seal")
_FLAGS = ("final_newline", "crlf", "rebuild", "stop", "borrowed")
_TEXTS = ("file", "folder", "last_line", "call", "skip", "lacks", "template")
_TYPES = ((_FLAGS, bool, "true or false"), (_TEXTS, str, "in quotes"), (KEYS[:2], int, "a number"))
_NAMES = {"year": 2021, "day": 1, **dict.fromkeys(("file", "dir", "name", "root", "out", "python"), "")}


def recipe_of(table: Any, **defaults: Any) -> Recipe:
    """A bad value raises ValueError, which says what is due."""
    if not isinstance(table, dict) or not {"file", "run"} <= table.keys() <= set(KEYS):
        raise ValueError(f"it must have the keys file and run; the keys are {', '.join(KEYS)}")
    for keys, kind, due in _TYPES:
        if wrong := [key for key in keys if key in table and type(table[key]) is not kind]:
            raise ValueError(f"{wrong[0]} must be {due}")
    names = [names] if isinstance(names := table.get("input", []), str) else names
    if not (isinstance(names, list) and all(isinstance(name, str) and name.isprintable() for name in names)):
        raise ValueError("input must be a list of file names")
    given = {key: table[key] for key in (*_FLAGS, *_TEXTS) if key in table}
    # Sleigh writes the input, or code that calls the day, only into a copy of the workspace.
    given = ({"folder": "."} if names or "call" in table or "rebuild" in table else {}) | defaults | given
    run, build = _words(table, "run", "input", "part", "call", "asserts"), _words(table, "build")
    recipe = Recipe(**given, run=run, build=build, input=names, places=_places(table))
    paths = [] if recipe.folder is None else [recipe.file, recipe.folder]
    if any(os.path.isabs(path) or ".." in Path(path).parts or not path.isprintable() for path in paths):
        raise ValueError("file and folder must lie within the repository")
    return recipe


def table_of(recipe: Recipe) -> dict[str, Any]:
    """Leave out whatever has its default value."""
    fields = recipe._asdict() | {
        "run": _command(recipe.run),
        "build": _command(recipe.build) or (),
        "input": list(recipe.input) or (),
    }
    defaults = Recipe._field_defaults | {"folder": ".", "places": recipe.places}
    table = {key: value for key, value in fields.items() if key not in defaults or value != defaults[key]}
    for part, place in recipe.places.items():
        given = {key: value for key, value in place._asdict().items() if value}
        table[f"part{part}"] = place.line if place == Place(place.line) else given
    return table


def _command(words: Sequence[str]) -> str:
    needs_quotes = set(" \t'\"\\#")
    return " ".join(word if word and needs_quotes.isdisjoint(word) else shlex.quote(word) for word in words)


def _words(table: Mapping[str, object], key: str, *more_names: str) -> list[str]:
    """The command is split before its names are filled in, so that no file name can become two words."""
    command, names = table.get(key, ""), _NAMES | dict.fromkeys(more_names, "")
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


def _places(table: Mapping[str, Any]) -> dict[int, Place]:
    places = {}
    for part in (part for part in PARTS if f"part{part}" in table):
        value = table[f"part{part}"]
        fields = {"line": value} if isinstance(value, str) else value
        if not isinstance(fields, dict) or not fields.keys() <= set(Place._fields):
            raise ValueError(
                f"part{part} must be a line, or a table with the keys {', '.join(Place._fields)}"
            )
        places[part] = place = Place(of=None if "nth" in fields else 1)._replace(**fields)
        if not (isinstance(place.line, str) and has_one_answer(place.line)):
            raise ValueError(
                f'part{part} needs a line with one {{answer}} or {{word}}, as in "Total: {{answer}}"'
            )
        if not (type(place.nth) is int and place.nth and isinstance(place.of, int | None)):
            raise ValueError(f"part{part} needs whole numbers for nth and of, and nth cannot be 0")
    return places
