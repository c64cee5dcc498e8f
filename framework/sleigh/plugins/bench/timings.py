"""Timing a day again and again, and saving the times under a name. Only right answers get a time."""

import json
import re
import statistics
import time
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from sleigh import (
    PARTS,
    App,
    Day,
    ExitCode,
    Failure,
    Listener,
    Outcome,
    Plan,
    Puzzle,
    Report,
    Result,
    Runner,
    SleighError,
    Status,
    Step,
    StepFailed,
    Unavailable,
)
from sleigh.files import digest, locked, read_text, write_atomically

_WIDE_SPREAD = 0.1
_LEAST_CHANGE = 0.1
_JITTER_SECONDS = 100e-6  # Page faults alone add this much to a step, or take it away.
_FEWEST_TO_COMPARE = 3

_FEWEST_RUNS = 5
_MOST_RUNS = 1000
_MOST_BUDGETS = 5  # A slow day may take this many times its budget to reach the fewest runs.

_FORMAT = 1


@dataclass(frozen=True)
class Samples:
    seconds: list[float]

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)

    @property
    def spread(self) -> float:
        """Half the interquartile range, in seconds."""
        if len(self.seconds) == 1:
            return 0.0
        low, _, high = statistics.quantiles(self.seconds, method="inclusive")
        return (high - low) / 2

    @property
    def is_noisy(self) -> bool:
        return self.spread > max(_WIDE_SPREAD * self.median, _JITTER_SECONDS)

    def change_from(self, before: "Samples") -> str:
        """Return `faster`, `slower`, `same` (within the noise), or `unknown` (too few runs).

        A significance test would call a machine's drift between two sessions real, given enough runs. So
        the medians must differ by twice the sum of both spreads, and by more than such drift.
        """
        if min(len(self.seconds), len(before.seconds)) < _FEWEST_TO_COMPARE:
            return "unknown"
        drift = _LEAST_CHANGE * min(self.median, before.median)
        if abs(self.median - before.median) <= max(2 * (self.spread + before.spread), drift, _JITTER_SECONDS):
            return "same"
        return "faster" if self.median < before.median else "slower"


@dataclass
class Timing:
    report: Report
    """The run that checked the answers."""
    steps: dict[Step, Samples] = field(default_factory=dict)
    digests: dict[str, str] = field(default_factory=dict)
    """Hashes of the `input` and of each part's answer, which tell whether two timings did the same work."""
    peak_bytes: int | None = None

    @property
    def day(self) -> Day:
        return self.report.day

    @property
    def total(self) -> float:
        return sum(samples.median for samples in self.steps.values())

    def step_of(self, part: int) -> Step | None:
        """Return the step that has the part's time, or None if the part was not timed."""
        steps = {result.part: result.outcome.step for result in self.report.real}
        return steps[part] if f"part{part}" in self.digests else None

    @property
    def exit_code(self) -> ExitCode:
        return ExitCode.USAGE if isinstance(self.report.problem, Unavailable) else self.report.exit_code


class _ReportKeeper(Listener):
    """Holds on to the report, which `app.run` does not return after a Ctrl-C."""

    def begin(self, report: Report) -> None:
        self.report = report


