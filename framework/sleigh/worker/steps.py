"""A loaded day, and the steps that the runner can ask of it. Each step is timed here, where it runs."""

from __future__ import annotations

import os
import sys
from time import perf_counter

from sleigh import system
from sleigh.worker.answers import answer_text
from sleigh.worker.at_hand import NEEDED_ON_IMPORT, at_hand
from sleigh.worker.file_use import file_use
from sleigh.worker.importing import OwnImports, import_day
from sleigh.worker.refusal import Refusal
from sleigh.worker.solved import Solved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from inspect import Parameter
    from typing import Any

FUNCTIONS = ("parse", "part1", "part2", "frames", "fair_input", "random_input")


class Doubting:
    """An adapter that may have reasons to doubt the answer that it has just given."""

    def doubts(self, part: int) -> dict[str, Any]:
        """Return the fields `doubts` and `leftovers` of the outcome."""
        raise NotImplementedError


class DaySteps:
    def __init__(self, clock: Callable[[], float] = perf_counter) -> None:
        self.clock = clock
        self.file = self.puzzle = ""
        self.own_imports = OwnImports([])
        self.functions: list[str] = []
        self.day: Any = None
        self.data: Any = None

    def enter(self, puzzle: str, text: str | None, **entrance: Any) -> None:
        """Go to the folder in which the day is to work. `text` is for an import that asks for the input."""
        self.puzzle, at_hand.folder = puzzle, entrance["folder"]
        at_hand.hold(puzzle, text)
        file_use.work_in(**entrance)

    def load(
        self,
        file: str,
        module: str,
        package: str | None,
        search_path: list[str],
        options: dict[str, Any] | None,
    ) -> tuple[list[str], bool]:
        """Import the day. Return which of its functions are written, and whether it is tied to its folder."""
        self.file = file
        self.own_imports = OwnImports(search_path)
        sys.argv[:] = [file]
        with file_use.aside:
            folder = os.getcwd()
        try:
            imported = import_day(module, package, search_path)
        finally:
            if at_hand.was_missed:  # The day may have caught the error, and gone on with something else.
                raise Refusal(NEEDED_ON_IMPORT, NEEDED_ON_IMPORT)
        self.day = imported if options is None else imported.adapt(**options)
        self.functions = [name for name in FUNCTIONS if _is_step(getattr(self.day, name, None))]
        return self.functions, file_use.knows_its_folder or os.getcwd() != folder

    def keywords(self) -> dict[str, list[str] | None]:
        """Return the parameters that each function takes besides its input, or None where it takes any."""

        def declared(parameters: list[Parameter]) -> list[str] | None:
            takes_any = any(each.kind is each.VAR_KEYWORD for each in parameters)
            return (
                None
                if takes_any
                else [p.name for p in parameters if p.kind in (p.KEYWORD_ONLY, p.POSITIONAL_OR_KEYWORD)]
            )

        return {name: declared(self._parameters(name)) for name in self.functions}

    def numeric_defaults(self, part: int) -> dict[str, int]:
        """Return the keywords of `parse` and of a part whose defaults are whole numbers."""
        names = (name for name in ("parse", f"part{part}") if name in self.functions)
        return {p.name: p.default for name in names for p in self._parameters(name) if type(p.default) is int}

    def _parameters(self, name: str) -> list[Parameter]:
        with self.own_imports:
            import inspect

        try:
            parameters = list(inspect.signature(getattr(self.day, name)).parameters.values())
        except ValueError:  # A built-in function such as `max` does not tell.
            return []
        return parameters[2 if name == "random_input" else 1 :]

    def is_fair(self, text: str, params: dict[str, Any]) -> bool:
        return bool(self.day.fair_input(text, **params))

    def random_input(self, seed: int, size: int, params: dict[str, Any]) -> str:
        with self.own_imports:
            from random import Random

        return str(self.day.random_input(Random(seed), size, **params))

    def parse(self, text: str, params: dict[str, Any]) -> dict[str, float]:
        """Return the time of the step, under its name. An adapter's `parse` may be the whole run."""
        at_hand.hold(self.puzzle, text)
        file_use.begin_input()
        self.data = text
        if "parse" not in self.functions:
            return {}
        self.data, seconds = self._timed("parse", params)
        return {"whole": self.data.seconds} if isinstance(self.data, Solved) else {"parse": seconds}

    def solve(self, part: int, params: dict[str, Any]) -> dict[str, object]:
        value, seconds = self._timed(f"part{part}", params)
        solved = value if isinstance(value, Solved) else self.data if isinstance(self.data, Solved) else None
        if isinstance(value, Solved):  # An adapter has run a program for this part alone.
            seconds = value.seconds
            value = value.answer(part)
        if value is None:
            return {}
        try:
            answer, picture = answer_text(value)
        except Refusal as refusal:
            raise Refusal(
                f"{os.path.basename(self.file)}, part {part}: {refusal}".removeprefix("., ")
            ) from None
        fields: dict[str, object] = {"answer": answer, "picture": picture, "peak_bytes": system.peak_bytes()}
        fields["code"] = sorted(mark or 0 for mark in file_use.sources.values())
        own = self.day.doubts(part) if isinstance(self.day, Doubting) else {"doubts": []}
        borrowed = [f"the day reads the input of {puzzle}" for puzzle in at_hand.other_puzzles]
        fields.update(own, doubts=(*own["doubts"], *borrowed))
        fields["is_doubtful"] = solved is not None and part in solved.doubtful
        return fields if isinstance(self.data, Solved) else {**fields, "times": {f"part{part}": seconds}}

    def profile(
        self, text: str, part: int, params: dict[str, Any], folders: list[str]
    ) -> list[tuple[object, ...]]:
        with self.own_imports:
            from sleigh.worker.profiling import hot_functions

        return hot_functions(
            lambda: (self.parse(text, params.get("parse", {})), self.solve(part, params[f"part{part}"])),
            folders,
        )

    def start_frames(self, params: dict[str, Any]) -> tuple[dict[str, str], float]:
        """Return the day's `PALETTE` and `FPS`."""
        self.data = iter(self.day.frames(self.data, **params))
        palette = {str(cell): str(colour) for cell, colour in getattr(self.day, "PALETTE", {}).items()}
        return palette, max(0.0, float(getattr(self.day, "FPS", 0)))

    def next_frame(self) -> list[str] | None:
        from sleigh.worker.frames import rows_of

        return next(map(rows_of, self.data), None)

    def skip_frame(self) -> bool:
        return any(True for _ in self.data)

    def _timed(self, name: str, params: dict[str, Any]) -> tuple[Any, float]:
        function = getattr(self.day, name)
        started = self.clock()
        value = function(self.data, **params)
        return value, self.clock() - started


def _is_step(function: object) -> bool:
    """The popular library `parse`, or its function of that name, is imported as a tool and is no step."""
    return callable(function) and not (
        getattr(function, "__module__", None) == "parse" and _needs_two(function)
    )


def _needs_two(function: Any) -> bool:
    return (
        hasattr(function, "__code__") and function.__code__.co_argcount - len(function.__defaults__ or ()) > 1
    )
