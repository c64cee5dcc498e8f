"""One test for each example and part, and for each accepted answer whose input is cached."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from sleigh.core.app import App
from sleigh.core.days import Day
from sleigh.core.errors import SleighError
from sleigh.core.results import Result, Status
from sleigh.plugins import BUILT_IN
from sleigh.runner.checks import (
    EXAMPLE_SECONDS,
    MANY_DAYS_SECONDS,
    Plan,
    check_day,
    check_example,
    check_input,
)
from sleigh.runner.process import SILENT, StepFailed, Wiring
from sleigh.runner.solver import Runner, Solver
from sleigh.ui.terminal import harmless, one_line

Check = Callable[[Solver], Iterable[Result]]
_WORKSPACES = pytest.StashKey[dict[Path, tuple[App, dict[Path, Day]]]]()


def collect_day(root: Path, file: Path, parent: pytest.Collector) -> pytest.Collector | None:
    workspaces = parent.config.stash.setdefault(_WORKSPACES, {})
    if root not in workspaces:
        try:
            app = App(root, BUILT_IN, warnings.warn, offline=True)
            workspaces[root] = app, {day.path: day for day in app.days() if day.in_workspace}
        except SleighError as error:
            raise pytest.Collector.CollectError(harmless(str(error))) from None
    app, days = workspaces[root]
    day = days.get(file.parent.resolve() / file.name)
    return DayFile.from_parent(parent, path=file, app=app, day=day) if day else None


class DayFile(pytest.File):
    def __init__(self, *, app: App, day: Day, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.app = app
        self.day = day

    def collect(self) -> Iterator[pytest.Item]:
        try:
            for part, name, check in self._checks():
                year, day = self.day.puzzle
                title = f"{year}/{day:02} part {part} {one_line(name)}"
                yield PartItem.from_parent(self, name=title, app=self.app, day=self.day, check=check)
        except SleighError as error:
            raise self.CollectError(harmless(str(error))) from None

    def _checks(self) -> Iterator[tuple[int, str, Check]]:
        app, day = self.app, self.day
        for example in app.examples(day):
            for part in example.answers:
                yield part, example.name, partial(check_example, day=day, example=example, parts=[part])
        try:
            accepted = app.answers(day.puzzle)
            text = app.input(day.puzzle) if accepted else ""
        except SleighError:  # Not cached, or a bad token: neither is the day's fault.
            return
        for part in sorted(accepted):
            plan = Plan(parts=[part], input_limit=MANY_DAYS_SECONDS)
            yield part, "accepted answer", partial(check_input, app=app, day=day, text=text, plan=plan)


class PartItem(pytest.Item):
    def __init__(self, *, app: App, day: Day, check: Check, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.app = app
        self.day = day
        self.check = check

    def runtest(self) -> None:
        try:
            # A worker for each test inherits the streams on which pytest captures that test.
            with Runner(self.app, Wiring()) as runner, runner.load(self.day, EXAMPLE_SECONDS) as solver:
                [result] = self.check(solver)
        except (StepFailed, SleighError) as error:
            problem = error.failure.details if isinstance(error, StepFailed) else str(error)
        else:
            result = self.app.announce(result)
            if result.status is Status.PASS:
                return
            if result.status is Status.MISSING and not self._is_written(result.part):
                pytest.skip("not written yet")
            failure = result.outcome.failure
            problem = (
                failure.details if failure else f"got {result.outcome.answer}, expected {result.expected}"
            )
            problem = "; ".join(result.objections) or problem
        pytest.fail(harmless(problem), pytrace=False)

    def _is_written(self, part: int) -> bool:
        """A part that gives None here is at fault if it answers any other input."""
        with Runner(self.app, SILENT) as runner:
            report = check_day(self.app, runner, self.day, Plan([part], input_limit=MANY_DAYS_SECONDS))
        return part in report.answered_parts

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
