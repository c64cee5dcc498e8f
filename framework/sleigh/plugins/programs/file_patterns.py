"""The year and the day in a path, and patterns: recipes with `{year}` and `{day}` that serve many days."""

import glob
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from sleigh import Puzzle
from sleigh.plugins.programs.program_adapter.recipe import Recipe

_YEAR = re.compile(r"(?<![0-9])20(1[5-9]|[2-9][0-9])(?:(?![0-9])|(?=(?:12)?[0-2][0-9](?![0-9])))")
_YEAR_AND_DAY = re.compile(r"(?i)(?:aoc|y)[12][0-9][_-](?=[0-9]{1,2}(?![0-9]))")
_DATE = re.compile(r"(?<![0-9])(?:20[12][0-9][ _.-]?12[ _.-]?|12[_.-])(?=[0-2][0-9](?![0-9]))")
_SHORT_YEAR = re.compile(
    r"(?:^y|year|aoc|advent(?:[ _-]?of[ _-]?code)?)[ _'-]?(1[5-9]|2[0-9])(?![0-9])", re.IGNORECASE
)
_WORDS = re.findall(
    r"\S+",
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty twentyone twentytwo twentythree twentyfour twentyfive",
)
_MARKED_DAY = re.compile(
    r"(?:day|tag|dag|dia|jour|dec|december|(?<![a-z])d)[ _.-]*([0-9]{1,2})(?![0-9])", re.IGNORECASE
)
_SPELT_DAY = re.compile(f"(?:day)?({'|'.join(reversed(_WORDS))})(?:part.*|[12ab]?)")
_BEFORE_A_DAY = re.compile(r"(?i)(day|d)[ _.-]*$|12[_.-]?$")
_NUMBER = re.compile(r"(?<![0-9])([0-9]{1,2})(?![0-9])")
_NO_DAY = re.compile(
    r"(?:part|pt|python|py|v|utf|int|vec|point|grid|base)[ _.-]*[0-9]+|(?<![0-9])[23]d(?!ec)", re.IGNORECASE
)

_HOLE = re.compile(r"(?<!\{)\{(year|day)(:[^{}]*)?\}")


def year_in(name: str) -> int | None:
    found = _YEAR.search(name)
    return 2000 + int(found[1]) if found else None


def year_of(names: Sequence[str]) -> int | None:
    """Return the year of the innermost name that has one. `aoc21` counts only in a folder above the day."""
    short = (2000 + int(found[1]) for found in map(_SHORT_YEAR.search, reversed(names[:-1])) if found)
    return next(filter(None, map(year_in, reversed(names))), None) or next(short, None)


def day_in(name: str, *, marked: bool = False) -> int | None:
    """With `marked`, a number counts only after a word such as `day`."""
    name = _YEAR.sub(" ", _YEAR_AND_DAY.sub(" day", _DATE.sub(" day", name)))
    if found := _MARKED_DAY.search(name) or (not marked and _NUMBER.search(_NO_DAY.sub(" ", name))):
        return int(found[1]) if 1 <= int(found[1]) <= 25 else None
    spelt = _SPELT_DAY.fullmatch(re.sub(r"[ _-]|\.\w+$", "", name.lower()))
    return _WORDS.index(spelt[1]) + 1 if spelt and (not marked or name.lower().startswith("day")) else None


@cache
def day_of(names: tuple[str, ...]) -> int | None:
    """In `05/1.py` the outer number is the day, and the inner one is a part."""
    marked = (day_in(name, marked=True) for name in names)
    has_inner = any(map(day_in, names[1:]))
    has_short_year = has_inner and _SHORT_YEAR.search(names[0])
    unmarked = map(day_in, names[1:] if has_short_year else names)
    return next(filter(None, marked), None) or next(filter(None, unmarked), None)


def is_test(file: Path) -> bool:
    is_named_so = re.search(r"^test|[._](test|spec)s?$", file.stem, re.IGNORECASE)
    return bool(is_named_so or {"test", "tests", "__tests__", "benches"} & set(file.parts))


def with_holes(
    path: str, puzzle: Puzzle, *, is_padded: bool, most: int = 9, only_marked: bool = False
) -> str:
    """Put `{year}` and `{day}` for the numbers that stand for them, in the first `most` names with a day.

    `is_padded` settles it for a day such as 12, whose number does not show that.
    """
    names, number_of_day = [], rf"(?:(?<![0-9])|(?<=\}}12))0?{puzzle.day}(?![0-9])"
    for name in path.split("/"):
        is_day = most > 0 and day_in(name, marked=only_marked) == puzzle.day
        if not only_marked or re.search("[a-z]2", name):
            name = name.replace(str(puzzle.year), "{year}")
        numbers = list(re.finditer(number_of_day, name)) if is_day else []
        marked = (each for each in numbers if _BEFORE_A_DAY.search(name[: each.start()]))
        if number := next(marked, None) or next(iter(numbers), None):
            hole = "{day:02}" if number[0][0] == "0" or (is_padded and puzzle.day > 9) else "{day}"
            name, most = name[: number.start()] + hole + name[number.end() :], most - 1
        names.append(name)
    return "/".join(names)


class FilePattern(NamedTuple):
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


def best_pattern(days: Mapping[Puzzle, Sequence[Recipe]]) -> FilePattern | None:
    """Return the pattern that gives the most of these days just the recipes that they have."""
    patterns = []
    for puzzle, is_padded, most in product(sorted(days, reverse=True), (True, False), (9, 1)):
        recipes = [_generalised(recipe, puzzle, is_padded, most) for recipe in days[puzzle]]
        file = recipes[0].file
        pattern = FilePattern(recipes, None if "{year" in file else puzzle.year)
        in_years = [other for other in days if pattern.year in (None, other.year)]
        alike = [other for other in in_years if fill(file, other) == days[other][0].file]
        is_whole = not any(each.borrowed or each.skip or each.lacks or each.stop for each in recipes)
        # A path with the puzzle's title in it fits no other day.
        if is_whole and "{day" in file and puzzle in alike and len(alike) >= min(2, len(in_years)):
            confirmed = [other for other in alike if pattern.gives(other, days[other])]
            patterns.append(pattern._replace(confirmed=confirmed))
    return max(patterns, key=_worth, default=None)


def _worth(pattern: FilePattern) -> tuple[int, int]:
    return sum(len(recipe.answer_patterns) for recipe in pattern.recipes), len(pattern.confirmed or ())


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
