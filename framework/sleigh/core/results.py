"""What comes of running a day."""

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
    """What can be timed. A program solves both parts in one step, the whole run."""

    PARSE = "parse"
    PART1 = "part1"
    PART2 = "part2"
    WHOLE = "whole"

    @property
    def label(self) -> str:
        return self.replace("part", "part ").replace("whole", "whole run")


class Status(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    UNCHECKED = "unchecked"
    MISSING = "missing"
    ERROR = "error"
    TIMEOUT = "timeout"
    SKIPPED = "skipped"

    @property
    def is_bad(self) -> bool:
        return self in (Status.FAIL, Status.ERROR, Status.TIMEOUT)

    @property
    def has_run(self) -> bool:
        return self not in (Status.MISSING, Status.SKIPPED)


class Failure(NamedTuple):
    summary: str
    details: str
    """The traceback, where there is one."""
    signature: str
    """This is `KIND at PLACE`, or the kind alone. The same crash on another input has the same one."""
    coloured: str = ""
    """The details as a compiler has coloured them, if one has."""
    stopped_after: float | None = None
    """How many seconds the step had run, if it was stopped for its time, its memory or by Ctrl-C."""
    was_advancing: bool = False
    """Whether it was then on its way through a loop that ends."""
    missing_file: str = ""
    """The user's file or folder for want of which an example has failed in its empty folder."""

    @property
    def masked(self) -> "Failure":
        """Return the kind alone, since a traceback shows code and a message may hold an answer."""
        return Failure.of(self.signature.partition(" at ")[0])

    def with_note(self, note: str) -> "Failure":
        return self._replace(details=f"{self.details}\n{note}")

    @classmethod
    def of(cls, summary: str, signature: str | None = None) -> "Failure":
        return cls(summary, summary, signature or summary)


class Progress(NamedTuple):
    """How a step that has run for over a second is doing."""

    step: str
    seconds: float
    used_bytes: int
    place: tuple[str, int, str] | None
    """The file, line and function of the user's code that it is in."""


@dataclass(frozen=True)
class Outcome:
    """What one part made of one input. With neither answer nor failure, the part is not written yet."""

    part: int
    answer: str | None = None
    picture: str | None = None
    times: Mapping[Step, float] = field(default_factory=dict)
    """The seconds of each step that led to the answer, in order."""
    peak_bytes: int | None = None
    failure: Failure | None = None
    is_doubtful: bool = False
    """Whether the answer may be no more than a debug print."""
    doubts: tuple[str, ...] = ()
    """What an adapter has against the answer. An example that passes despite a doubt dispels it."""
    lasting_doubt: str = ""
    """A doubt that no example dispels."""

    @property
    def step(self) -> Step | None:
        """Return the step that gave the answer."""
        return next((step for step in self.times if step is not Step.PARSE), None)

    @property
    def seconds(self) -> float | None:
        return self.times[self.step] if self.step else None

    @property
    def parse_seconds(self) -> float | None:
        return self.times.get(Step.PARSE)

    @staticmethod
    def total_seconds(outcomes: Iterable["Outcome"]) -> float:
        """Add up the time of one input's parts. A step that they share counts once."""
        return sum({step: seconds for each in outcomes for step, seconds in each.times.items()}.values())

    def judge(self, expected: str | None) -> Status:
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
    day: Day
    input: InputKind
    name: str | None
    outcome: Outcome
    expected: str | None = None
    remarks: tuple[str, ...] = ()
    """The doubts about it, and what plugins had to say on hearing of it."""
    example: Example | None = None
    why_not_run: str = ""
    at: float = field(default_factory=time.monotonic, compare=False, repr=False)
    """When it came in, by `time.monotonic`."""

    @property
    def part(self) -> int:
        return self.outcome.part

    @property
    def status(self) -> Status:
        status = Status.SKIPPED if self.why_not_run else self.outcome.judge(self.expected)
        return Status.FAIL if self.objections and status in (Status.PASS, Status.UNCHECKED) else status

    @property
    def objections(self) -> list[str]:
        return [remark for remark in self.remarks if isinstance(remark, Objection)]

    @property
    def doubts(self) -> list[str]:
        return [remark for remark in self.remarks if isinstance(remark, Doubt)]

    def with_doubts(self, earlier: Iterable["Result"] = ()) -> "Result":
        """Make remarks of the outcome's doubts, but for those that a passing result has dispelled."""
        passed = (each for each in earlier if each.part == self.part and each.status is Status.PASS)
        dispelled = {doubt for each in passed for doubt in each.outcome.doubts}
        doubts = [doubt for doubt in self.outcome.doubts if doubt not in dispelled]
        doubts += filter(None, [self.outcome.lasting_doubt])
        return self if self.status is Status.PASS else replace(self, remarks=tuple(map(Doubt, doubts)))


class Submission(NamedTuple):
    """An answer on its way to the site."""

    puzzle: Puzzle
    part: int
    answer: str
    day: Day | None
    """Whose code gave the answer, or None if it was typed."""


class Answer(str):
    """An answer that knows where it came from, so that the gate can check it as it would the run."""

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
    """All that came of running one day."""

    day: Day
    results: list[Result] = field(default_factory=list)
    problem: SleighError | None = None
    """What kept the day from running to its end."""
    failed_to_load: bool = False
    examples: list[Example] = field(default_factory=list)
    input_digest: str | None = None
    """A hash of the real input, if the day got as far as that."""
    sources: Mapping[Path, int | None] = field(default_factory=dict)
    """The fingerprint of each file that the day read, as it was then."""
    redefined: Callable[[], str | None] = lambda: None
    """This names a function that has been defined anew since the run, for code that is in no file."""
    saved_files: Sequence[Path] = ()
    """The files that the examples have made, where they now lie."""

    def __repr__(self) -> str:
        tried = [r.status for r in self.results if r.input == "example" and r.status.has_run]
        words = [f"{tried.count(Status.PASS)} of {len(tried)} examples pass"] if tried else []
        for result in self.real:
            answer = f" ({result.outcome.answer})" if result.outcome.answer else ""
            words.append(f"part {result.part} {result.status}{answer}")
        return f"<{self.day.puzzle}: {', '.join(words) or 'nothing ran'}>"

    @property
    def real(self) -> list[Result]:
        """Return the results on the real input, as opposed to the examples."""
        return [result for result in self.results if result.input != "example"]

    @property
    def answers(self) -> dict[int, Answer]:
        """Return the answers to the real input, by part."""
        return {r.part: Answer.of(r, self) for r in self.real if r.outcome.answer}

    @property
    def answered_parts(self) -> set[int]:
        return {result.part for result in self.results if result.outcome.answer is not None}

    @property
    def gaps(self) -> list[Result]:
        """Return where a part gave None, though an answer is known and the part answers another input."""
        written = self.answered_parts
        return [r for r in self.results if r.status is Status.MISSING and r.part in written and r.expected]

    @property
    def failing_examples(self) -> list[Result]:
        gaps = self.gaps
        return [r for r in self.results if r.example and (r.status.is_bad or r in gaps)]

    @property
    def problem_is_fault(self) -> bool:
        return not isinstance(self.problem, Unavailable | None)

    @property
    def seconds(self) -> float:
        """Return the time of parse and the parts on the real input."""
        return sum(Outcome.total_seconds(result.outcome for result in each) for each in self.by_input)

    @property
    def by_input(self) -> list[list[Result]]:
        """Return the results on the real input. There are several lists if `--input` named several files."""
        return [list(results) for _, results in groupby(self.real, key=lambda result: result.name)]

    @property
    def exit_code(self) -> ExitCode:
        if self.problem and self.problem_is_fault:
            return self.problem.exit_code
        is_wrong = self.gaps or any(result.status.is_bad for result in self.results)
        return ExitCode.FAILED if is_wrong else ExitCode.OK