def measure(
    app: App, runner: Runner, day: Day, plan: Plan, budget: float, *, survives_ctrl_c: bool
) -> Timing:
    keeper = _ReportKeeper()
    try:
        report = app.run(day, plan, keeper, runner)
    except KeyboardInterrupt:
        if not (survives_ctrl_c and keeper.report.exit_code):
            raise
        report = keeper.report
    timing = Timing(report)
    trusted = {result.part: result for result in report.real if _is_worth_timing(result, report)}
    if not trusted:
        return timing
    try:
        text = plan.text(app, day.puzzle)
        runs = _repeat(runner, day, text, [result.outcome for result in trusted.values()], plan, budget)
    except SleighError as problem:
        report.problem = problem
        return timing

    timing.digests["input"] = digest((text + (repr(plan.params) if plan.params else "")).encode())
    for part, result in trusted.items():
        outcomes = [outcome for run in runs for outcome in run if outcome.part == part]
        if outlier := next((each for each in outcomes if each.answer != result.outcome.answer), None):
            summary = f"it gave {result.outcome.answer}, and on another run {outlier.answer}"
            failed = Outcome(part, failure=outlier.failure or Failure.of(summary))
            report.results[report.results.index(result)] = replace(result, outcome=failed)
            continue
        for step in result.outcome.times:
            timing.steps.setdefault(step, Samples([each.times[step] for each in outcomes]))
        timing.digests[f"part{part}"] = digest((result.outcome.answer or "").encode())
        timing.peak_bytes = max(timing.peak_bytes or 0, *(each.peak_bytes or 0 for each in outcomes)) or None
    return timing


def _is_worth_timing(result: Result, report: Report) -> bool:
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
                allowed = budget * (_MOST_BUDGETS if len(runs) < _FEWEST_RUNS else 1)
                if spent + spent / len(runs) > allowed:
                    break
                runs.append(list(loaded.solve(text, parts, plan.input_limit, plan.params)))
                spent = time.monotonic() - started
    except StepFailed as failed:
        runs.append([Outcome(part, failure=failed.failure) for part in parts])
    return runs


@dataclass(frozen=True)
class Baseline:
    steps: dict[Step, Samples]
    digests: dict[str, str]

    def verdict(self, timing: Timing, step: Step) -> str | None:
        """Say how a step has changed, or that the two did different work. Return None if it was not saved."""
        if step not in self.steps:
            return None
        if self.digests["input"] != timing.digests["input"]:
            return "another input"
        answers = [f"part{part}" for part in PARTS if timing.step_of(part) is step]
        if any(self.digests.get(name) not in (None, timing.digests[name]) for name in answers):
            return "another answer"
        return timing.steps[step].change_from(self.steps[step])


class SavedTimings:
    def __init__(self, app: App, name: str) -> None:
        if not re.fullmatch(r"\w[\w.-]{0,59}", name):
            raise SleighError(
                f"{name!r} will not do as a name: use up to 60 letters, digits, dots and dashes."
            )
        self.name = name
        self._file = app.state_folder / "timings" / f"{name}.json"

    def load(self) -> dict[Puzzle, Baseline]:
        if not self._file.exists():
            names = ", ".join(sorted(file.stem for file in self._file.parent.glob("*.json"))) or "none"
            raise SleighError(f"No timings are saved as {self.name} (saved: {names}). Make them with --save.")
        try:
            return dict(map(_from_json, json.loads(read_text(self._file))["days"]))
        except (ValueError, KeyError, TypeError, AttributeError):
            raise SleighError(f"{self._file} is damaged. Delete it, or choose another name.") from None

    def save(self, timings: Iterable[Timing]) -> None:
        """Replace the days that were timed, and keep the others."""
        with locked(self._file):
            days = self.load() if self._file.exists() else {}
            days |= {each.day.puzzle: Baseline(each.steps, each.digests) for each in timings}
            document = {"format": _FORMAT, "days": [_to_json(*entry) for entry in days.items()]}
            write_atomically(self._file, json.dumps(document).encode())


def _to_json(puzzle: Puzzle, baseline: Baseline) -> dict[str, object]:
    seconds = {step: samples.seconds for step, samples in baseline.steps.items()}
    return {**puzzle._asdict(), "seconds": seconds, "fingerprints": baseline.digests}


def _from_json(day: dict[str, Any]) -> tuple[Puzzle, Baseline]:
    steps = {Step(step): Samples(list(map(float, times))) for step, times in day["seconds"].items() if times}
    return Puzzle(day["year"], day["day"]), Baseline(steps, {"input": ""} | day["fingerprints"])
