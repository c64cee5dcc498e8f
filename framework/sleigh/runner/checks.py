"""The one checker: a day's examples, then its real input, each against the answers that it should give."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, ClassVar

from sleigh.core.calendar import Puzzle
from sleigh.core.days import PARTS, Day, Example
from sleigh.core.digests import digest
from sleigh.core.errors import SleighError
from sleigh.core.host import Host
from sleigh.core.results import Failure, InputKind, Outcome, Report, Result, Status
from sleigh.runner.connection import StepFailed
from sleigh.runner.input_files import InputFiles
from sleigh.runner.loaded_day import LoadedDay
from sleigh.runner.runner import Runner


class Listener:
    """Hears of a day's run as it goes."""

    def begin(self, report: Report) -> None:
        """The report is empty, and fills as the day runs."""

    def expect(self, examples: Sequence[Example]) -> None:
        pass

    def show(self, result: Result) -> None:
        pass

    def end(self, report: Report) -> None:
        pass

    def stored(self, day: Day, examples: Sequence[Example]) -> None:
        """A submission has brought these examples from the puzzle's page."""


@dataclass(frozen=True)
class Plan:
    """What to run of a day, and under which limits."""

    EXAMPLE_SECONDS: ClassVar = 15.0
    MANY_DAYS_SECONDS: ClassVar = 60.0

    parts: Sequence[int] = PARTS
    examples: bool | Sequence[Example] = True
    """This says whether the day's own examples run, or which others."""
    real_input: bool = True
    needs_passing_examples: bool = False
    """This says whether a failing example keeps the real input, which may be slow, from running."""
    shows_doubtful: bool = False
    """This says whether an answer that may be a debug print counts even though nothing confirms it."""
    files: InputFiles | None = None
    params: Mapping[str, Any] = field(default_factory=dict)
    """These are keywords for the input that `files` names."""
    more_files: Sequence[InputFiles] = ()
    """These are further inputs, where `--input` was given several times."""
    example_limit: float = EXAMPLE_SECONDS
    input_limit: float | None = None

    @property
    def last_input(self) -> InputKind:
        return "example" if not self.real_input else "file" if self.files else "puzzle"

    def for_each_input(self) -> list["Plan"]:
        return [replace(self, files=files, more_files=()) for files in (self.files, *self.more_files)]

    def text(self, host: Host, puzzle: Puzzle) -> str:
        """Return the real input: the user's own, or what `files` names."""
        return self.files.read(puzzle) if self.files else host.input(puzzle)


def check_day(host: Host, runner: Runner, day: Day, plan: Plan, listener: Listener) -> Report:
    """Run a day as planned. An expected failure is in the report, and is not raised."""
    report = Report(day)
    listener.begin(report)
    try:
        runner.warm_up(day)
        report.examples = host.examples(day) if plan.examples is True else list(plan.examples or [])
        listener.expect(report.examples)
        with closing(_results(host, runner, report, plan)) as results:
            for result in map(host.announce, results):
                report.results.append(result)
                report.sources = runner.sources
                listener.show(result)
    except SleighError as problem:
        report.problem = problem
    listener.end(report)
    return report


def _results(host: Host, runner: Runner, report: Report, plan: Plan) -> Generator[Result, None, None]:
    day = report.day
    due = [example for example in report.examples if example.answers.keys() & set(plan.parts)]
    limit = plan.input_limit if plan.real_input else plan.example_limit
    first_input = (lambda: due[0].input) if due else partial(plan.text, host, day.puzzle)
    try:
        with runner.load(day, limit, private=bool(due), first_input=first_input) as loaded:
            report.saved_files = loaded.saved_files
            loaded.require_keywords(plan.params, "--param")
            for example in report.examples:
                loaded.require_keywords(example.params, example.source or example.name)
            for example in due:
                parts = [part for part in plan.parts if part in example.answers]
                for outcome in loaded.solve(
                    example.input, parts, plan.example_limit, example.params, example.name
                ):
                    result = Result(day, "example", example.name, outcome, example.answers[outcome.part])
                    yield result.with_doubts()
            if plan.real_input and not (plan.needs_passing_examples and report.exit_code):
                loaded.leave_private_folder()
                for each in plan.for_each_input():
                    yield from _real_results(host, loaded, report, each)
    except StepFailed as failed:
        report.failed_to_load = True
        for part in plan.parts:
            yield Result(day, plan.last_input, None, Outcome(part, failure=failed.failure))


def _real_results(host: Host, loaded: LoadedDay, report: Report, plan: Plan) -> Iterator[Result]:
    day = report.day
    text = plan.text(host, day.puzzle)
    report.input_digest = digest(text.encode())
    accepted = {} if plan.files else host.answers(day.puzzle)
    name = plan.files.name(day.puzzle) if plan.files else None
    for outcome in loaded.solve(text, plan.parts, plan.input_limit, plan.params):
        if not (plan.shows_doubtful or outcome.part in accepted):
            outcome = _unless_doubtful(outcome, report)
        result = Result(day, plan.last_input, name, outcome, accepted.get(outcome.part))
        yield result.with_doubts(report.results)


def _unless_doubtful(outcome: Outcome, report: Report) -> Outcome:
    """A passing example shows that a program's answer is being read from the right place."""
    examples = [result.status for result in report.results if result.part == outcome.part]
    if not outcome.is_doubtful or (examples and set(examples) == {Status.PASS}):
        return outcome
    summary = "cannot tell its answer from a debug print"
    advice = f"Print it as `Part {outcome.part}: ANSWER`, add an example of the part, or use `aoc adopt`."
    return Outcome(outcome.part, failure=Failure(summary, f"{summary}\n{advice}", "doubtful"))
