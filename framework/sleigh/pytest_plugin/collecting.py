"""One test for each example and part, and for each accepted answer whose input is cached."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

import sleigh
from sleigh import App, Day, Plan, SleighError, Status, Streams
from sleigh.terminal import harmless, one_line

_WORKSPACES = pytest.StashKey[dict[Path, tuple[App, dict[Path, Day]]]]()


def collect_day(root: Path, file: Path, parent: pytest.Collector) -> pytest.Collector | None:
    workspaces = parent.config.stash.setdefault(_WORKSPACES, {})
    if root not in workspaces:
        try:
            app = sleigh.open(root, offline=True)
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
            for name, plan in self._plans():
                year, day = self.day.puzzle
                title = f"{year}/{day:02} part {plan.parts[0]} {one_line(name)}"
                yield PartItem.from_parent(self, name=title, app=self.app, day=self.day, plan=plan)
        except SleighError as error:
            raise self.CollectError(harmless(str(error))) from None

    def _plans(self) -> Iterator[tuple[str, Plan]]:
        app, day = self.app, self.day
        for example in app.examples(day):
            for part in example.answers:
                yield example.name, Plan([part], examples=[example], real_input=False)
        try:
            accepted = app.answers(day.puzzle)
            if accepted:
                app.input(day.puzzle)
        except SleighError:  # The input is not cached or the token is bad, and neither is the day's fault.
            return
        for part in sorted(accepted):
            yield "accepted answer", Plan([part], examples=False, input_limit=Plan.MANY_DAYS_SECONDS)


class PartItem(pytest.Item):
    def __init__(self, *, app: App, day: Day, plan: Plan, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.app = app
        self.day = day
        self.plan = plan

    def runtest(self) -> None:
        # A worker for each test inherits the streams on which pytest captures that test.
        with self.app.runner(Streams()) as runner:
            report = self.app.run(self.day, self.plan, runner=runner)
        if report.problem:
            pytest.fail(harmless(str(report.problem)), pytrace=False)
        [result] = report.results
        if result.status is Status.MISSING and not self._is_written(result.part):
            pytest.skip("not written yet")
        if result.status is not Status.PASS:
            failure, mismatch = (
                result.outcome.failure,
                f"got {result.outcome.answer}, expected {result.expected}",
            )
            pytest.fail(
                harmless(failure.details if failure else "; ".join(result.objections) or mismatch),
                pytrace=False,
            )

    def _is_written(self, part: int) -> bool:
        """A part that gives None here is at fault if it answers any other input."""
        return part in self.app.run(self.day, Plan([part], input_limit=Plan.MANY_DAYS_SECONDS)).answered_parts

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
