"""Running a day by a plan: its examples and then its real input, each against the expected answers."""

import sys
import threading
from collections.abc import Collection, Generator, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, closing
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any, ClassVar

from sleigh.core.calendar import Puzzle
from sleigh.core.days import PARTS, Day, Example
from sleigh.core.errors import SleighError
from sleigh.core.host import Host
from sleigh.core.results import Failure, InputKind, Outcome, Progress, Report, Result, Status
from sleigh.core.storage import clean, digest, read_stream, read_text
from sleigh.runner.connection import Interrupted, StepFailed
from sleigh.runner.loaded_day import LoadedDay
from sleigh.runner.runner import Runner


class InputFiles:
    """What `--input` names: a file, `-`, or a pattern such as `inputs/{year}/{day:02}.txt`."""

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern
        self._streams: dict[str, str] = {}
        self._lock = threading.Lock()
        if self.pattern == "-":
            self._read(self.pattern)  # A worker might read it first otherwise.

    def name(self, puzzle: Puzzle) -> str:
        if "{" not in self.pattern or Path(self.pattern).exists():
            return self.pattern
        try:
            return self.pattern.format(year=puzzle.year, day=puzzle.day)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise SleighError(f"{self.pattern} is no file, nor a pattern of {{year}} and {{day}}.") from None

    def read(self, puzzle: Puzzle) -> str:
        return self._read(self.name(puzzle))

    def _read(self, name: str) -> str:
        with self._lock:
            if name in self._streams:
                return self._streams[name]
            text = read_stream(sys.stdin.buffer, "Standard input") if name == "-" else read_text(Path(name))
            if name == "-" or not Path(name).is_file():  # A pipe can be read only once.
                self._streams[name] = clean(text)
            return clean(text)


class Listener:
    """Hears of a day's run as it goes."""

    def begin(self, report: Report) -> None:
        """The report is empty, and fills as the day runs."""

    def expect(self, examples: Sequence[Example]) -> None:
        pass

    def progress(self, input_name: str, progress: Progress | None) -> None:
        """A step has run for over a second. None follows when it has ended."""

    def show(self, result: Result) -> None:
        pass

    def end(self, report: Report) -> None:
        pass

    def stored(self, day: Day, examples: Sequence[Example]) -> None:
        """A submission has brought these examples from the puzzle's page."""

    def awaiting_reference(self) -> None:
        """A submission has waited a second for the reference day. This is called from another thread."""


@dataclass(frozen=True)
class Plan:
    """What to run of a day, and under which limits."""

    EXAMPLE_SECONDS: ClassVar = 15.0
    MANY_DAYS_SECONDS: ClassVar = 60.0
    SLOW_EXAMPLE_SECONDS: ClassVar = 1.0

    parts: Sequence[int] = PARTS
    examples: bool | Sequence[Example] = True
    """Whether the day's own examples run, or which others."""
    real_input: bool = True
    files: InputFiles | None = None
    params: Mapping[str, Any] = field(default_factory=dict)
    """Keywords for the input that `files` names."""
    example_limit: float = EXAMPLE_SECONDS
    input_limit: float | None = None
    _: KW_ONLY
    more_files: Sequence[InputFiles] = ()
    """Further inputs, where `--input` was given several times."""
    needs_passing_examples: bool = False
    """Whether a failing example keeps the real input, which may be slow, from running."""
    shows_doubtful: bool = False
    """Whether an answer that may be a debug print counts even though nothing confirms it."""
    slow_examples: Collection[tuple[str, int]] = ()
    """These examples, each given by its name and a part, run after the others and have only a second."""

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
        with closing(_Checking(host, runner, report, plan, listener).results()) as results:
            for result in map(host.announce, results):
                report.results.append(result)
                report.sources = runner.sources
                listener.show(result)
    except SleighError as problem:
        report.problem = problem
    listener.end(report)
    return report


