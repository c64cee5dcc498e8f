"""What running a day gives: an outcome for each part and input, judged as a result, gathered in a report."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

from sleigh.core.calendar import Puzzle
from sleigh.core.days import Day, Example
from sleigh.core.errors import ExitCode, SleighError, Unavailable

InputKind = Literal["example", "puzzle", "file"]


class Step(StrEnum):
    """Something that is timed. A program solves both parts in one step, the whole run."""

    PARSE = "parse"
    PART1 = "part1"
    PART2 = "part2"
    WHOLE = "whole"

    @property
    def label(self) -> str:
        """The step's name as it is shown, such as `part 1`."""
        return self.replace("part", "part ").replace("whole", "whole run")


class Status(StrEnum):
    """The status of a result, as [`--json`](commands.md#run) spells it."""

    PASS = "pass"
    FAIL = "fail"
    UNCHECKED = "unchecked"
    MISSING = "missing"
    ERROR = "error"
    TIMEOUT = "timeout"
    SKIPPED = "skipped"

    @property
    def is_bad(self) -> bool:
        """Whether this is a wrong answer, an error or a time-out."""
        return self in (Status.FAIL, Status.ERROR, Status.TIMEOUT)

    @property
    def has_run(self) -> bool:
        """Whether the part was neither missing nor skipped."""
        return self not in (Status.MISSING, Status.SKIPPED)


class Failure(NamedTuple):
    """Why a step failed. The `summary` is one line."""

    summary: str
    details: str
    """The full text, with the traceback if there is one."""
    signature: str
    """`KIND at LOCATION`, or the kind alone. The same crash on another input has the same signature."""
    coloured: str = ""  # The details with a compiler's colours, if it gave any.
    stopped_after: float | None = None
    """How many seconds the step had run, if a time limit, the memory limit or Ctrl-C stopped it."""
    was_advancing: bool = False
    """Whether the stopped step was in a loop that would have ended."""
    missing_file: str = ""  # The user's file or folder that an example failed to find in its empty folder.

    @property
    def masked(self) -> "Failure":
        """The failure's kind alone, since a traceback shows code and a message may show an answer."""
        return Failure.of(self.signature.partition(" at ")[0])

    def with_note(self, note: str) -> "Failure":
        return self._replace(details=f"{self.details}\n{note}")

    @classmethod
    def of(cls, summary: str, signature: str | None = None) -> "Failure":
        """Return a failure that has no more details than its summary."""
        return cls(summary, summary, signature or summary)


class Progress(NamedTuple):
    """The state of a step that has run for over a second."""

    step: str
    seconds: float
    used_bytes: int
    place: tuple[str, int, str] | None
    """The file, line and function that the user's code has reached, if known."""


@dataclass(frozen=True)
class Outcome:
    """What one part gave for one input. With neither an `answer` nor a `failure`, it is not written yet."""

    part: int
    answer: str | None = None
    picture: str | None = None
    times: Mapping[Step, float] = field(default_factory=dict)
    """The seconds of each `Step` that led to the answer, in order."""
    peak_bytes: int | None = None
    failure: Failure | None = None
    is_doubtful: bool = False  # Whether the answer may be only a debug print.
    doubts: tuple[str, ...] = ()  # An adapter's doubts. An example that passes despite one dispels it.
    lasting_doubt: str = ""  # A doubt that no example dispels.

    @property
    def step(self) -> Step | None:
        """The step that gave the answer."""
        return next((step for step in self.times if step is not Step.PARSE), None)

    @property
    def seconds(self) -> float | None:
        """The time of the step that gave the answer."""
        return self.times[self.step] if self.step else None

    @property
    def parse_seconds(self) -> float | None:
        """The time of `parse`, if it ran."""
        return self.times.get(Step.PARSE)

    @staticmethod
    def total_seconds(outcomes: Iterable["Outcome"]) -> float:
        """Add up the times of one input's parts. A step that they share counts once."""
        return sum({step: seconds for each in outcomes for step, seconds in each.times.items()}.values())

    def judge(self, expected: str | None) -> Status:
        """Return the `Status` of this outcome, given the expected answer or None."""
        if self.failure:
            return Status.TIMEOUT if self.failure.signature == Status.TIMEOUT else Status.ERROR
        if self.answer is None:
            return Status.MISSING
        if expected is None:
            return Status.UNCHECKED
        return Status.PASS if self.answer == expected else Status.FAIL


class Objection(str):
    """A remark that says why the answer is known to be wrong."""


class Doubt(str):
    """A remark that says why the answer cannot be trusted."""


