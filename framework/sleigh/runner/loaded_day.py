"""Solving inputs with a day, each in a state that no other input or part has touched."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, Protocol, TypeVar

from sleigh.core.days import Day
from sleigh.core.digests import digest
from sleigh.core.errors import SleighError
from sleigh.core.results import Outcome, Step
from sleigh.runner.connection import StepFailed
from sleigh.runner.explanations import about_leftovers, explained
from sleigh.runner.workplace import Workplace
from sleigh.worker.at_hand import NEEDED_ON_IMPORT

T = TypeVar("T")
_STEPS = ("parse", "part1", "part2")


class _Isolating(Protocol):
    """Whatever is done inside a scope is undone at its end."""

    def scope(self) -> AbstractContextManager[None]: ...

    def do(self, step: str, limit: float | None = None, **arguments: Any) -> Any: ...

    def redo(self, step: str, **arguments: Any) -> None: ...

    def stop(self) -> None: ...


class LoadedDay:
    """A day, imported in a worker."""

    def __init__(
        self,
        worker: _Isolating,
        day: Day,
        limit: float | None,
        place: Workplace,
        first_input: Callable[[], str],
    ) -> None:
        self._worker, self._day, self._limit, self._place = worker, day, limit, place
        self._has_parsed = self._imports_input = False
        self._keywords: dict[str, Mapping[str, Any] | None] = {}
        self._callers: set[str] = set()
        worker.do("enter", **self._entrance())
        try:
            self._import()
        except StepFailed as failed:
            if failed.failure.fingerprint != NEEDED_ON_IMPORT:
                raise
            self._imports_input = True
            self._offer_to_import(first_input())
            self._import()
        finally:
            place.end_import()

    def _import(self) -> None:
        code = self._day.code
        self._functions: list[str]
        self._functions, self._is_tied_to_folder = self._do(
            "load",
            None if code.builds_on_load else self._limit,
            file=str(self._day.path),
            module=code.module,
            package=code.package and str(code.package),
            search_path=list(map(str, code.search_path)),
            options=None if code.options is None else dict(code.options),
        )

    @property
    def saved_files(self) -> list[Path]:
        """Return the files that its inputs have made in the private folder, where they now lie."""
        return self._place.saved

    def leave_private_folder(self) -> None:
        """Work in the user's own folder from here on. The import stands only if a fork has kept it clean."""
        if self._place.is_private:
            self._place.is_private = False
            if self._is_tied_to_folder or not (self._has_parsed and self._place.hears_events):
                self._worker.stop()
            self._worker.redo("enter", **self._entrance())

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
        name: str = "other input",
    ) -> Iterator[Outcome]:
        """Yield each part's outcome before the next part starts. `limit` is for each step."""
        written = [part for part in parts if self.has(f"part{part}")]
        given = {function: self.params_for(function, params or {}) for function in self._functions}
        with self._input(text, name):
            shared, is_solved, broken = dict[str, float](), False, None
            if written:
                try:
                    self._has_parsed = True
                    shared, is_solved = self._do("parse", limit, text=text, params=given.get("parse", {}))
                except StepFailed as failed:
                    broken = failed.failure
            for part in parts:
                if broken or part not in written:
                    yield Outcome(part, failure=broken if part in written else None)
                    continue
                is_state_needed_again = part != written[-1] and not is_solved
                with self._worker.scope() if is_state_needed_again else nullcontext():
                    try:
                        fields = self._do("solve", limit, part=part, params=given[f"part{part}"])
                    except StepFailed as failed:
                        fields = {"failure": failed.failure}
                if "answer" in fields:
                    work = digest(text.encode()), params, fields.pop("code"), part, fields["answer"]
                    files = self._place.leftovers_behind(work)
                    fields["leftovers"] = about_leftovers(files) if files else fields["leftovers"]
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
        if keep:
            self._offer_to_import(text)
        with nullcontext() if keep else self._input(text, function.__name__):
            name = function.__name__
            value: T = self._do("call", limit, file=file, function=name, arguments=arguments, text=text)
        return value

    @contextmanager
    def _input(self, text: str | None, name: str) -> Iterator[None]:
        """Whatever is done inside is undone at the end, in the private folder too."""
        self._offer_to_import(text)
        try:
            with self._place.input(), self._worker.scope():
                yield
        finally:
            if self._place.is_used_up:
                self._worker.stop()  # The import may have made some of those files, and need them.
                self._place.renew(name)

    def _offer_to_import(self, text: str | None) -> None:
        if self._imports_input and text is not None:
            self._worker.stop()
            self._worker.redo("enter", **self._entrance(text))

    def _entrance(self, text: str | None = None) -> dict[str, Any]:
        return {"puzzle": str(self._day.puzzle), "text": text, **self._place.entrance}

    def _do(self, step: str, limit: float | None, **arguments: Any) -> Any:
        try:
            return self._worker.do(step, limit, **arguments)
        except StepFailed as failed:
            failed.failure = explained(failed.failure, self._day, self._place.hidden)
            raise
