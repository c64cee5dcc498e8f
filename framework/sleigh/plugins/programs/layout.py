"""Reading the year and the day from the names of files and folders."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from sleigh import Puzzle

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
