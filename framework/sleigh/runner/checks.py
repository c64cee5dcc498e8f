"""Running a day by a plan: its examples and then its real input, each against the expected answers."""

import sys
import threading
from collections.abc import Collection, Generator, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, suppress
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import lru_cache, partial
from itertools import groupby, product
from pathlib import Path
from typing import Any, ClassVar

from sleigh.core.calendar import Puzzle
from sleigh.core.days import PARTS, Day, Example
from sleigh.core.errors import SleighError
from sleigh.core.host import Host
from sleigh.core.results import Failure, InputKind, Outcome, Progress, Report, Result, Status
from sleigh.core.storage import clean, digest, read_stream, read_text
from sleigh.runner.connection import SILENT, Interrupted, StepFailed
from sleigh.runner.loaded_day import LoadedDay
from sleigh.runner.runner import Runner


class InputFiles:
    """The input that `--input` names."""

    def __init__(self, pattern: str) -> None:
        """`pattern` is a file, `-`, or a pattern such as `inputs/{year}/{day:02}.txt`."""
        self.pattern = pattern
        """The pattern as it was given."""
        self._streams: dict[str, str] = {}
        self._lock = threading.Lock()
        if self.pattern == "-":
            self._read(self.pattern)  # Otherwise a worker might consume standard input first.

    def name(self, puzzle: Puzzle) -> str:
        """Return the name of the puzzle's file."""
        if "{" not in self.pattern or Path(self.pattern).exists():
            return self.pattern
        try:
            return self.pattern.format(year=puzzle.year, day=puzzle.day)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise SleighError(f"{self.pattern} is no file, nor a pattern of {{year}} and {{day}}.") from None

    def read(self, puzzle: Puzzle) -> str:
        """Return the puzzle's input as a day gets it."""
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
    """The base class of `app.run`'s third argument, whose methods are called as the day runs."""

    def begin(self, report: Report) -> None:
        """The run begins. The report is empty, and fills as the day runs."""

    def expect(self, examples: Sequence[Example]) -> None:
        """These examples are about to run."""

    def progress(self, input_name: str, progress: Progress | None) -> None:
        """A step has run for over a second. This is called with None when the step ends."""

    def show(self, result: Result) -> None:
        """A result has come in."""

    def end(self, report: Report) -> None:
        """The run has ended, and the report is complete."""

    def stored(self, day: Day, examples: Sequence[Example]) -> None:
        """After a submission, these examples from the puzzle's page were added to the day's file."""

    def awaiting_reference(self) -> None:
        """A submission has waited a second for the reference day. This is called from another thread."""


@dataclass(frozen=True)
class Plan:
    """Which parts and inputs of a day to run. The limits are seconds for each step."""

    EXAMPLE_SECONDS: ClassVar = 15.0
    """The default limit for an example."""
    MANY_DAYS_SECONDS: ClassVar = 60.0
    """The default limit for a real input when many days run."""
    SLOW_EXAMPLE_SECONDS: ClassVar = 1.0

    parts: Sequence[int] = PARTS
    examples: bool | Sequence[Example] = True
    """Whether the day's own examples run, or a list of examples to run instead."""
    real_input: bool = True
    files: InputFiles | None = None
    """The files to use as the real input, instead of the user's own."""
    params: Mapping[str, Any] = field(default_factory=dict)
    """The keyword arguments for the input that `files` names."""
    example_limit: float = EXAMPLE_SECONDS
    input_limit: float | None = None
    _: KW_ONLY
    more_files: Sequence[InputFiles] = ()
    """The further inputs, if `--input` was given several times."""
    needs_passing_examples: bool = False
    """Whether a failing example keeps the real input, which may be slow, from running."""
    shows_doubtful: bool = False
    """Whether an answer that may be a debug print counts even though nothing confirms it."""
    slow_examples: Collection[tuple[str, int]] = ()
    """These examples, each given by its name and a part, run after the others and have only a second."""

    @property
    def last_input(self) -> InputKind:
        """The kind of input with which the plan ends: `"example"`, `"file"` or `"puzzle"`."""
        return "example" if not self.real_input else "file" if self.files else "puzzle"

    def for_each_input(self) -> list["Plan"]:
        """Return a separate plan for each of the `--input` files."""
        return [replace(self, files=files, more_files=()) for files in (self.files, *self.more_files)]

    def text(self, host: Host, puzzle: Puzzle) -> str:
        """Return the real input: the user's own, or what `files` names."""
        return self.files.read(puzzle) if self.files else host.input(puzzle)


