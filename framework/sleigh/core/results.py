"""What comes of running a day."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from sleigh.core.days import Day
from sleigh.core.errors import ExitCode, SleighError, Unavailable

InputKind = Literal["example", "puzzle", "file"]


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
    parse_seconds: float | None = None
    seconds: float | None = None
    peak_bytes: int | None = None
    failure: Failure | None = None
    is_whole: bool = False
    """Whether `seconds` is the time of one run that solved both parts, such as a program's."""
    is_doubtful: bool = False
    """Whether the answer may be no more than a debug print."""

    @property
    def total_seconds(self) -> float:
        return (self.parse_seconds or 0) + (self.seconds or 0)

    def judge(self, expected: str | None) -> Status:
        if self.failure:
            return Status.TIMEOUT if self.failure.fingerprint == Status.TIMEOUT else Status.ERROR
        if self.answer is None:
            return Status.MISSING
        if expected is None:
            return Status.UNCHECKED
        return Status.PASS if self.answer == expected else Status.FAIL


def total_seconds(outcomes: Sequence[Outcome]) -> float:
    """The time of one input's parts, counting once what they share."""
    shared = (each.seconds if each.is_whole else each.parse_seconds for each in outcomes)
    own = (each.seconds for each in outcomes if not each.is_whole)
    return max(filter(None, shared), default=0) + sum(filter(None, own))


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

    @property
    def part(self) -> int:
        return self.outcome.part

    @property
    def status(self) -> Status:
        return self.outcome.judge(self.expected)

    @property
    def is_known_wrong(self) -> bool:
        return self.status.is_bad or any(isinstance(remark, Objection) for remark in self.remarks)


@dataclass
class DayReport:
    day: Day
    results: list[Result] = field(default_factory=list)
    problem: SleighError | None = None
    """What kept the day from running to its end."""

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