@dataclass(frozen=True)
class Result:
    """The `Outcome` of one part on one input, together with the `expected` answer."""

    day: Day
    input: InputKind
    """The kind of input: `"example"`, `"puzzle"` or `"file"`. An example or a file also has a `name`."""
    name: str | None
    outcome: Outcome
    expected: str | None = None
    remarks: tuple[str, ...] = ()
    """The doubts about the answer, and what the `sleigh_result` hooks returned."""
    example: Example | None = None
    why_not_run: str = ""
    at: float = field(default_factory=time.monotonic, compare=False, repr=False)
    """When the result arrived, by `time.monotonic`."""

    @property
    def part(self) -> int:
        """The part, 1 or 2."""
        return self.outcome.part

    @property
    def status(self) -> Status:
        """The `Status`. An objection makes it a failure, and `why_not_run` makes it skipped."""
        status = Status.SKIPPED if self.why_not_run else self.outcome.judge(self.expected)
        return Status.FAIL if self.objections and status in (Status.PASS, Status.UNCHECKED) else status

    @property
    def objections(self) -> list[str]:
        """The remarks that say why the answer is wrong."""
        return [remark for remark in self.remarks if isinstance(remark, Objection)]

    @property
    def doubts(self) -> list[str]:
        """The remarks that say why the answer cannot be trusted."""
        return [remark for remark in self.remarks if isinstance(remark, Doubt)]

    def with_doubts(self, earlier: Iterable["Result"] = ()) -> "Result":
        """Turn the outcome's doubts into remarks, as `app.run` does. An `earlier` pass may dispel some."""
        passed = (each for each in earlier if each.part == self.part and each.status is Status.PASS)
        dispelled = {doubt for each in passed for doubt in each.outcome.doubts}
        doubts = [doubt for doubt in self.outcome.doubts if doubt not in dispelled]
        if self.outcome.lasting_doubt:
            doubts.append(self.outcome.lasting_doubt)
        return self if self.status is Status.PASS else replace(self, remarks=tuple(map(Doubt, doubts)))


class Submission(NamedTuple):
    """An answer on its way to the site."""

    puzzle: Puzzle
    part: int
    answer: str
    day: Day | None
    """The day that gave the answer, or None if the user typed it."""


class Answer(str):
    """An answer that remembers its report, so that the gate can check the run that gave it."""

    report: "Report"
    part: int

    @classmethod
    def of(cls, result: Result, report: "Report") -> "Answer":
        answer = cls(result.outcome.answer)
        answer.report, answer.part = report, result.part
        return answer

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


@dataclass(repr=False)
class Report:
    """All the `results` of one run of a day."""

    day: Day
    results: list[Result] = field(default_factory=list)
    problem: SleighError | None = None
    """The error that ended the run early, if any."""
    failed_to_load: bool = False
    examples: list[Example] = field(default_factory=list)
    input_digest: str | None = None  # A hash of the real input, if the run got that far.
    sources: Mapping[Path, int | None] = field(default_factory=dict)
    """The fingerprint of each file that the day read, at the time of reading."""
    # For a notebook's code: returns the name of a function that has been redefined since the run.
    redefined: Callable[[], str | None] = lambda: None
    saved_files: Sequence[Path] = ()  # Where the files that the examples wrote are now.

    def __repr__(self) -> str:
        tried = [r.status for r in self.results if r.input == "example" and r.status.has_run]
        words = [f"{tried.count(Status.PASS)} of {len(tried)} examples pass"] if tried else []
        for result in self.real:
            answer = f" ({result.outcome.answer})" if result.outcome.answer else ""
            words.append(f"part {result.part} {result.status}{answer}")
        return f"<{self.day.puzzle}: {', '.join(words) or 'nothing ran'}>"

    @property
    def real(self) -> list[Result]:
        """The results on the real input, as opposed to the examples."""
        return [result for result in self.results if result.input != "example"]

    @property
    def answers(self) -> dict[int, Answer]:
        """The answers to the real input, by part."""
        return {r.part: Answer.of(r, self) for r in self.real if r.outcome.answer}

    @property
    def answered_parts(self) -> set[int]:
        """The parts that answered at least one input."""
        return {result.part for result in self.results if result.outcome.answer is not None}

    @property
    def gaps(self) -> list[Result]:
        """The results that are None, though the answer is known and the part answers another input."""
        written = self.answered_parts
        return [r for r in self.results if r.status is Status.MISSING and r.part in written and r.expected]

    @property
    def failing_examples(self) -> list[Result]:
        """The results on examples that are bad, or are gaps."""
        gaps = self.gaps
        return [r for r in self.results if r.example and (r.status.is_bad or r in gaps)]

    @property
    def problem_is_fault(self) -> bool:
        return not isinstance(self.problem, Unavailable | None)

    @property
    def seconds(self) -> float:
        """The time of `parse` and the parts on the real input."""
        return sum(Outcome.total_seconds(result.outcome for result in each) for each in self.by_input)

    @property
    def by_input(self) -> list[list[Result]]:
        """The results on the real input, as one list for each file that `--input` named, or else one list."""
        return [list(results) for _, results in groupby(self.real, key=lambda result: result.name)]

    @property
    def exit_code(self) -> ExitCode:
        """The `ExitCode` that `aoc run` would give."""
        if self.problem and self.problem_is_fault:
            return self.problem.exit_code
        is_wrong = self.gaps or any(result.status.is_bad for result in self.results)
        return ExitCode.FAILED if is_wrong else ExitCode.OK
