"""What `import aocd` gives to code that Sleigh runs: the current input, and no access to the site."""

from __future__ import annotations

import json
import os
import re
import sys
from types import ModuleType
from typing import Any


class AocdError(Exception):
    pass


def get_data(*_: object, **__: object) -> str:
    if "SLEIGH_INPUT" not in os.environ:
        raise AocdError(
            "aocd's data would be the same for every example. A day gets its input as an argument, as in "
            "part1(text); to run this file as the script that it is, use `aoc adopt`."
        )
    with open(os.environ["SLEIGH_INPUT"], encoding="utf-8") as file:
        return file.read().rstrip("\n")


def submit(answer: object, part: object = None, *_: object, **__: object) -> None:
    """Print the answer, so that Sleigh can read it. Nothing is sent."""
    number = {"a": 1, "1": 1, "b": 2, "2": 2}.get(str(part).lower())
    print(f"Part {number}: {answer}" if number else answer)


def _submit_both(first: object, second: object) -> None:
    submit(first, 1)
    submit(second, 2)


class _AnyAnswer(str):
    """Equal to everything, so that a script which checks its example's answer does not stop there."""

    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        return True

    def __ne__(self, other: object) -> bool:
        return False


class Example:
    """The current input stands in for the example, since Sleigh runs the real examples itself."""

    input_data = property(get_data)
    answer_a = answer_b = _AnyAnswer("0")
    answers = (answer_a, answer_b)
    extra = None


class _Examples(tuple):  # type: ignore[type-arg]
    """A loop over the examples runs none, and any index gives the stand-in."""

    def __getitem__(self, index: Any) -> Any:
        return () if isinstance(index, slice) else Example()


class Puzzle:
    examples = _Examples()
    answered_a = answered_b = False
    title = url = ""

    def __init__(self, year: int = 0, day: int = 0, *_: object, **__: object) -> None:
        self.year, self.day = year, day

    input_data = example_data = property(get_data)
    answer_a = property(lambda self: _AnyAnswer("0"), lambda self, answer: submit(answer, 1))
    answer_b = property(lambda self: _AnyAnswer("0"), lambda self, answer: submit(answer, 2))
    answers = property(lambda self: Example.answers, lambda self, pair: _submit_both(*pair))


def get_puzzle(session: object = None, day: int = 0, year: int = 0, block: bool = False) -> Puzzle:
    return Puzzle(year, day)


def _lines(data: str) -> list[str]:
    return data.splitlines()


def _numbers(data: str) -> list[Any]:
    rows = [row for line in data.splitlines() if (row := list(map(int, re.findall(r"-?\d+", line))))]
    flat = [number for row in rows for number in row]
    return flat if len(rows) in (1, len(flat)) else rows


def _add_module(name: str, **members: object) -> None:
    module = globals()[name] = sys.modules[f"{__name__}.{name}"] = ModuleType(f"{__name__}.{name}")
    vars(module).update(members)


_add_module("models", Puzzle=Puzzle)
_add_module("get", get_data=get_data, get_puzzle=get_puzzle)
_add_module("examples", Example=Example)
_add_module("post", submit=submit)
_add_module("exceptions", AocdError=AocdError)
_add_module("transforms", lines=_lines, numbers=_numbers)


def __getattr__(name: str) -> object:
    if name == "data":
        return get_data()
    if name in ("lines", "numbers"):
        return getattr(sys.modules[f"{__name__}.transforms"], name)(get_data())
    if name == "extra":
        return json.loads(os.environ.get("AOCD_EXTRA", "{}"))
    if name == "puzzle":
        return Puzzle()
    raise AttributeError(f"Sleigh's stand-in for aocd has no {name!r}")