def check_day(host: Host, runner: Runner, day: Day, plan: Plan, listener: Listener) -> Report:
    """Run a day as planned. An expected failure is stored in the report, and is not raised."""
    report = Report(day)
    listener.begin(report)
    try:
        runner.warm_up(day)
        report.examples = host.examples(day) if plan.examples is True else list(plan.examples or [])
        listener.expect(report.examples)
        with closing(_DayCheck(host, runner, report, plan, listener).results()) as results:
            for result in map(host.announce, results):
                report.results.append(result)
                report.sources = runner.sources
                listener.show(result)
    except SleighError as problem:
        report.problem = problem
    listener.end(report)
    return report


class _DayCheck:
    def __init__(self, host: Host, runner: Runner, report: Report, plan: Plan, listener: Listener) -> None:
        self._host, self._runner, self._report, self._plan = host, runner, report, plan
        self._day, self._listener = report.day, listener
        self._input: tuple[InputKind, str | None] = plan.last_input, None

    def results(self) -> Generator[Result, None, None]:
        try:
            with self._runner.observing(self._show_progress):
                yield from self._run_all_inputs()
        except StepFailed as failed:
            self._report.failed_to_load = True
            for part in self._plan.parts:
                yield Result(self._day, self._plan.last_input, None, Outcome(part, failure=failed.failure))
        except Interrupted as stop:
            outcome = Outcome(stop.part or self._plan.parts[0], failure=stop.failure)
            yield Result(self._day, *self._input, outcome)
            raise

    def _show_progress(self, progress: Progress | None) -> None:
        kind, name = self._input
        self._listener.progress(name if name and kind == "example" else "input", progress)

    def _run_all_inputs(self) -> Iterator[Result]:
        plan = self._plan
        examples = [example for example in self._report.examples if example.answers.keys() & set(plan.parts)]
        with ExitStack() as stack:
            failure = None
            try:
                loaded = stack.enter_context(self._load(examples))
            except StepFailed as failed:
                failure = failed.failure
                if not (examples and plan.real_input and self._may_need_users_folder(failure)):
                    raise
            if failure:
                loaded = stack.enter_context(self._load([]))
                yield from self._failed_examples(examples, failure)
            else:
                yield from self._run_examples(loaded, examples)
            if plan.real_input and not (plan.needs_passing_examples and self._report.exit_code):
                loaded.leave_temporary_folder()
                for each in plan.for_each_input():
                    yield from self._run_real_input(loaded, each)

    def _load(self, examples: Sequence[Example]) -> AbstractContextManager[LoadedDay]:
        plan, puzzle = self._plan, self._day.puzzle
        limit = plan.input_limit if plan.real_input else plan.example_limit
        first_input = (lambda: examples[0].input) if examples else partial(plan.text, self._host, puzzle)
        return self._runner.load(self._day, limit, private=bool(examples), first_input=first_input)

    def _may_need_users_folder(self, failure: Failure) -> bool:
        """An import that has failed in the examples' empty folder may yet work for the real input."""
        return self._day.is_module and failure.stopped_after is None and not self._runner.opens_debugger

    def _failed_examples(self, examples: Sequence[Example], failure: Failure) -> Iterator[Result]:
        failure = failure.with_note("An example runs in an empty folder. Build your paths from __file__.")
        for example, part in product(examples, self._plan.parts):
            if part in example.answers and part not in example.muted:
                outcome, expected = Outcome(part, failure=failure), example.answers[part]
                yield Result(self._day, "example", example.name, outcome, expected, example=example)

    def _run_examples(self, loaded: LoadedDay, examples: Sequence[Example]) -> Iterator[Result]:
        self._report.saved_files = loaded.saved_files
        loaded.require_keywords(self._plan.params, "--param")
        for example in self._report.examples:
            required = {name: value for name, value in example.params.items() if name not in example.needs}
            loaded.require_keywords(required, example.source or example.name)
        for is_slow, example in product((False, True), examples):  # The slow examples run last.
            yield from self._run_example(loaded, example, is_slow)

    def _run_example(self, loaded: LoadedDay, example: Example, is_slow: bool) -> Iterator[Result]:
        plan = self._plan
        parts = [part for part in plan.parts if part in example.answers]
        parts = [part for part in parts if ((example.name, part) in plan.slow_examples) == is_slow]
        limit = min(plan.SLOW_EXAMPLE_SECONDS, plan.example_limit) if is_slow else plan.example_limit
        self._input = "example", example.name
        make_result = partial(Result, self._day, *self._input, example=example)
        for matches, group in groupby(parts, key=partial(self._matched_keywords, loaded, example)):
            reasons = {part: _why_not_run(loaded, example, part, matches) for part in group}
            for part in filter(reasons.get, reasons):
                yield make_result(Outcome(part), example.answers[part], why_not_run=reasons[part])
            params = {matches.get(name, name): value for name, value in example.params.items()}
            runnable = [part for part, why in reasons.items() if not why]
            for outcome in loaded.solve(example.input, runnable, limit, params, example.name):
                result = make_result(outcome, example.answers[outcome.part]).with_doubts()
                guesses = (
                    f"(if your `{own}` is not the example's `{name}`, declare that too)"
                    for name, own in matches.items()
                )
                yield replace(result, remarks=(*result.remarks, *guesses)) if result.status.is_bad else result

    def _matched_keywords(self, loaded: LoadedDay, example: Example, part: int) -> dict[str, str]:
        """Match what the example needs to the day's keywords, by the defaults that the reference day has."""
        missing = [name for name in example.needs if not loaded.takes(part, name)]
        if not (missing and loaded.defaults(part).keys() - example.params.keys() - {"**"}):
            return {}
        matches = loaded.match_keywords(part, _reference_defaults(self._host, self._day.puzzle, part))
        return {name: matches[name] for name in missing if name in matches}

    def _run_real_input(self, loaded: LoadedDay, plan: Plan) -> Iterator[Result]:
        puzzle, report = self._day.puzzle, self._report
        text = plan.text(self._host, puzzle)
        report.input_digest = digest(text.encode())
        accepted = {} if plan.files else self._host.answers(puzzle)
        self._input = plan.last_input, plan.files.name(puzzle) if plan.files else None
        for outcome in loaded.solve(text, plan.parts, plan.input_limit, plan.params):
            if not (plan.shows_doubtful or outcome.part in accepted):
                outcome = _fail_if_doubtful(outcome, report)
            result = Result(self._day, *self._input, outcome, accepted.get(outcome.part))
            yield result.with_doubts(report.results)


