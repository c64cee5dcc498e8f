"""The one checker: a day's examples, then its real input, each against the answers that it should give."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sleigh.core.app import App
from sleigh.core.days import PARTS, Day, Example
from sleigh.core.errors import SleighError
from sleigh.core.results import DayReport, InputKind, Outcome, Result
from sleigh.runner.input_files import InputFiles
from sleigh.runner.process import StepFailed
from sleigh.runner.solver import Runner, Solver

EXAMPLE_SECONDS = 15.0
MANY_DAYS_SECONDS = 60.0


class Listener:
    """Hears of a day's run as it goes."""

    def expect(self, examples: Sequence[Example]) -> None:
        pass

    def show(self, result: Result) -> None:
        pass


@dataclass(frozen=True)
class Plan:
    parts: Sequence[int] = PARTS
    examples: bool = True
    real_input: bool = True
    files: InputFiles | None = None
    example_limit: float = EXAMPLE_SECONDS
    input_limit: float | None = None

    @property
    def last_input(self) -> InputKind:
        return "example" if not self.real_input else "file" if self.files else "puzzle"


def check_day(app: App, runner: Runner, day: Day, plan: Plan, listener: Listener | None = None) -> DayReport:
    """Run a day as planned. An expected failure is in the report, and is not raised."""
    report = DayReport(day)
    listener = listener or Listener()
    try:
        runner.warm_up(day)
        examples = app.examples(day) if plan.examples else []
        listener.expect(examples)
        for result in map(app.announce, _results(app, runner, day, examples, plan)):
            report.results.append(result)
            listener.show(result)
    except SleighError as problem:
        report.problem = problem
    return report


def text_for(app: App, day: Day, plan: Plan) -> str:
    return plan.files.read(day.puzzle) if plan.files else app.input(day.puzzle)


def check_example(
    solver: Solver, day: Day, example: Example, parts: Sequence[int], limit: float = EXAMPLE_SECONDS
) -> Iterator[Result]:
    _require_known_params(solver, example)
    answered = [part for part in parts if part in example.answers]
    for outcome in solver.solve(example.input, answered, limit, example.params):
        yield Result(day, "example", example.name, outcome, example.answers[outcome.part])


def check_input(solver: Solver, app: App, day: Day, text: str, plan: Plan) -> Iterator[Result]:
    accepted = {} if plan.files else app.answers(day.puzzle)
    name = plan.files.name(day.puzzle) if plan.files else None
    for outcome in solver.solve(text, plan.parts, plan.input_limit):
        yield Result(day, plan.last_input, name, outcome, accepted.get(outcome.part))


def _results(app: App, runner: Runner, day: Day, examples: list[Example], plan: Plan) -> Iterator[Result]:
    try:
        with runner.load(day, plan.input_limit if plan.real_input else plan.example_limit) as solver:
            for example in examples:
                _require_known_params(solver, example)
            for example in examples:
                yield from check_example(solver, day, example, plan.parts, plan.example_limit)
            if plan.real_input:
                yield from check_input(solver, app, day, text_for(app, day, plan), plan)
    except StepFailed as failed:
        for part in plan.parts:
            yield Result(day, plan.last_input, None, Outcome(part, failure=failed.failure))


def _require_known_params(solver: Solver, example: Example) -> None:
    for name in example.params:
        if not solver.takes(name):
            raise SleighError(
                f"{example.source or example.name}: no function of the day takes the parameter {name!r}. "
                f"Declare it, as in part1(data, *, {name}=...), or remove it."
            )
