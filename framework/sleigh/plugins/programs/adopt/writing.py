"""Writing the file of recipes. What the user has changed in it is never touched."""

import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import tomlkit

from sleigh import Puzzle
from sleigh.files import digest, read_text, rewrite_text, with_line_ends_of
from sleigh.plugins.programs.program_adapter.places import Place
from sleigh.plugins.programs.recipes import FORMAT, Recipe

_HEADER = f"""\
# How Sleigh runs the days of this repository. `aoc adopt` adds to this file, and you may edit it.
# A recipe with a `seal` is incomplete. The next `aoc adopt` learns it again, unless you have changed it.
# To have any other learnt again, delete it. The manual's "Bringing your solutions" explains the keys.
format = {FORMAT}
"""


class RecipeFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def settled(self) -> set[Puzzle]:
        """Return the puzzles whose recipes are complete, or are the user's."""
        tables = self._read()[1].unwrap().get("recipe", [])
        return {Puzzle(table["year"], table["day"]) for table in tables if table.get("seal") != _seal(table)}

    def put(self, puzzle: Puzzle, recipes: Sequence[Recipe], *, is_complete: bool) -> None:
        tables = [_table(puzzle, recipe) for recipe in recipes]
        tables = tables if is_complete else [table | {"seal": _seal(table)} for table in tables]
        original, document = self._read()
        old = document.get("recipe", [])
        places = [index for index, table in enumerate(old) if (table["year"], table["day"]) == puzzle]
        if puzzle in self.settled() or [old[index].unwrap() for index in places] == tables:
            return
        for index in reversed(places):
            del old[index]
        if places and not old:
            del document["recipe"]
        text = tomlkit.dumps(document).rstrip("\n") + "\n" + "".join(map(_text, tables))
        rewrite_text(self.path, with_line_ends_of(original, text))

    def _read(self) -> tuple[str, tomlkit.TOMLDocument]:
        text = read_text(self.path) if self.path.exists() else _HEADER
        return text, tomlkit.parse(text.replace("\r\n", "\n"))


def _seal(table: Mapping[str, object]) -> str:
    return digest(ascii([item for item in table.items() if item[0] != "seal"]).encode())[:8]


def _table(puzzle: Puzzle, recipe: Recipe) -> dict[str, Any]:
    """Leave out whatever has its default value."""
    way = recipe.way
    commands = {"build": _command(way.build), "run": _command(way.run), "input": list(way.input)}
    table = {**puzzle._asdict(), "file": way.file, **commands, "folder": way.folder != "." and way.folder}
    table |= {f"part{part}": _place(place) for part, place in recipe.places.items()}
    table |= {"rebuild": way.rebuild, "stop": recipe.stop, "borrowed": recipe.borrowed, "skip": recipe.skip}
    table = {key: value for key, value in table.items() if value}
    table |= {} if way.final_newline else {"final_newline": False}
    return table | ({} if way.last_line is None else {"last_line": way.last_line})


def _command(words: Sequence[str]) -> str:
    return " ".join(
        word if word and not set(word) & set(" \t'\"\\#") else shlex.quote(word) for word in words
    )


def _place(place: Place) -> object:
    if place == Place(place.line):
        return place.line
    return {key: value for key, value in place._asdict().items() if value}


def _text(table: Mapping[str, Any]) -> str:
    lines = ["", "[[recipe]]"]
    for key, value in table.items():
        if isinstance(value, dict):
            value = (
                "{ "
                + ", ".join(f"{name} = {tomlkit.item(each).as_string()}" for name, each in value.items())
                + " }"
            )
        else:
            value = tomlkit.item(value).as_string()
        lines.append(f"{key} = {value}")
    return "\n".join(lines) + "\n"
