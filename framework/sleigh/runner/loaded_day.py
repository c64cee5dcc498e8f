"""Solving inputs with a day, each in a state that no other input or part has changed."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar, cast

from sleigh.core.days import Day
from sleigh.core.errors import SleighError
from sleigh.core.results import Failure, Outcome, Step
from sleigh.core.workspace import Interpreter
from sleigh.runner.connection import StepFailed
from sleigh.runner.isolation import Worker
from sleigh.runner.workdir import MOST_COPIES, Workdir
from sleigh.worker.current_input import NEEDED_ON_IMPORT
from sleigh.worker.venv_link import own_interpreter

T = TypeVar("T")
_STEPS = ("parse", "part1", "part2")

_FAILED_IMPORT = re.compile(r"\b(ModuleNotFound|Import)Error\b")


class LoadedDay:
    """A day that is imported in a worker, and can solve any number of inputs."""

    def __init__(
        self,
        worker: Worker,
        day: Day,
        limit: float | None,
        workdir: Workdir,
        first_input: Callable[[], str],
    ) -> None:
        self._worker, self._day, self._limit, self._workdir = worker, day, limit, workdir
        self.saved_files = workdir.saved  # This list grows as examples write files.
        self._text_for_import: str | None = None  # This is set only if the import asks for the input.
        self._keywords: dict[str, Mapping[str, Any] | None] = {}
        self._plugin_files: set[str] = set()
        worker.do("enter", **self._enter_arguments())
        self._functions = self._import(first_input)

    def solve(
        self,
        text: str,
        parts: Sequence[int],
        limit: float | None,
        params: Mapping[str, Any] | None = None,
        name: str = "",
    ) -> Iterator[Outcome]:
        """Yield each part's `Outcome` before the next part starts. `limit` is the seconds for each step.

        `params` are an example's parameters, and `name` names the folder that keeps the files it writes.
        """
        given = {function: self.params_for(function, params or {}) for function in self._functions}
        yielded = 0
        while yielded < len(parts):
            # Once a missing file is copied, all parts run again: one may need what another writes.
            with self._input_scope(text, name):
                for outcome in islice(self._outcomes(text, parts, limit, given), yielded, None):
                    if outcome.failure and self._request_copy(outcome.failure):
                        break
                    yielded += 1
                    yield outcome

    def call(
        self,
        function: Callable[..., T],
        *arguments: object,
        limit: float | None = None,
        text: str | None = None,
        keep: bool = False,
    ) -> T:
        """Return `function(day, *arguments)`, as [called in the worker](plugins.md#calling-into-a-day).

        A failure raises `StepFailed`. The worker imports only the function's file. What the call changes is
        undone unless `keep` is true. `text` is what the day gets from `sleigh.input`.
        """
        if (file := function.__code__.co_filename) not in self._plugin_files:
            self._do("import_plugin_file", self._limit, file=file)
            self._plugin_files.add(file)
        request = {"file": file, "function": function.__name__, "arguments": arguments, "text": text}
        if keep:
            self._reimport_with(text)
        while True:
            with nullcontext() if keep else self._input_scope(text):
                try:
                    return cast(T, self._do("call", limit, **request))
                except StepFailed as failed:
                    if not self._request_copy(failed.failure):
                        raise
            if keep:
                self._reset()

    def leave_temporary_folder(self) -> None:
        # From here on the day works in the user's own folder, where it is imported again.
        if self._workdir.root:
            self._worker.rewind()
            self._workdir.remove()
            self._worker.amend("enter", **self._enter_arguments())

    def has(self, function: str) -> bool:
        """Does the day define a function of this name?"""
        return function in self._functions or (function not in _STEPS and self.keywords(function) is not None)

    def keywords(self, function: str) -> Mapping[str, Any] | None:
        """Return a function's parameters after the input, with their defaults, or None if it is missing."""
        if function not in self._keywords:
            self._keywords[function] = self._worker.do("keywords", self._limit, function=function)
        return self._keywords[function]

    def params_for(self, function: str, params: Mapping[str, Any]) -> dict[str, Any]:
        """Return those of the parameters that the function declares."""
        declared = (self.keywords(function) or {}) if params else {}
        return {name: value for name, value in params.items() if name in declared or "**" in declared}

    def defaults(self, part: int) -> dict[str, Any]:
        """Return the keywords of `parse` and of a part, with their defaults."""
        return {**(self.keywords("parse") or {}), **(self.keywords(f"part{part}") or {})}

    def match_keywords(self, part: int, others: Mapping[str, Any]) -> dict[str, str]:
        """Map each of another day's `defaults` that this day lacks to its one keyword of that value."""
        own, matches = self.defaults(part), {}
        for name, default in others.items():
            fitting = [each for each in own if each not in others and repr(own[each]) == repr(default)]
            is_unique = (
                len(fitting) == 1 and default is not None and list(others.values()).count(default) == 1
            )
            if is_unique and name not in own:
                matches[name] = fitting[0]
        return matches

    @property
    def declares_keywords(self) -> bool:
        return self._day.is_module or not self._day.path.is_file()

    def takes(self, part: int, parameter: str) -> bool:
        """Does `parse` or the part take a parameter of this name?"""
        if self.declares_keywords:
            return any(self.params_for(each, {parameter: None}) for each in ("parse", f"part{part}"))
        # A program is given every parameter, but can hardly use one whose name is not in its source.
        quoted = rf"""["']{re.escape(parameter)}["']"""
        return re.search(quoted.encode(), self._day.path.read_bytes()) is not None

    def require_keywords(self, params: Mapping[str, Any], source: str) -> None:
        for name in params:
            if not any(self.params_for(each, {name: None}) for each in self._functions):
                raise SleighError(
                    f"{source}: no function of the day takes the parameter {name!r}. "
                    f"Declare it, as in part1(data, *, {name}=...), or remove it."
                )

    def _import(self, first_input: Callable[[], str]) -> list[str]:
        code = self._day.code
        arguments = {
            "file": str(self._day.path),
            "module": code.module,
            "package": code.package and str(code.package),
            "search_path": list(map(str, code.search_path)),
            "options": None if code.options is None else dict(code.options),
        }
        while True:
            try:
                return list(self._do("load", None if code.builds_on_load else self._limit, **arguments))
            except StepFailed as failed:
                if failed.failure.signature == NEEDED_ON_IMPORT and self._text_for_import is None:
                    self._text_for_import = first_input()
                elif not self._request_copy(failed.failure):
                    raise
                self._reset()

    def _outcomes(
        self, text: str, parts: Sequence[int], limit: float | None, params: Mapping[str, dict[str, Any]]
    ) -> Iterator[Outcome]:
        defined = [part for part in parts if self.has(f"part{part}")]
        parse_times, is_solved, parse_failure = dict[str, float](), False, None
        if defined:
            try:
                parse_times, is_solved = self._do("parse", limit, text=text, params=params.get("parse", {}))
            except StepFailed as failed:
                parse_failure = failed.failure
        for part in parts:
            if parse_failure or part not in defined:
                yield Outcome(part, failure=parse_failure if part in defined else None)
                continue
            is_state_needed_again = part != defined[-1] and not is_solved
            with self._worker.scope() if is_state_needed_again else nullcontext():
                try:
                    fields = self._do("solve", limit, part=part, params=params[f"part{part}"])
                except StepFailed as failed:
                    fields = {"failure": failed.failure}
            times = parse_times | fields.pop("times", {})
            yield Outcome(part, times={Step(step): seconds for step, seconds in times.items()}, **fields)

    @contextmanager
    def _input_scope(self, text: str | None, name: str = "") -> Iterator[None]:
        """Undo the effects of the block when it ends, including those on an example's folder."""
        self._reimport_with(text)
        try:
            with self._worker.scope():
                yield
        finally:
            if self._workdir.is_dirty:
                self._reset(name)

    def _request_copy(self, failure: Failure) -> bool:
        """Add the file that the step lacked to later folders. Return whether a retry may now succeed."""
        return bool(failure.missing_file) and self._workdir.add_copy(Path(failure.missing_file))

    def _reimport_with(self, text: str | None) -> None:
        if self._text_for_import is not None and text is not None:
            self._text_for_import = text
            self._reset()

    def _reset(self, input_name: str = "") -> None:
        """Replace a dirty folder, and repeat the import, which may have made files there that it needs."""
        self._worker.rewind()
        if self._workdir.is_dirty:
            self._workdir.remove(input_name)
            self._workdir.make()
        self._worker.amend("enter", **self._enter_arguments())

    def _enter_arguments(self) -> dict[str, Any]:
        return {
            "puzzle": str(self._day.puzzle),
            "text": self._text_for_import,
            "folder": str(self._workdir.users_folder),
            "example_root": self._workdir.root,
        }

    def _do(self, step: str, limit: float | None, **arguments: Any) -> Any:
        try:
            return self._worker.do(step, limit, **arguments)
        except StepFailed as failed:
            failed.failure = _with_advice(failed.failure, self._day)
            raise


def _with_advice(failure: Failure, day: Day) -> Failure:
    if failure.missing_file:  # The user sees this only if the file could not be copied.
        limit = f"An example runs in an empty folder, and gets copies of at most {MOST_COPIES} of your files."
        return failure.with_note(f"{limit}\nBuild their paths from __file__.")
    if not _FAILED_IMPORT.search(failure.signature):
        return failure
    python = day.code.python or Interpreter(own_interpreter(), "it is the one that runs Sleigh")
    why = python.reason if isinstance(python, Interpreter) else f"the plugin {day.plugin} chose it"
    advice = "Install the module there, or choose with --python."
    return failure.with_note(f"It ran under {python}, since {why}.\n{advice}")
