"""File patterns: recipes with `{year}` and `{day}`, and finding those numbers in a file's path."""

import glob
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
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
_PREFIXED_DAY = re.compile(
    r"(?:day|tag|dag|dia|jour|dec|december|(?<![a-z])d)[ _.-]*([0-9]{1,2})(?![0-9])", re.IGNORECASE
)
_SPELT_DAY = re.compile(f"(?:day)?({'|'.join(reversed(_WORDS))})(?:part.*|[12ab]?)")
_BEFORE_A_DAY = re.compile(r"(?i)(day|d)[ _.-]*$|12[_.-]?$")
_NUMBER = re.compile(r"(?<![0-9])([0-9]{1,2})(?![0-9])")
_NO_DAY = re.compile(
    r"(?:part|pt|python|py|v|utf|int|vec|point|grid|base)[ _.-]*[0-9]+|(?<![0-9])[23]d(?!ec)", re.IGNORECASE
)
_PLACEHOLDER = re.compile(r"(?<!\{)\{(year|day)(:[^{}]*)?\}")


class FilePattern(NamedTuple):
    recipes: Sequence[Recipe]
    """One recipe, or two if each part has its own file or call."""
    year: int | None = None
    """The year of its days, if their paths do not show it."""
    confirmed: Sequence[Puzzle] | None = None
    """The days on which `adopt` has seen the pattern work. None, as in the user's tables, means all days."""

    def of(self, puzzle: Puzzle) -> list[Recipe]:
        is_unconfirmed = self.confirmed is not None and puzzle not in self.confirmed
        recipes = (_filled(recipe, puzzle) for recipe in self.recipes)
        return [recipe._replace(borrowed=recipe.borrowed or is_unconfirmed) for recipe in recipes]

    def variants(self, puzzle: Puzzle, root: Path) -> dict[str, Recipe]:
        """Return the variants of a day with a template: files such as `day01_slow`, by their suffixes."""
        recipe = self.recipes[0]
        day_ends = [found.end() for found in _PLACEHOLDER.finditer(recipe.file) if found[1] == "day"]
        # A command that has the day's number in it would run the main day.
        if not (recipe.template and day_ends) or any("{day" in word for word in (*recipe.build, *recipe.run)):
            return {}
        cut = day_ends[-1]
        start, end = fill(recipe.file[:cut], puzzle), fill(recipe.file[cut:], puzzle)
        files = sorted(glob.glob(f"{glob.escape(start)}_?*{glob.escape(end)}", root_dir=root))
        paths = (Path(file).as_posix() for file in files)
        main = _filled(recipe, puzzle)
        return {path[len(start) + 1 :].removesuffix(end): main._replace(file=path) for path in paths}

    def reproduces(self, puzzle: Puzzle, recipes: Sequence[Recipe]) -> bool:
        return [_filled(each, puzzle) for each in self.recipes] == [_filled(each, puzzle) for each in recipes]


def fill(text: str, puzzle: Puzzle) -> str:
    return _PLACEHOLDER.sub(lambda placeholder: placeholder[0].format(**puzzle._asdict()), text)


def _filled(recipe: Recipe, puzzle: Puzzle) -> Recipe:
    return _mapped(recipe, lambda text: fill(text, puzzle), lambda word: fill(word, puzzle))


def best_pattern(days: Mapping[Puzzle, Sequence[Recipe]]) -> FilePattern | None:
    """Return the pattern that reproduces the recipes of the most days. Covering both parts comes first."""
    patterns = []
    for puzzle, is_padded, depth in product(sorted(days, reverse=True), (True, False), (9, 1)):
        recipes = [_generalised(recipe, puzzle, is_padded, depth) for recipe in days[puzzle]]
        file = recipes[0].file
        pattern = FilePattern(recipes, None if "{year" in file else puzzle.year)
        in_years = [other for other in days if pattern.year in (None, other.year)]
        matching = [other for other in in_years if fill(file, other) == days[other][0].file]
        is_reusable = all(each.is_complete and not each.stop for each in recipes)
        # A path with the puzzle's title in it fits no other day.
        if is_reusable and "{day" in file and puzzle in matching and len(matching) >= min(2, len(in_years)):
            confirmed = [other for other in matching if pattern.reproduces(other, days[other])]
            patterns.append(pattern._replace(confirmed=confirmed))
    return max(patterns, key=_score, default=None)