@lru_cache(maxsize=2)
def _reference_defaults(host: Host, puzzle: Puzzle, part: int) -> dict[str, Any]:
    if reference := host.reference_day(puzzle):
        with suppress(StepFailed), Runner(host, SILENT) as runner, runner.load(reference) as loaded:
            return loaded.defaults(part)
    return {}


def _why_not_run(loaded: LoadedDay, example: Example, part: int, matched: Collection[str]) -> str:
    if part in example.muted:
        return "muted"
    missing = [name for name in example.needs if not (name in matched or loaded.takes(part, name))]
    if not (missing and loaded.has(f"part{part}")):
        return ""
    values = " and ".join(f"{name} = {example.params[name]!r}" for name in missing)
    if loaded.declares_keywords:
        how = f"declare part{part}(data, *, {', '.join(f'{name}=...' for name in missing)})"
    else:
        how = "read the parameter " + " and ".join(f'"{name}"' for name in missing)
    return f"It needs {values}. To run it, {how}, with the real input's value as the default."


def _fail_if_doubtful(outcome: Outcome, report: Report) -> Outcome:
    """Fail an answer that may be a debug print, unless passing examples show that it is read correctly."""
    statuses = {result.status for result in report.results if result.part == outcome.part} - {Status.SKIPPED}
    if not outcome.is_doubtful or statuses == {Status.PASS}:
        return outcome
    summary = "cannot tell its answer from a debug print"
    advice = f"Print it as `Part {outcome.part}: ANSWER`, add an example of the part, or use `aoc adopt`."
    return Outcome(outcome.part, failure=Failure(summary, f"{summary}\n{advice}", "doubtful"))
