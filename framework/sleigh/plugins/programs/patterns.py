"""Patterns: recipes with `{year}` and `{day}` in their paths, each of which serves many days."""

import glob
import re
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from sleigh import Puzzle
from sleigh.plugins.programs.layout import with_holes
from sleigh.plugins.programs.program_adapter.recipe import Recipe

_HOLE = re.compile(r"(?<!\{)\{(year|day)(:[^{}]*)?\}")


class Pattern(NamedTuple):
    recipes: Sequence[Recipe]
    """A day with a file or a call for each part has two."""
    year: int | None = None
    """The year of its days, if their paths do not tell."""
    confirmed: Sequence[Puzzle] | None = None
    """The days on which `adopt` has seen it work. A pattern that the user wrote needs none."""

    def of(self, puzzle: Puzzle) -> list[Recipe]:
        is_later = self.confirmed is not None and puzzle not in self.confirmed
        recipes = (filled(recipe, puzzle) for recipe in self.recipes)
        return [recipe._replace(borrowed=recipe.borrowed or is_later) for recipe in recipes]

    def variants(self, puzzle: Puzzle, root: Path) -> dict[str, Recipe]:
        """Return the copies of a template's day whose names go on after its number, as `day01_slow` does."""
        recipe = self.recipes[0]
        holes = [hole for hole in _HOLE.finditer(recipe.file) if hole[1] == "day"]
        # A command that has the day's number in it would run the main day.
        if not (recipe.template and holes) or any("{day" in word for word in (*recipe.build, *recipe.run)):
            return {}
        cut = holes[-1].end()
        start, end = fill(recipe.file[:cut], puzzle), fill(recipe.file[cut:], puzzle)
        files = sorted(glob.glob(f"{glob.escape(start)}_?*{glob.escape(end)}", root_dir=root))
        paths, main = (Path(file).as_posix() for file in files), filled(recipe, puzzle)
        return {path[len(start) + 1 :].removesuffix(end): main._replace(file=path) for path in paths}

    def gives(self, puzzle: Puzzle, recipes: Sequence[Recipe]) -> bool:
        return [filled(each, puzzle) for each in self.recipes] == [filled(each, puzzle) for each in recipes]


def fill(text: str, puzzle: Puzzle) -> str:
    return _HOLE.sub(lambda hole: hole[0].format(**puzzle._asdict()), text)


def filled(recipe: Recipe, puzzle: Puzzle) -> Recipe:
    return _changed(recipe, lambda text: fill(text, puzzle), lambda word: fill(word, puzzle))


def best_pattern(days: Mapping[Puzzle, Sequence[Recipe]]) -> Pattern | None:
    """Return the pattern that gives the most of these days just the recipes that they have."""
    patterns = []
    for puzzle, is_padded, most in product(sorted(days, reverse=True), (True, False), (9, 1)):
        recipes = [_generalised(recipe, puzzle, is_padded, most) for recipe in days[puzzle]]
        file = recipes[0].file
        pattern = Pattern(recipes, None if "{year" in file else puzzle.year)
        in_years = [other for other in days if pattern.year in (None, other.year)]
        alike = [other for other in in_years if fill(file, other) == days[other][0].file]
        is_whole = not any(each.borrowed or each.skip or each.lacks or each.stop for each in recipes)
        # A path with the puzzle's title in it fits no other day.
        if is_whole and "{day" in file and puzzle in alike and len(alike) >= min(2, len(in_years)):
            confirmed = [other for other in alike if pattern.gives(other, days[other])]
            patterns.append(pattern._replace(confirmed=confirmed))
    return max(patterns, key=_worth, default=None)


def _worth(pattern: Pattern) -> tuple[int, int]:
    return sum(len(recipe.places) for recipe in pattern.recipes), len(pattern.confirmed or ())


def _generalised(recipe: Recipe, puzzle: Puzzle, is_padded: bool, most: int) -> Recipe:
    """A bare number in a command is never taken for the day or the year. It may be a part, or an edition."""

    def in_path(path: str) -> str:
        return with_holes(path, puzzle, is_padded=is_padded, most=most)

    def in_word(word: str) -> str:
        if "/" in word:
            return in_path(word)
        return with_holes(word, puzzle, is_padded=is_padded, only_marked=True)

    return _changed(recipe, in_path, in_word)


def _changed(recipe: Recipe, in_path: Callable[[str], str], in_word: Callable[[str], str]) -> Recipe:
    return recipe._replace(
        file=in_path(recipe.file),
        folder=recipe.folder and in_path(recipe.folder),
        input=list(map(in_path, recipe.input)),
        run=list(map(in_word, recipe.run)),
        build=list(map(in_word, recipe.build)),
        call=in_word(recipe.call),
    )