class _Checking:
    def __init__(self, host: Host, runner: Runner, report: Report, plan: Plan, listener: Listener) -> None:
        self._host, self._runner, self._report, self._plan = host, runner, report, plan
        self._day, self._listener = report.day, listener
        self._input: tuple[InputKind, str | None] = plan.last_input, None

    def results(self) -> Generator[Result, None, None]:
        try:
            with self._runner.observing(self._tell_progress):
                yield from self._of_all_inputs()
        except StepFailed as failed:
            self._report.failed_to_load = True
            for part in self._plan.parts:
                yield Result(self._day, self._plan.last_input, None, Outcome(part, failure=failed.failure))
        except Interrupted as stop:
            outcome = Outcome(stop.part or self._plan.parts[0], failure=stop.failure)
            yield Result(self._day, *self._input, outcome)
            raise

    def _tell_progress(self, progress: Progress | None) -> None:
        kind, name = self._input
        self._listener.progress(name if name and kind == "example" else "input", progress)

    def _of_all_inputs(self) -> Iterator[Result]:
        plan = self._plan
        due = [example for example in self._report.examples if example.answers.keys() & set(plan.parts)]
        with ExitStack() as stack:
            failure = None
            try:
                loaded = stack.enter_context(self._load(due))
            except StepFailed as failed:
                if not (due and plan.real_input and self._may_need_users_folder(failure := failed.failure)):
                    raise
            if failure:
                loaded = stack.enter_context(self._load([]))
                yield from self._of_failed_import(due, failure)
            else:
                yield from self._of_examples(loaded, due)
            if plan.real_input and not (plan.needs_passing_examples and self._report.exit_code):
                loaded.leave_private_folder()
                for each in plan.for_each_input():
                    yield from self._of_real_input(loaded, each)

    def _load(self, examples: Sequence[Example]) -> AbstractContextManager[LoadedDay]:
        plan, puzzle = self._plan, self._day.puzzle
        limit = plan.input_limit if plan.real_input else plan.example_limit
        first_input = (lambda: examples[0].input) if examples else partial(plan.text, self._host, puzzle)
        return self._runner.load(self._day, limit, private=bool(examples), first_input=first_input)

    def _may_need_users_folder(self, failure: Failure) -> bool:
        """An import that has failed in the examples' empty folder may yet work for the real input."""
        return self._day.is_module and failure.stopped_after is None and not self._runner.opens_debugger

    def _of_failed_import(self, examples: Sequence[Example], failure: Failure) -> Iterator[Result]:
        failure = failure.with_note("An example runs in an empty folder. Build your paths from __file__.")
        for example, part in product(examples, self._plan.parts):
            if part in example.answers and part not in example.muted:
                outcome, expected = Outcome(part, failure=failure), example.answers[part]
                yield Result(self._day, "example", example.name, outcome, expected, example=example)

    def _of_examples(self, loaded: LoadedDay, due: Sequence[Example]) -> Iterator[Result]:
        self._report.saved_files = loaded.saved_files
        loaded.require_keywords(self._plan.params, "--param")
        for example in self._report.examples:
            typed = {name: value for name, value in example.params.items() if name not in example.needs}
            loaded.require_keywords(typed, example.source or example.name)
        for is_slow, example in product((False, True), due):
            yield from self._of_example(loaded, example, is_slow)

    def _of_example(self, loaded: LoadedDay, example: Example, is_slow: bool) -> Iterator[Result]:
        plan = self._plan
        parts = [part for part in plan.parts if part in example.answers]
        parts = [part for part in parts if ((example.name, part) in plan.slow_examples) == is_slow]
        limit = min(plan.SLOW_EXAMPLE_SECONDS, plan.example_limit) if is_slow else plan.example_limit
        self._input = "example", example.name
        reasons = {part: why for part in parts if (why := _why_not_run(loaded, example, part))}
        result_of = partial(Result, self._day, *self._input, example=example)
        for part, why in reasons.items():
            yield result_of(Outcome(part), example.answers[part], why_not_run=why)
        if parts := [part for part in parts if part not in reasons]:
            for outcome in loaded.solve(example.input, parts, limit, example.params, example.name):
                yield result_of(outcome, example.answers[outcome.part]).with_doubts()

    def _of_real_input(self, loaded: LoadedDay, plan: Plan) -> Iterator[Result]:
        puzzle, report = self._day.puzzle, self._report
        text = plan.text(self._host, puzzle)
        report.input_digest = digest(text.encode())
        accepted = {} if plan.files else self._host.answers(puzzle)
        self._input = plan.last_input, plan.files.name(puzzle) if plan.files else None
        for outcome in loaded.solve(text, plan.parts, plan.input_limit, plan.params):
            if not (plan.shows_doubtful or outcome.part in accepted):
                outcome = _unless_doubtful(outcome, report)
            result = Result(self._day, *self._input, outcome, accepted.get(outcome.part))
            yield result.with_doubts(report.results)


def _why_not_run(loaded: LoadedDay, example: Example, part: int) -> str:
    if part in example.muted:
        return "muted"
    lacking = [name for name in example.needs if not loaded.takes(part, name)]
    if not (lacking and loaded.has(f"part{part}")):
        return ""
    values = " and ".join(f"{name} = {example.params[name]!r}" for name in lacking)
    if loaded.declares_keywords:
        how = f"declare part{part}(data, *, {', '.join(f'{name}=...' for name in lacking)})"
    else:
        how = "read the parameter " + " and ".join(f'"{name}"' for name in lacking)
    return f"It needs {values}. To run it, {how}, with the real input's value as the default."


def _unless_doubtful(outcome: Outcome, report: Report) -> Outcome:
    """A passing example shows that a program's answer is being read from the right place."""
    examples = {result.status for result in report.results if result.part == outcome.part} - {Status.SKIPPED}
    if not outcome.is_doubtful or examples == {Status.PASS}:
        return outcome
    summary = "cannot tell its answer from a debug print"
    advice = f"Print it as `Part {outcome.part}: ANSWER`, add an example of the part, or use `aoc adopt`."
    return Outcome(outcome.part, failure=Failure(summary, f"{summary}\n{advice}", "doubtful"))
