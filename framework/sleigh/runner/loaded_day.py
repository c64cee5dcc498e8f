"""Solving inputs with a day, each in a state that no other input or part has touched."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from sleigh.core.days import Day
from sleigh.core.digests import digest
from sleigh.core.errors import SleighError
from sleigh.core.results import Outcome, Step
from sleigh.core.text import clean
from sleigh.runner.connection import StepFailed
from sleigh.runner.explanations import about_leftovers, explained
from sleigh.runner.workplace import Workplace
from sleigh.worker.at_hand import NEEDED_ON_IMPORT


class HotFunction(NamedTuple):
    own_seconds: float
    seconds: float
    calls: int
    name: str
    file: str
    line: int


class _Worker(Protocol):
    """Whatever is done inside a scope is undone at its end."""

    def scope(self) -> AbstractContextManager[None]: ...

    def do(self, step: str, limit: float | None = None, **arguments: Any) -> Any: ...

    def redo(self, step: str, **arguments: Any) -> None: ...

    def stop(self) -> None: ...


class LoadedDay:
    """A day, imported in a worker."""

    def __init__(
        self, worker: _Worker, day: Day, limit: float | None, place: Workplace, first_input: Callable[[], str]
    ) -> None:
        self._worker, self._day, self._limit, self._place = worker, day, limit, place
        self._has_parsed = self._imports_input = False
        self._folders = list(map(str, day.code.search_path))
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
            search_path=self._folders,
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
        return function in self._functions

    def takes(self, keyword: str) -> bool:
        return any(self._params_for(function, {keyword: None}) for function in self._functions)

    def require_keywords(self, params: Mapping[str, Any], source: str) -> None:
        if unknown := next((name for name in params if not self.takes(name)), None):
            raise SleighError(
                f"{source}: no function of the day takes the parameter {unknown!r}. "
                f"Declare it, as in part1(data, *, {unknown}=...), or remove it."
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
        given = self._by_function(params or {})
        with self._input(text, name):
            shared, broken = dict[str, float](), None
            if written:
                try:
                    shared = self._parse(text, limit, given.get("parse", {}))
                except StepFailed as failed:
                    broken = failed.failure
            for part in parts:
                if broken or part not in written:
                    yield Outcome(part, failure=broken if part in written else None)
                    continue
                is_state_needed_again = part != written[-1] and Step.WHOLE not in shared
                with self._worker.scope() if is_state_needed_again else nullcontext():
                    try:
                        fields = self._do("solve", limit, part=part, params=given[f"part{part}"])
                    except StepFailed as failed:
                        fields = {"failure": failed.failure}
                if "answer" in fields:
                    work = digest(text.encode()), params, fields.pop("code"), part, fields["answer"]
                    files = self._place.leftovers_behind(work)
                    fields["leftovers"] = about_leftovers(files) if files else fields.get("leftovers", "")
                has_time = "answer" in fields or Step.WHOLE not in shared
                times = shared | fields.pop("times", {}) if has_time else {}
                yield Outcome(part, times={Step(step): seconds for step, seconds in times.items()}, **fields)

    def numeric_defaults(self, part: int) -> dict[str, int]:
        """Return the keywords of `parse` and of a part whose defaults are whole numbers."""
        with self._worker.scope():
            return dict(self._worker.do("numeric_defaults", self._limit, part=part))

    def is_fair(self, text: str, params: Mapping[str, Any], limit: float) -> bool:
        """Ask the day's `fair_input`. A text on which that fails or hangs is not fair."""
        given = self._params_for("fair_input", params)
        with self._worker.scope(), suppress(StepFailed):
            return bool(self._worker.do("is_fair", limit, text=text, params=given))
        return False

    def random_input(self, seed: int, size: int, params: Mapping[str, Any], limit: float) -> str:
        """Ask the day's `random_input`, or raise StepFailed."""
        given = self._params_for("random_input", params)
        with self._worker.scope():
            return clean(self._worker.do("random_input", limit, seed=seed, size=size, params=given))

    def profile(self, text: str, part: int, params: Mapping[str, Any]) -> list[HotFunction]:
        """Return the day's own functions in parse and one part, hottest first."""
        with self._input(text, "profile"):
            rows = self._worker.do(
                "profile", text=text, part=part, params=self._by_function(params), folders=self._folders
            )
        return [HotFunction(*row) for row in rows]

    def start_frames(
        self, text: str, params: Mapping[str, Any], limit: float
    ) -> tuple[dict[str, str], float]:
        """Begin the day's `frames`, which uses this loaded day up. Return its palette and frames a second."""
        self._offer_to_import(text)
        self._parse(text, limit, self._params_for("parse", params))
        palette, fps = self._worker.do("start_frames", limit, params=self._params_for("frames", params))
        return palette, fps

    def next_frame(self, limit: float) -> list[str] | None:
        return self._worker.do("next_frame", limit)  # type: ignore[no-any-return]

    def skip_frame(self, limit: float) -> bool:
        """Pass over a frame without turning it into text. Say whether there was one."""
        return bool(self._worker.do("skip_frame", limit))

    @contextmanager
    def _input(self, text: str, name: str) -> Iterator[None]:
        """Whatever is done inside is undone at the end, in the private folder too."""
        self._offer_to_import(text)
        try:
            with self._place.input(), self._worker.scope():
                yield
        finally:
            if self._place.is_used_up:
                self._worker.stop()  # The import may have made some of those files, and need them.
                self._place.renew(name)

    def _offer_to_import(self, text: str) -> None:
        if self._imports_input:
            self._worker.stop()
            self._worker.redo("enter", **self._entrance(text))

    def _entrance(self, text: str | None = None) -> dict[str, Any]:
        return {"puzzle": str(self._day.puzzle), "text": text, **self._place.entrance}

    def _parse(self, text: str, limit: float | None, params: Mapping[str, Any]) -> dict[str, float]:
        self._has_parsed = True
        return dict(self._do("parse", limit, text=text, params=params))

    def _do(self, step: str, limit: float | None, **arguments: Any) -> Any:
        try:
            return self._worker.do(step, limit, **arguments)
        except StepFailed as failed:
            failed.failure = explained(failed.failure, self._day, self._place.hidden)
            raise

    def _by_function(self, params: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
        return {function: self._params_for(function, params) for function in self._functions}

    def _params_for(self, function: str, params: Mapping[str, Any]) -> dict[str, Any]:
        declared = self._keywords.get(function, []) if params else None
        return {name: value for name, value in params.items() if declared is None or name in declared}

    @cached_property
    def _keywords(self) -> dict[str, list[str] | None]:
        return self._worker.do("keywords", self._limit)  # type: ignore[no-any-return]
