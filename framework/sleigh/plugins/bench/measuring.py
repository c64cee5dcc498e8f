"""Timing a day again and again, each time in a fresh state. Only right answers get a time."""

import time
from dataclasses import dataclass, field, replace

from sleigh import (
    App,
    Day,
    ExitCode,
    Failure,
    Listener,
    Outcome,
    Plan,
    Report,
    Result,
    Runner,
    SleighError,
    Status,
    Step,
    StepFailed,
    Unavailable,
)
from sleigh.files import digest
from sleigh.plugins.bench.samples import Samples

_FEWEST_RUNS = 5
_MOST_RUNS = 1000
_PATIENCE = 5  # This many budgets may go on reaching the fewest runs.


@dataclass
class Timing:
    report: Report
    """The run that checked the answers."""
    steps: dict[Step, Samples] = field(default_factory=dict)
    """The times of each step."""
    fingerprints: dict[str, str] = field(default_factory=dict)
    """These hash the `input` and each part's answer, to tell whether two timings are of the same work."""
    peak_bytes: int | None = None

    @property
    def day(self) -> Day:
        return self.report.day

    @property
    def total(self) -> float:
        return sum(samples.median for samples in self.steps.values())

    def step_of(self, part: int) -> Step | None:
        """Return where the time of a part is, if it has one."""
        steps = {result.part: result.outcome.step for result in self.report.real}
        return steps[part] if f"part{part}" in self.fingerprints else None

    @property
    def exit_code(self) -> ExitCode:
        return ExitCode.USAGE if isinstance(self.report.problem, Unavailable) else self.report.exit_code


class _ReportKeeper(Listener):
    def begin(self, report: Report) -> None:
        self.report = report


def measure(
    app: App, runner: Runner, day: Day, plan: Plan, budget: float, *, survives_ctrl_c: bool
) -> Timing:
    try:
        report = app.run(day, plan, keeper := _ReportKeeper(), runner)
    except KeyboardInterrupt:
        if not (survives_ctrl_c and keeper.report.exit_code):
            raise
        report = keeper.report
    timing = Timing(report)
    trusted = {result.part: result for result in report.real if _deserves_a_time(result, report)}
    if not trusted:
        return timing
    try:
        text = plan.text(app, day.puzzle)
        runs = _repeat(runner, day, text, [result.outcome for result in trusted.values()], plan, budget)
    except SleighError as problem:
        report.problem = problem
        return timing

    timing.fingerprints["input"] = digest((text + (repr(plan.params) if plan.params else "")).encode())
    for part, result in trusted.items():
        outcomes = [outcome for run in runs for outcome in run if outcome.part == part]
        if odd := next((each for each in outcomes if each.answer != result.outcome.answer), None):
            unsteady = Failure.of(f"it gave {result.outcome.answer}, and on another run {odd.answer}")
            failed = Outcome(part, failure=odd.failure or unsteady)
            report.results[report.results.index(result)] = replace(result, outcome=failed)
            continue
        for step in result.outcome.times:
            timing.steps.setdefault(step, Samples([each.times[step] for each in outcomes]))
        timing.fingerprints[f"part{part}"] = digest((result.outcome.answer or "").encode())
        timing.peak_bytes = max(timing.peak_bytes or 0, *(each.peak_bytes or 0 for each in outcomes)) or None
    return timing


def _deserves_a_time(result: Result, report: Report) -> bool:
    of_part = (other for other in report.results if other.part == result.part)
    is_refuted = any(other.status.is_bad or other in report.gaps for other in of_part)
    return result.status is Status.PASS or (result.status is Status.UNCHECKED and not is_refuted)


def _repeat(
    runner: Runner, day: Day, text: str, first: list[Outcome], plan: Plan, budget: float
) -> list[list[Outcome]]:
    runs = [first]
    parts = [outcome.part for outcome in first]
    spent = Outcome.total_seconds(first)
    started = time.monotonic() - spent
    try:
        with runner.load(day, plan.input_limit, private=False) as loaded:
            while len(runs) < _MOST_RUNS and all(outcome.answer for outcome in runs[-1]):
                allowed = budget * (_PATIENCE if len(runs) < _FEWEST_RUNS else 1)
                if spent + spent / len(runs) > allowed:
                    break
                runs.append(list(loaded.solve(text, parts, plan.input_limit, plan.params)))
                spent = time.monotonic() - started
    except StepFailed as failed:
        runs.append([Outcome(part, failure=failed.failure) for part in parts])
    return runs
