"""The one checker: a day's examples, then its real input, each against the answers that it should give."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sleigh.core.app import App
from sleigh.core.days import PARTS, Day, Example
from sleigh.core.digests import digest
from sleigh.core.errors import SleighError
from sleigh.core.results import DayReport, InputKind, Outcome, Result
from sleigh.runner.input_files import InputFiles
from sleigh.runner.process import StepFailed
from sleigh.runner.solver import Runner, Solver

EXAMPLE_SECONDS = 15.0
MANY_DAYS_SECONDS = 60.0


class Listener:
    """Hears of a day's run as it goes."""

    def begin(self, report: DayReport) -> None:
        """The report is empty, and fills as the day runs."""

    def expect(self, examples: Sequence[Example]) -> None:
        pass

    def show(self, result: Result) -> None:
        pass

    def end(self, report: DayReport) -> None:
        pass

    def stored(self, path: Path, examples: Sequence[Example]) -> None:
        """A submission has brought these examples from the puzzle's page."""


@dataclass(frozen=True)
class Plan:
    parts: Sequence[int] = PARTS
    examples: bool = True
    real_input: bool = True
    needs_passing_examples: bool = False
    """Whether a failing example keeps the real input, which may be slow, from running."""
    files: InputFiles | None = None
    params: Mapping[str, Any] = field(default_factory=dict)
    """Keywords for the input that `files` names."""
    example_limit: float = EXAMPLE_SECONDS
    input_limit: float | None = None

    @property
    def last_input(self) -> InputKind:
        return "example" if not self.real_input else "file" if self.files else "puzzle"


def check_day(app: App, runner: Runner, day: Day, plan: Plan, listener: Listener | None = None) -> DayReport:
    """Run a day as planned. An expected failure is in the report, and is not raised."""
    report = DayReport(day)
    listener = listener or Listener()
    listener.begin(report)
    try:
        runner.warm_up(day)
        report.examples = app.examples(day) if plan.examples else []
        listener.expect(report.examples)
        with closing(_results(app, runner, report, plan)) as results:
            for result in map(app.announce, results):
                report.results.append(result)
                report.sources = runner.sources
                listener.show(result)
    except SleighError as problem:
        report.problem = problem
    listener.end(report)
    return report


def text_for(app: App, day: Day, plan: Plan) -> str:
    return plan.files.read(day.puzzle) if plan.files else app.input(day.puzzle)


def check_example(
    solver: Solver, day: Day, example: Example, parts: Sequence[int], limit: float = EXAMPLE_SECONDS
) -> Iterator[Result]:
    require_known_params(solver, example.params, example.source or example.name)
    answered = [part for part in parts if part in example.answers]
    for outcome in solver.solve(example.input, answered, limit, example.params):
        yield Result(day, "example", example.name, outcome, example.answers[outcome.part])


def check_input(solver: Solver, app: App, day: Day, text: str, plan: Plan) -> Iterator[Result]:
    accepted = {} if plan.files else app.answers(day.puzzle)
    name = plan.files.name(day.puzzle) if plan.files else None
    for outcome in solver.solve(text, plan.parts, plan.input_limit, plan.params):
        yield Result(day, plan.last_input, name, outcome, accepted.get(outcome.part))


def _results(app: App, runner: Runner, report: DayReport, plan: Plan) -> Generator[Result, None, None]:
    day, examples = report.day, report.examples
    try:
        with runner.load(day, plan.input_limit if plan.real_input else plan.example_limit) as solver:
            require_known_params(solver, plan.params, "--param")
            for example in examples:
                require_known_params(solver, example.params, example.source or example.name)
            for example in examples:
                yield from check_example(solver, day, example, plan.parts, plan.example_limit)
            if plan.real_input and not (plan.needs_passing_examples and report.exit_code):
                text = text_for(app, day, plan)
                report.input_digest = digest(text.encode())
                yield from check_input(solver, app, day, text, plan)
    except StepFailed as failed:
        for part in plan.parts:
            yield Result(day, plan.last_input, None, Outcome(part, failure=failed.failure))


def require_known_params(solver: Solver, params: Mapping[str, Any], source: str) -> None:
    for name in params:
        if not solver.takes(name):
            raise SleighError(
                f"{source}: no function of the day takes the parameter {name!r}. "
                f"Declare it, as in part1(data, *, {name}=...), or remove it."
            )
