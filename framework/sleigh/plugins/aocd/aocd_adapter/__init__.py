"""A function of aocd's `adventofcode.user` group: `f(year, day, data) -> (a, b)`."""

from __future__ import annotations

from contextlib import suppress
from functools import reduce
from importlib import import_module
from time import perf_counter

from sleigh.adapting import OutsideDay, Refusal, Solved, surroundings

# Such a function tends to import its day on the call, which would pay for these each time.
_SLOW_TO_IMPORT = ("aocd", "numpy")


class AocdDay(OutsideDay):
    def __init__(self, module: str, function: str, year: int, day: int) -> None:
        for library in _SLOW_TO_IMPORT:
            with suppress(ImportError):
                import_module(library)
        self._package = module.partition(".")[0]
        self._solve = reduce(getattr, function.split("."), import_module(module))
        self._puzzle = {"year": year, "day": day}

    def parse(self, text: str, **params: object) -> Solved:
        with surroundings(text, params):
            started = perf_counter()
            answers = self._answers(text)
            seconds = perf_counter() - started
        if not isinstance(answers, (tuple, list)) or len(answers) != 2:
            raise Refusal(f"{self._package} must return a pair of answers, not a {type(answers).__name__}")
        return Solved(
            {part: answer for part, answer in enumerate(answers, 1) if not _is_blank(answer)}, seconds
        )

    def _answers(self, text: str) -> object:
        # Such a function offers every day, and one that it lacks shows only on the call.
        try:
            return self._solve(data=text, **self._puzzle)  # type: ignore[operator]
        except NotImplementedError:
            return None, None
        except ModuleNotFoundError as error:
            if not (error.name or "").startswith(f"{self._package}."):
                raise
            return None, None


def _is_blank(answer: object) -> bool:
    return isinstance(answer, str) and answer in ("", "None")


adapt = AocdDay
