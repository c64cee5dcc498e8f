"""The steps that the runner can ask a worker to run on a day. Each is timed here, where it runs."""

from __future__ import annotations

import os
import sys
from time import perf_counter

from sleigh import system
from sleigh.worker import channel
from sleigh.worker.answers import Solved, answer_text
from sleigh.worker.current_input import NEEDED_ON_IMPORT, current_input
from sleigh.worker.example_folder import ExampleFolder
from sleigh.worker.failures import Refusal
from sleigh.worker.file_use import file_use
from sleigh.worker.importing import StdlibImports, import_day, preload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_STEP_NAMES = ("parse", "part1", "part2")


class DaySteps:
    def __init__(self, clock: Callable[[], float] = perf_counter) -> None:
        self.clock = clock
        self.file = self.puzzle = ""
        self.stdlib_imports = StdlibImports([])
        self.functions: list[str] = []
        self.day: Any = None
        self.data: Any = None
        self._plugin_modules: dict[str, object] = {}

    def preload(self, libraries: list[str]) -> None:
        preload(libraries)

    def enter(self, puzzle: str, text: str | None, folder: str, example_root: str | None) -> None:
        """Change to the user's `folder` or an example's. `text` is for an import that asks for the input."""
        self.puzzle, current_input.folder = puzzle, folder
        current_input.set(puzzle, text)
        example_folder = ExampleFolder(example_root, folder) if example_root else None
        if example_folder:
            example_folder.enter()
        else:
            os.chdir(folder)
        file_use.reset(example_folder)
        if numba_settings := sys.modules.get("numba.core.config"):  # numba was preloaded.
            numba_settings.reload_config()

    def load(
        self,
        file: str,
        module: str,
        package: str | None,
        search_path: list[str],
        options: dict[str, Any] | None,
    ) -> list[str]:
        """Import the day, and return which of `parse`, `part1` and `part2` it defines."""
        self.file = file
        self.stdlib_imports = StdlibImports(search_path)
        sys.argv[:] = [file]
        try:
            imported = import_day(module, package, search_path)
        finally:
            if current_input.was_asked_early:  # The day may have caught the first error and carried on.
                raise Refusal(NEEDED_ON_IMPORT, NEEDED_ON_IMPORT)
        self.day = imported if options is None else imported.adapt(**options)
        self.functions = [name for name in _STEP_NAMES if _is_step(getattr(self.day, name, None))]
        return self.functions

    def keywords(self, function: str) -> dict[str, Any] | None:
        """Return a function's parameters after the first, with their plain defaults. `**` stands for any."""
        with self.stdlib_imports:
            import inspect

        if not _is_step(getattr(self.day, function, None)):
            return None
        try:
            parameters = list(inspect.signature(getattr(self.day, function)).parameters.values())[1:]
        except ValueError:  # A built-in function such as `max` has no signature.
            return {}
        defaults = {
            "**" if each.kind is each.VAR_KEYWORD else each.name: each.default
            for each in parameters
            if each.kind not in (each.POSITIONAL_ONLY, each.VAR_POSITIONAL)
        }
        return {name: value if channel.is_plain(value) else None for name, value in defaults.items()}

    def import_plugin_file(self, file: str) -> None:
        """Import a plugin's file by itself, since its package may need what this interpreter lacks."""
        with self.stdlib_imports, file_use.untracked:
            from importlib.util import module_from_spec, spec_from_file_location

            spec: Any = spec_from_file_location(f"sleigh_caller_{len(self._plugin_modules)}", file)
            self._plugin_modules[file] = sys.modules[spec.name] = module_from_spec(spec)
            spec.loader.exec_module(self._plugin_modules[file])

    def call(self, file: str, function: str, arguments: list[Any], text: str | None) -> object:
        if text is not None:
            current_input.set(self.puzzle, text)
        if not channel.is_plain(value := getattr(self._plugin_modules[file], function)(self.day, *arguments)):
            raise Refusal(f"{function} must return plain data, such as numbers, strings, lists and dicts")
        return value

    def parse(self, text: str, params: dict[str, Any]) -> tuple[dict[str, float], bool]:
        """Return the step's time under its name, and whether an adapter has already solved both parts."""
        current_input.set(self.puzzle, text)
        self.data = text
        if "parse" not in self.functions:
            return {}, False
        self.data, seconds = self._timed("parse", params)
        return ({}, True) if isinstance(self.data, Solved) else ({"parse": seconds}, False)

    def solve(self, part: int, params: dict[str, Any]) -> dict[str, object]:
        value, seconds = self._timed(f"part{part}", params)
        solved = value if isinstance(value, Solved) else self.data if isinstance(self.data, Solved) else None
        times = {f"part{part}": seconds}
        if solved:
            is_whole = solved is self.data and part not in solved.own_seconds
            times = {"whole" if is_whole else f"part{part}": solved.own_seconds.get(part, solved.seconds)}
            value = solved.answer(part) if solved is value else value
        if value is None:
            return {}
        try:
            answer, picture = answer_text(value)
        except Refusal as error:
            where = f"{os.path.basename(self.file)}, " if os.path.isfile(self.file) else ""
            raise Refusal(f"{where}part {part}: {error}") from None
        doubts = [f"the day reads the input of {puzzle}" for puzzle in current_input.other_puzzles]
        if solved and part in solved.doubts:
            doubts.append(solved.doubts[part])
        day_doubts, lasting = self.day.doubts(part) if isinstance(self.day, DoubtingAdapter) else ([], "")
        return {
            "answer": answer,
            "picture": picture,
            "peak_bytes": system.peak_bytes(),
            "times": times,
            "is_doubtful": solved is not None and part in solved.doubts,
            "doubts": (*day_doubts, *doubts),
            "lasting_doubt": lasting,
        }

    def _timed(self, name: str, params: dict[str, Any]) -> tuple[Any, float]:
        function = getattr(self.day, name)
        started = self.clock()
        value = function(self.data, **params)
        return value, self.clock() - started


class DoubtingAdapter:
    """The base class of an adapter that may doubt the answer that it has just given."""

    def doubts(self, part: int) -> tuple[list[str], str]:
        """Return the outcome's `doubts` and `lasting_doubt`."""
        raise NotImplementedError


def _is_step(function: Any) -> bool:
    """A day may import the popular library `parse`, or its function of that name. Neither is a step."""
    if getattr(function, "__module__", None) == "parse" and hasattr(function, "__code__"):
        return bool(function.__code__.co_argcount - len(function.__defaults__ or ()) < 2)
    return callable(function)
