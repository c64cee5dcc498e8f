"""Solving inputs with a day, each in a state that no other input or part has touched."""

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
    """A day, imported in a worker."""

    def __init__(
        self,
        worker: Worker,
        day: Day,
        limit: float | None,
        workdir: Workdir,
        first_input: Callable[[], str],
    ) -> None:
        self._worker, self._day, self._limit, self._workdir = worker, day, limit, workdir
        self._text_for_import: str | None = None
        self._keywords: dict[str, Mapping[str, Any] | None] = {}
        self._callers: set[str] = set()
        worker.do("enter", **self._entrance())
        self._functions = self._import(first_input)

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
                elif not self._gets_copy(failed.failure):
                    raise
                self._start_afresh()

    @property
    def saved_files(self) -> list[Path]:
        """Return the files that its inputs have made in their temporary folders, by their new paths."""
        return self._workdir.saved

    def leave_private_folder(self) -> None:
        """Work in the user's own folder from here on. The day is imported again there."""
        if self._workdir.root:
            self._worker.rewind()
            self._workdir.remove()
            self._worker.amend("enter", **self._entrance())

    def has(self, function: str) -> bool:
        return function in self._functions or (function not in _STEPS and self.keywords(function) is not None)

    def keywords(self, function: str) -> Mapping[str, Any] | None:
        """Return the parameters of a function besides its input, with their defaults, if the day has it."""
        if function not in self._keywords:
            self._keywords[function] = self._worker.do("keywords", self._limit, function=function)
        return self._keywords[function]

    def params_for(self, function: str, params: Mapping[str, Any]) -> dict[str, Any]:
        """Return those of the parameters that the function declares."""
        declared = (self.keywords(function) or {}) if params else {}
        return {name: value for name, value in params.items() if name in declared or "**" in declared}

    @property
    def declares_keywords(self) -> bool:
        return self._day.is_module or not self._day.path.is_file()

    def takes(self, part: int, parameter: str) -> bool:
        """A program is handed every parameter, but can hardly use one whose name it does not quote."""
        if self.declares_keywords:
            return any(self.params_for(each, {parameter: None}) for each in ("parse", f"part{part}"))
        quoted = rf"""["']{re.escape(parameter)}["']"""
        return re.search(quoted.encode(), self._day.path.read_bytes()) is not None

    def require_keywords(self, params: Mapping[str, Any], source: str) -> None:
        for name in params:
            if not any(self.params_for(each, {name: None}) for each in self._functions):
                raise SleighError(
                    f"{source}: no function of the day takes the parameter {name!r}. "
                    f"Declare it, as in part1(data, *, {name}=...), or remove it."
                )

    def solve(
        self,
        text: str,
        parts: Sequence[int],
        limit: float | None,
        params: Mapping[str, Any] | None = None,
        name: str = "",
    ) -> Iterator[Outcome]:
        """Yield each part's outcome before the next part starts. `limit` is for each step."""
        given = {function: self.params_for(function, params or {}) for function in self._functions}
        yielded = 0
        while yielded < len(parts):
            # After a copy the earlier parts run again too, since this one may need what they write.
            with self._input(text, name):
                for outcome in islice(self._outcomes(text, parts, limit, given), yielded, None):
                    if outcome.failure and self._gets_copy(outcome.failure):
                        break
                    yielded += 1
                    yield outcome

    def _outcomes(
        self, text: str, parts: Sequence[int], limit: float | None, params: Mapping[str, dict[str, Any]]
    ) -> Iterator[Outcome]:
        written = [part for part in parts if self.has(f"part{part}")]
        shared, is_solved, broken = dict[str, float](), False, None
        if written:
            try:
                shared, is_solved = self._do("parse", limit, text=text, params=params.get("parse", {}))
            except StepFailed as failed:
                broken = failed.failure
        for part in parts:
            if broken or part not in written:
                yield Outcome(part, failure=broken if part in written else None)
                continue
            is_state_needed_again = part != written[-1] and not is_solved
            with self._worker.scope() if is_state_needed_again else nullcontext():
                try:
                    fields = self._do("solve", limit, part=part, params=params[f"part{part}"])
                except StepFailed as failed:
                    fields = {"failure": failed.failure}
            times = shared | fields.pop("times", {})
            yield Outcome(part, times={Step(step): seconds for step, seconds in times.items()}, **fields)

    def call(
        self,
        function: Callable[..., T],
        *arguments: object,
        limit: float | None = None,
        text: str | None = None,
        keep: bool = False,
    ) -> T:
        """Return `function(day, *arguments)`, as called in the worker, or raise StepFailed.

        The function's file is imported there by itself. What the call changes is undone unless `keep` is
        true. `text` is the input that the call is about, for a day that asks `sleigh.input`.
        """
        if (file := function.__code__.co_filename) not in self._callers:
            self._do("import_caller", self._limit, file=file)
            self._callers.add(file)
        request = {"file": file, "function": function.__name__, "arguments": arguments, "text": text}
        if keep:
            self._offer_to_import(text)
        while True:
            with nullcontext() if keep else self._input(text):
                try:
                    return cast(T, self._do("call", limit, **request))
                except StepFailed as failed:
                    if not self._gets_copy(failed.failure):
                        raise
            if keep:
                self._start_afresh()

    @contextmanager
    def _input(self, text: str | None, name: str = "") -> Iterator[None]:
        """Whatever is done inside is undone at the end, in an example's folder too."""
        self._offer_to_import(text)
        try:
            with self._worker.scope():
                yield
        finally:
            if self._workdir.is_used_up:
                self._start_afresh(name)

    def _gets_copy(self, failure: Failure) -> bool:
        return bool(failure.missing_file) and self._workdir.add_copy(Path(failure.missing_file))

    def _offer_to_import(self, text: str | None) -> None:
        if self._text_for_import is not None and text is not None:
            self._text_for_import = text
            self._start_afresh()

    def _start_afresh(self, input_name: str = "") -> None:
        """The import is repeated too, since it may have made some of the folder's files and need them."""
        self._worker.rewind()
        if self._workdir.is_used_up:
            self._workdir.remove(input_name)
            self._workdir.make()
        self._worker.amend("enter", **self._entrance())

    def _entrance(self) -> dict[str, Any]:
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
            failed.failure = explained(failed.failure, self._day)
            raise


def explained(failure: Failure, day: Day) -> Failure:
    if failure.missing_file:  # With a copy it runs again, and this failure is never shown.
        limit = f"An example runs in an empty folder, and gets copies of at most {MOST_COPIES} of your files."
        return failure.with_note(f"{limit}\nBuild their paths from __file__.")
    if not _FAILED_IMPORT.search(failure.signature):
        return failure
    python = day.code.python or Interpreter(own_interpreter(), "it is the one that runs Sleigh")
    why = python.reason if isinstance(python, Interpreter) else f"the plugin {day.plugin} chose it"
    advice = "Install the module there, or choose with --python."
    return failure.with_note(f"It ran under {python}, since {why}.\n{advice}")
