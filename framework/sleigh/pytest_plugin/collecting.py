"""Collecting one test for each part of each example, and one for each accepted answer."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

import sleigh
from sleigh import App, Day, Plan, SleighError, Status, Streams
from sleigh.terminal import harmless, one_line

_WORKSPACES = pytest.StashKey[dict[Path, tuple[App, dict[Path, list[Day]]]]]()


def collect_days(root: Path, file: Path, parent: pytest.Collector) -> pytest.Collector | None:
    workspaces = parent.config.stash.setdefault(_WORKSPACES, {})
    if root not in workspaces:
        try:
            app, days = sleigh.open(root, offline=True), dict[Path, list[Day]]()
            for day in app.days(with_obstacles=True):
                if day.in_workspace:
                    days.setdefault(day.path, []).append(day)
        except SleighError as error:
            raise pytest.Collector.CollectError(harmless(str(error))) from None
        workspaces[root] = app, days
    app, days = workspaces[root]
    in_file = days.get(file.parent.resolve() / file.name)
    return DayFile.from_parent(parent, path=file, app=app, days=in_file) if in_file else None


class DayFile(pytest.File):
    def __init__(self, *, app: App, days: list[Day], **arguments: Any) -> None:
        super().__init__(**arguments)
        self.app = app
        self.days = days

    def collect(self) -> Iterator[pytest.Item]:
        try:
            for day in self.days:
                yield from self._items(day)
        except SleighError as error:
            raise self.CollectError(harmless(str(error))) from None

    def _items(self, day: Day) -> Iterator[pytest.Item]:
        examples = [] if day.obstacle else self.app.examples(day)
        for example in examples:
            for part in example.answers:
                yield self._item(day, example.name, Plan([part], examples=[example], real_input=False))
        parts, obstacle = self._solved_parts(day)
        if day.obstacle or not (parts or examples):
            parts = parts or [1]
            obstacle = day.obstacle or "the day has no example, and no accepted answer is known"
        for part in parts:
            plan = Plan([part], examples=False, input_limit=Plan.MANY_DAYS_SECONDS)
            item = self._item(day, "accepted answer", plan)
            if obstacle:
                item.add_marker(pytest.mark.skip(reason=harmless(obstacle)))
            yield item

    def _solved_parts(self, day: Day) -> tuple[list[int], str | None]:
        """Return the parts that may have an accepted answer, and what keeps them from being checked."""
        parts = list(self.app.calendar.parts(day.puzzle))
        try:
            if parts := sorted(self.app.answers(day.puzzle)):
                self.app.input(day.puzzle)
        except SleighError as error:  # The input is not cached or the token is bad.
            return parts, f"{error} `aoc fetch {day.puzzle.year} {day.puzzle.day}` gets what this test needs."
        return parts, None

    def _item(self, day: Day, name: str, plan: Plan) -> pytest.Item:
        title = f"{day.puzzle.year}/{day.puzzle.day:02} part {plan.parts[0]} {one_line(name)}"
        return PartItem.from_parent(self, name=title, app=self.app, day=day, plan=plan)


class PartItem(pytest.Item):
    def __init__(self, *, app: App, day: Day, plan: Plan, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.app = app
        self.day = day
        self.plan = plan

    def runtest(self) -> None:
        # Each test has its own worker, so that it inherits the streams that pytest captures for the test.
        with self.app.runner(Streams()) as runner:
            report = self.app.run(self.day, self.plan, runner=runner)
        if report.problem:
            pytest.fail(harmless(str(report.problem)), pytrace=False)
        [result] = report.results
        if result.why_not_run:
            pytest.skip(harmless(result.why_not_run))
        if result.status is Status.MISSING and result.remarks and not self.day.is_module:
            pytest.skip(harmless("; ".join(result.remarks)))  # The remarks say why it was not adopted.
        if result.status is Status.MISSING and result.example and not self._is_written(result.part):
            pytest.skip("not written yet")
        if result.status is not Status.PASS:
            failure = result.outcome.failure
            mismatch = f"got {result.outcome.answer}, expected {result.expected}"
            cause = failure.details if failure else "; ".join(result.objections) or mismatch
            pytest.fail(harmless(cause), pytrace=False)

    def _is_written(self, part: int) -> bool:
        """Does the part answer any input? If so, returning None for this example is a failure."""
        return part in self.app.run(self.day, Plan([part], input_limit=Plan.MANY_DAYS_SECONDS)).answered_parts

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
