"""Writing the file of recipes. What the user has changed or added in it is never touched."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import tomlkit

from sleigh import Puzzle
from sleigh.files import digest, parse_toml, read_text, rewrite_text
from sleigh.plugins.programs.file_patterns import FilePattern
from sleigh.plugins.programs.program_adapter.recipe import Recipe
from sleigh.plugins.programs.recipes import FORMAT, patterns_for, read_recipe_set, table_of

_HEADER = f"""\
# How Sleigh runs the days of this repository. `aoc adopt` adds to this file, and you may edit it.
# A recipe with {{day}} in its file's name serves every day that has no recipe of its own.
# A recipe with a `seal` is incomplete. The next `aoc adopt` learns it again, unless you have changed it.
# To have any other day learnt again, delete its recipe, or its number in `confirmed`.
format = {FORMAT}
"""
_START = re.compile(r"^(?=[ \t]*\[\[\s*recipe\s*\]\])", re.MULTILINE)


class RecipeFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def settled(self) -> set[Puzzle]:
        """Return the puzzles whose recipes are complete, or are the user's."""
        tables = parse_toml(self._read(), self.path).get("recipe", [])
        final = (table for table in tables if "day" in table and not _is_sealed(table))
        confirmed = {
            puzzle for each in read_recipe_set(self.path).patterns for puzzle in each.confirmed or ()
        }
        return confirmed | {Puzzle(table["year"], table["day"]) for table in final}

    def put(self, days: dict[Puzzle, list[Recipe]], unknown: set[Puzzle]) -> dict[Puzzle, list[Recipe]]:
        """Return the recipes that the days now have. A day whose answers are `unknown` follows a pattern."""
        original, patterns = self._read(), read_recipe_set(self.path).patterns
        header, *blocks = _START.split(original.replace("\r\n", "\n"))
        header = re.sub(r"(?m)^format *= *1\b", f"format = {FORMAT}", header)
        blocks = [_only_comments(block) if self._sealed_day(block) in days else block for block in blocks]
        unserved = (puzzle for puzzle in days if not any(self._serves(each, puzzle) for each in patterns))
        exceptions = dict(days)
        for pattern in [*patterns, *patterns_for({puzzle: days[puzzle] for puzzle in unserved})]:
            served = [puzzle for puzzle in exceptions if self._serves(pattern, puzzle)]
            confirmed = [puzzle for puzzle in served if pattern.gives(puzzle, days[puzzle])]
            blocks = self._with_pattern(blocks, pattern, confirmed)
            followers = [p for p in served if p in unknown and _reads_like(days[p], pattern.of(p))]
            for puzzle in {*confirmed, *followers}:
                del exceptions[puzzle]
                days = days if puzzle in confirmed else days | {puzzle: pattern.of(puzzle)}
        for puzzle, recipes in exceptions.items():
            tables = [puzzle._asdict() | table_of(recipe) for recipe in recipes]
            is_complete = not any(recipe.skip or recipe.lacks or recipe.borrowed for recipe in recipes)
            blocks += [_text(table if is_complete else table | {"seal": _seal(table)}) for table in tables]
        text = "".join(block.removesuffix("\n") + "\n" for block in [header, *blocks] if block)
        parse_toml(text, self.path)
        rewrite_text(self.path, text)
        return days

    def _sealed_day(self, block: str) -> Puzzle | None:
        return Puzzle(table["year"], table["day"]) if _is_sealed(table := self._table(block)) else None

    def _serves(self, pattern: FilePattern, puzzle: Puzzle) -> bool:
        file = self.path.parent / pattern.of(puzzle)[0].file
        return pattern.year in (None, puzzle.year) and file.is_file()

    def _with_pattern(self, blocks: list[str], pattern: FilePattern, more: Sequence[Puzzle]) -> list[str]:
        """Add the pattern if the file lacks it, and the days for which it is now confirmed."""
        confirmed: dict[str, list[int]] = {}
        for year, day in sorted({*(pattern.confirmed or ()), *more}):
            confirmed.setdefault(str(year), []).append(day)
        heading = {"year": pattern.year} if pattern.year else {}
        tables = [heading | table_of(recipe) for recipe in pattern.recipes]
        keys = {(table["file"], pattern.year) for table in tables}
        own = [block for block in blocks if tuple(map(self._table(block).get, ("file", "year"))) in keys]
        if not own:
            return blocks + [_text(table | {"confirmed": confirmed}) for table in tables]
        line = f"confirmed = {_value(confirmed)}"
        return [
            re.sub(r"(?ms)^confirmed *= *\{.*?\}", line, block) if block in own and more else block
            for block in blocks
        ]

    def _table(self, block: str) -> dict[str, Any]:
        return dict(parse_toml(block, self.path).get("recipe", [{}])[0])

    def _read(self) -> str:
        return read_text(self.path) if self.path.exists() else _HEADER


def _reads_like(learnt: Sequence[Recipe], usual: Sequence[Recipe]) -> bool:
    """Would the pattern put the input where this day was seen to look for it?"""
    return all(each.skip or set(each.input) <= set(usual[0].input) for each in learnt)


def _only_comments(block: str) -> str:
    items = (item for _, item in tomlkit.parse(block)["recipe"][0].value.body)
    comments = (item.trivia.comment for item in items if not isinstance(item, tomlkit.items.Whitespace))
    return "".join(f"{comment}\n" for comment in comments if comment)


def _is_sealed(table: Mapping[str, object]) -> bool:
    return table.get("seal") == _seal(table)


def _seal(table: Mapping[str, object]) -> str:
    return digest(ascii([item for item in table.items() if item[0] != "seal"]).encode())[:8]


def _text(table: Mapping[str, Any]) -> str:
    return "\n[[recipe]]\n" + "".join(f"{key} = {_value(value)}\n" for key, value in table.items())


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{name} = {_value(each)}" for name, each in value.items()) + " }"
    return tomlkit.item(value).as_string()
