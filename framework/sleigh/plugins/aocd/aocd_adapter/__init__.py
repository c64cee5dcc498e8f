"""The adapter for an entry point of aocd's `adventofcode.user` group: `f(year, day, data) -> (a, b)`."""

from __future__ import annotations

from contextlib import suppress
from functools import reduce
from importlib import import_module
from time import perf_counter
from typing import Any

from sleigh.adapting import Refusal, Solved, surroundings


class AocdDay:
    part1 = staticmethod(Solved.part1)
    part2 = staticmethod(Solved.part2)

    def __init__(self, module: str, function: str, year: int, day: int) -> None:
        with suppress(ImportError):
            import_module("numpy")  # The function tends to import numpy during the call, which is timed.
        self._module, self._function = module, function
        self._package = module.partition(".")[0]
        self._puzzle = {"year": year, "day": day}

    def parse(self, text: str, **params: object) -> Solved:
        with surroundings(text, params):
            # The module is imported only now, since it may ask aocd for the input while it is imported.
            solve = reduce(getattr, self._function.split("."), import_module(self._module))
            started = perf_counter()
            answers = self._answers(solve, text)
            seconds = perf_counter() - started
        if not isinstance(answers, (tuple, list)) or len(answers) != 2:
            raise Refusal(f"{self._package} must return a pair of answers, not a {type(answers).__name__}")
        given = {part: answer for part, answer in enumerate(answers, 1) if not _is_blank(answer)}
        return Solved(given, seconds)

    def _answers(self, solve: Any, text: str) -> object:
        # The function claims every day, so a missing day shows only when it is called.
        try:
            return solve(data=text, **self._puzzle)
        except NotImplementedError:
            return None, None
        except ModuleNotFoundError as error:
            if not (error.name or "").startswith(f"{self._package}."):
                raise
            return None, None


def _is_blank(answer: object) -> bool:
    return isinstance(answer, str) and answer in ("", "None")


adapt = AocdDay
