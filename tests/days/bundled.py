"""The bundled days, run in this process, since a worker for each of a thousand examples would be slow."""

from functools import cache
from importlib import import_module
from inspect import signature
from pathlib import Path

import pytest

import sleigh_solutions
from sleigh import REFERENCE, days_in
from sleigh.files import read_examples
from sleigh.worker.answers import answer_text

DAYS = list(days_in(Path(sleigh_solutions.__file__).parent, REFERENCE))
MAIN_DAYS = [day for day in DAYS if not day.variant]


def each_day(days):
    return pytest.mark.parametrize("day", days, ids=lambda day: f"{day.puzzle.year}-{day.path.stem}")


def load(day):
    return import_module(day.code.module)


def parts_of(day):
    return (1,) if day.puzzle.day == (25 if day.puzzle.year < 2025 else 12) else (1, 2)


@cache
def examples_of(module):
    file = Path(module.__file__)
    return read_examples(file.with_name(f"{file.stem.partition('_')[0]}.toml"))


def call(function, value, params):
    declared = list(signature(function).parameters)[1:]
    return function(value, **{name: each for name, each in (params or {}).items() if name in declared})


def answer(module, part, text, params=None):
    return answer_text(call(getattr(module, f"part{part}"), call(module.parse, text, params), params))[0]