def _score(pattern: FilePattern) -> tuple[int, int]:
    return sum(len(recipe.answer_patterns) for recipe in pattern.recipes), len(pattern.confirmed or ())


def _generalised(recipe: Recipe, puzzle: Puzzle, is_padded: bool, depth: int) -> Recipe:
    in_path = partial(_with_placeholders, puzzle=puzzle, is_padded=is_padded, depth=depth)
    return _mapped(recipe, in_path, lambda word: in_path(word, is_word="/" not in word))


def _with_placeholders(path: str, puzzle: Puzzle, is_padded: bool, depth: int, is_word: bool = False) -> str:
    """Put `{year}` and `{day}` in place of their numbers, the day in at most `depth` parts of the path.

    `is_padded` chooses `{day:02}` for a day such as 12, whose number does not show the padding. In a
    command's word, a bare number is never the day or the year, since it may be a part or an edition.
    """
    names = []
    number_of_day = rf"(?:(?<![0-9])|(?<=\}}12))0?{puzzle.day}(?![0-9])"
    for name in path.split("/"):
        is_day = depth > 0 and _day_in(name, prefixed=is_word) == puzzle.day
        if not is_word or re.search("[a-z]2", name):
            name = name.replace(str(puzzle.year), "{year}")
        numbers = list(re.finditer(number_of_day, name)) if is_day else []
        prefixed = (each for each in numbers if _BEFORE_A_DAY.search(name[: each.start()]))
        if number := next(prefixed, None) or next(iter(numbers), None):
            placeholder = "{day:02}" if number[0][0] == "0" or (is_padded and puzzle.day > 9) else "{day}"
            name = name[: number.start()] + placeholder + name[number.end() :]
            depth -= 1
        names.append(name)
    return "/".join(names)


def _mapped(recipe: Recipe, in_path: Callable[[str], str], in_word: Callable[[str], str]) -> Recipe:
    return recipe._replace(
        file=in_path(recipe.file),
        folder=recipe.folder and in_path(recipe.folder),
        input=list(map(in_path, recipe.input)),
        run=list(map(in_word, recipe.run)),
        build=list(map(in_word, recipe.build)),
        call=in_word(recipe.call),
    )


def year_in(name: str) -> int | None:
    found = _YEAR.search(name)
    return 2000 + int(found[1]) if found else None


def year_of(names: Sequence[str]) -> int | None:
    """Return the year of the innermost name that has one. `aoc21` counts only in a folder above the day."""
    short = (2000 + int(found[1]) for found in map(_SHORT_YEAR.search, reversed(names[:-1])) if found)
    return next(filter(None, map(year_in, reversed(names))), None) or next(short, None)


@cache
def day_number(names: tuple[str, ...]) -> int | None:
    """Return the day that a path's parts name. In `05/1.py` the outer number is the day."""
    prefixed = (_day_in(name, prefixed=True) for name in names)
    has_inner = any(map(_day_in, names[1:]))
    has_short_year = has_inner and _SHORT_YEAR.search(names[0])
    bare = map(_day_in, names[1:] if has_short_year else names)
    return next(filter(None, prefixed), None) or next(filter(None, bare), None)


def _day_in(name: str, *, prefixed: bool = False) -> int | None:
    """With `prefixed`, a number counts only after a word such as `day`."""
    name = _YEAR.sub(" ", _YEAR_AND_DAY.sub(" day", _DATE.sub(" day", name)))
    if found := _PREFIXED_DAY.search(name) or (not prefixed and _NUMBER.search(_NO_DAY.sub(" ", name))):
        return int(found[1]) if 1 <= int(found[1]) <= 25 else None
    spelt = _SPELT_DAY.fullmatch(re.sub(r"[ _-]|\.\w+$", "", name.lower()))
    return _WORDS.index(spelt[1]) + 1 if spelt and (not prefixed or name.lower().startswith("day")) else None


def is_test(file: Path) -> bool:
    is_named_test = re.search(r"^test|[._](test|spec)s?$", file.stem, re.IGNORECASE)
    return bool(is_named_test or {"test", "tests", "__tests__", "benches"} & set(file.parts))
