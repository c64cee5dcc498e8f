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
_RECIPE_START = re.compile(r"^(?=[ \t]*\[\[\s*recipe\s*\]\])", re.MULTILINE)


class RecipeFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def finished_puzzles(self) -> set[Puzzle]:
        """Return the puzzles whose files exist, and whose recipes are complete or edited by the user."""
        tables = [table for table in parse_toml(self._read(), self.path).get("recipe", []) if "day" in table]
        patterns = read_recipe_set(self.path).patterns
        confirmed = {day for each in patterns for day in each.confirmed or () if self._serves(each, day)}
        final = {_puzzle_of(table) for table in tables if not _is_sealed(table)}
        gone = {_puzzle_of(table) for table in tables if not self._exists(table["file"])}
        return set(filter(None, (confirmed | final) - gone))

    def usual_recipes(self, puzzle: Puzzle, learnt: dict[Puzzle, list[Recipe]]) -> list[Recipe]:
        """Return the recipes that the day has had, and those of the patterns that fit its file."""
        stored = read_recipe_set(self.path)
        patterns = (each for each in [*stored.patterns, *patterns_for(learnt)] if self._serves(each, puzzle))
        recipes = [*stored.exceptions.get(puzzle, []), *(each for one in patterns for each in one.of(puzzle))]
        return [recipe for recipe in recipes if self._exists(recipe.file)]

    def save(self, days: dict[Puzzle, list[Recipe]], unknown: set[Puzzle]) -> dict[Puzzle, list[Recipe]]:
        """Return the recipes that the days now have. A day with `unknown` answers may follow a pattern."""
        patterns = read_recipe_set(self.path).patterns
        header, *blocks = _RECIPE_START.split(self._read().replace("\r\n", "\n"))
        header = re.sub(r"(?m)^format *= *1\b", f"format = {FORMAT}", header)
        blocks = [
            self._retired(block) if _puzzle_of(self._table(block)) in days else block for block in blocks
        ]
        unserved = (puzzle for puzzle in days if not any(self._serves(each, puzzle) for each in patterns))
        exceptions, saved = dict(days), dict(days)
        for pattern in [*patterns, *patterns_for({puzzle: days[puzzle] for puzzle in unserved})]:
            served = [puzzle for puzzle in exceptions if self._serves(pattern, puzzle)]
            confirmed = [puzzle for puzzle in served if pattern.reproduces(puzzle, days[puzzle])]
            blocks = self._with_pattern(blocks, pattern, confirmed)
            for puzzle in served:
                if puzzle in confirmed:
                    del exceptions[puzzle]
                elif puzzle in unknown and _has_same_input(days[puzzle], pattern.of(puzzle)):
                    del exceptions[puzzle]
                    saved[puzzle] = pattern.of(puzzle)
        for puzzle, recipes in exceptions.items():
            tables = [puzzle._asdict() | table_of(recipe) for recipe in recipes]
            is_complete = all(recipe.is_complete for recipe in recipes)
            blocks += [_block(table if is_complete else table | {"seal": _seal(table)}) for table in tables]
        text = "".join(block.removesuffix("\n") + "\n" for block in [header, *blocks] if block)
        parse_toml(text, self.path)
        rewrite_text(self.path, text)
        return saved

    def _retired(self, block: str) -> str:
        """Return what remains of a recipe once its day is learnt again. The user's own becomes a comment."""
        if _is_sealed(self._table(block)):
            return _only_comments(block)
        return re.sub(r"(?m)^(?=[^#\n])", "# ", block)

    def _serves(self, pattern: FilePattern, puzzle: Puzzle) -> bool:
        return pattern.year in (None, puzzle.year) and self._exists(pattern.of(puzzle)[0].file)

    def _exists(self, file: str) -> bool:
        return (self.path.parent / file).is_file()

    def _with_pattern(self, blocks: list[str], pattern: FilePattern, days: Sequence[Puzzle]) -> list[str]:
        """Add the pattern if the blocks lack it, and add the `days` to those that it is confirmed for."""
        confirmed: dict[str, list[int]] = {}
        for year, day in sorted({*(pattern.confirmed or ()), *days}):
            confirmed.setdefault(str(year), []).append(day)
        heading = {"year": pattern.year} if pattern.year else {}
        tables = [heading | table_of(recipe) for recipe in pattern.recipes]
        keys = {(table["file"], pattern.year) for table in tables}
        own = [block for block in blocks if tuple(map(self._table(block).get, ("file", "year"))) in keys]
        if not own:
            return blocks + [_block(table | {"confirmed": confirmed}) for table in tables]
        line = f"confirmed = {_toml(confirmed)}"
        return [
            re.sub(r"(?ms)^confirmed *= *\{.*?\}", line, block) if block in own and days else block
            for block in blocks
        ]

    def _table(self, block: str) -> dict[str, Any]:
        return dict(parse_toml(block, self.path).get("recipe", [{}])[0])

    def _read(self) -> str:
        return read_text(self.path) if self.path.exists() else _HEADER


def _has_same_input(learnt: Sequence[Recipe], usual: Sequence[Recipe]) -> bool:
    """Would the pattern's recipes, `usual`, put the input where the day was seen to look for it?"""
    return all(each.skip or set(each.input) <= set(usual[0].input) for each in learnt)


def _only_comments(block: str) -> str:
    items = (item for _, item in tomlkit.parse(block)["recipe"][0].value.body)
    comments = (item.trivia.comment for item in items if not isinstance(item, tomlkit.items.Whitespace))
    return "".join(f"{comment}\n" for comment in comments if comment)


def _puzzle_of(table: Mapping[str, Any]) -> Puzzle | None:
    return Puzzle(table["year"], table["day"]) if "day" in table else None


def _is_sealed(table: Mapping[str, object]) -> bool:
    return table.get("seal") == _seal(table)


def _seal(table: Mapping[str, object]) -> str:
    return digest(ascii([item for item in table.items() if item[0] != "seal"]).encode())[:8]


def _block(table: Mapping[str, Any]) -> str:
    return "\n[[recipe]]\n" + "".join(f"{key} = {_toml(value)}\n" for key, value in table.items())


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{name} = {_toml(each)}" for name, each in value.items()) + " }"
    return tomlkit.item(value).as_string()
