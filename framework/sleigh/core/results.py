"""What comes of running a day."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Literal

from sleigh.core.calendar import Puzzle
from sleigh.core.days import Day, Example
from sleigh.core.errors import ExitCode, SleighError, Unavailable

InputKind = Literal["example", "puzzle", "file"]

PARSE, WHOLE = "parse", "whole"
STEPS = {PARSE: "parse", "part1": "part 1", "part2": "part 2", WHOLE: "whole run"}
"""What can be timed, with the label of each. A program solves both parts in one step, the whole run."""


class Status(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    UNCHECKED = "unchecked"
    MISSING = "missing"
    ERROR = "error"
    TIMEOUT = "timeout"

    @property
    def is_bad(self) -> bool:
        return self in (Status.FAIL, Status.ERROR, Status.TIMEOUT)


@dataclass(frozen=True)
class Failure:
    summary: str
    details: str
    """The traceback, where there is one."""
    fingerprint: str
    """`KIND at PLACE`, or the kind alone. Equal for the same crash on another input."""

    @property
    def masked(self) -> "Failure":
        """The kind alone, since a traceback shows code and a message may hold an answer."""
        return Failure.of(self.fingerprint.partition(" at ")[0])

    @classmethod
    def of(cls, summary: str, fingerprint: str | None = None) -> "Failure":
        return cls(summary, summary, fingerprint or summary)


@dataclass(frozen=True)
class Outcome:
    """What one part made of one input. With neither answer nor failure, the part is not written yet."""

    part: int
    answer: str | None = None
    picture: str | None = None
    times: Mapping[str, float] = field(default_factory=dict)
    """The seconds of each of the `STEPS` that led to the answer, in order."""
    peak_bytes: int | None = None
    failure: Failure | None = None
    is_doubtful: bool = False
    """Whether the answer may be no more than a debug print."""

    @property
    def step(self) -> str | None:
        """The step that gave the answer."""
        return next((step for step in self.times if step != PARSE), None)

    @property
    def seconds(self) -> float | None:
        return self.times.get(self.step or "")

    @property
    def parse_seconds(self) -> float | None:
        return self.times.get(PARSE)

    def judge(self, expected: str | None) -> Status:
        if self.failure:
            return Status.TIMEOUT if self.failure.fingerprint == Status.TIMEOUT else Status.ERROR
        if self.answer is None:
            return Status.MISSING
        if expected is None:
            return Status.UNCHECKED
        return Status.PASS if self.answer == expected else Status.FAIL


def total_seconds(outcomes: Iterable[Outcome]) -> float:
    """Add up the time of one input's parts. A step that they share counts once."""
    return sum({step: seconds for each in outcomes for step, seconds in each.times.items()}.values())


class Objection(str):
    """A remark that says why the answer is known to be wrong."""


@dataclass(frozen=True)
class Result:
    day: Day
    input: InputKind
    name: str | None
    outcome: Outcome
    expected: str | None = None
    remarks: tuple[str, ...] = ()
    """What plugins had to say on hearing of it."""
    at: float = field(default_factory=time.monotonic, compare=False, repr=False)
    """When it came in, by `time.monotonic`."""

    @property
    def part(self) -> int:
        return self.outcome.part

    @property
    def status(self) -> Status:
        status = self.outcome.judge(self.expected)
        return Status.FAIL if self.objections and status in (Status.PASS, Status.UNCHECKED) else status

    @property
    def objections(self) -> list[str]:
        return [remark for remark in self.remarks if isinstance(remark, Objection)]


@dataclass(frozen=True)
class Submission:
    """An answer on its way to the site."""

    puzzle: Puzzle
    part: int
    answer: str
    day: Day | None
    """Whose code gave the answer, or None if it was typed."""


@dataclass
class DayReport:
    day: Day
    results: list[Result] = field(default_factory=list)
    problem: SleighError | None = None
    """What kept the day from running to its end."""
    examples: list[Example] = field(default_factory=list)
    input_digest: str | None = None
    """A hash of the real input, if the day got as far as that."""
    sources: Mapping[Path, int | None] = field(default_factory=dict)
    """The fingerprint of each file that the day read, as it was then."""

    @property
    def answered_parts(self) -> set[int]:
        return {result.part for result in self.results if result.outcome.answer is not None}

    @property
    def gaps(self) -> list[Result]:
        """Where a part gave None though an answer is known, and though it answers another input."""
        written = self.answered_parts
        return [r for r in self.results if r.status is Status.MISSING and r.part in written and r.expected]

    @property
    def problem_is_fault(self) -> bool:
        return not isinstance(self.problem, Unavailable | None)

    @property
    def seconds(self) -> float:
        """The time of parse and the parts on the real input."""
        return total_seconds([result.outcome for result in self.results if result.input != "example"])

    @property
    def exit_code(self) -> ExitCode:
        if self.problem and self.problem_is_fault:
            return self.problem.exit_code
        is_wrong = self.gaps or any(result.status.is_bad for result in self.results)
        return ExitCode.FAILED if is_wrong else ExitCode.OK
