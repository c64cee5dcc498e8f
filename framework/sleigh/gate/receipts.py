"""How a submission ends: with a receipt that has the site's verdict, or held back."""

from dataclasses import dataclass
from enum import Enum
from typing import Self

from sleigh.core.calendar import Puzzle
from sleigh.core.errors import ExitCode, Failed
from sleigh.core.results import Submission
from sleigh.site.ledger import GIFT_ANSWER, Verdict
from sleigh.site.pages import PuzzlePage

LONGEST_ANSWER = 100  # The longest known answer has 38 characters.


@dataclass(frozen=True, repr=False)
class Receipt:
    """What came of a submission."""

    puzzle: Puzzle
    part: int
    answer: str | None
    """The answer, or None if the part was already solved and there was no answer to compare."""
    verdict: Verdict
    """The site's `Verdict`. It is `WRONG_LEVEL` for a part already solved, even if nothing was sent."""
    wait_seconds: int = 0
    accepted: str | None = None  # The answer with which the part was solved earlier.
    is_someone_elses: bool = False
    is_complete: bool = False  # Whether the puzzle now has both stars.
    page: PuzzlePage | None = None  # Set if this answer has just opened part 2.
    speedup: int | None = None  # Set after the second star, if the reference day is many times faster.

    @property
    def is_right(self) -> bool:
        """Whether the site accepted the answer, or had already accepted the same one."""
        is_confirmed = self.accepted is not None and self.answer in (None, self.accepted)
        return self.verdict is Verdict.RIGHT or is_confirmed

    @property
    def exit_code(self) -> ExitCode:
        """The `ExitCode` that `aoc submit` would give."""
        return ExitCode.OK if self.is_right else ExitCode.FAILED

    def __repr__(self) -> str:
        return f"<{self.puzzle} part {self.part}: {self.verdict}>"

    def __str__(self) -> str:
        ending = f" {self.puzzle} is complete." if self.is_complete and self.is_right else ""
        if self.is_someone_elses:
            ending = " It is right for someone else: check that the input and the token are one account's."
        return f"{self.puzzle} part {self.part}{self._verdict_text()}{ending}"

    def _verdict_text(self) -> str:
        answer = shortened(self.answer or "")
        match self.verdict:
            case Verdict.RIGHT if self.part == 2 and answer == GIFT_ANSWER:
                return f": that is the last star of {self.puzzle.year}."
            case Verdict.WRONG_LEVEL if self.accepted is None:
                return " is not open."
            case Verdict.WRONG_LEVEL:
                differs = "" if self.is_right else f" Your answer, {answer}, differs."
                return f" is already solved, with {self.accepted}.{differs}"
            case Verdict.TOO_SOON:
                return f": {answer} came too soon, and was not judged."
            case Verdict.EMPTY:
                return f": the site took {answer} for no answer at all, and did not judge it."
        return f": {answer} is {self.verdict}."


class Remedy(Enum):
    """What the user can do about an answer that was held back."""

    NONE = ""
    FORCE = "To send it anyway, add --force."
    WAIT = "`aoc submit --wait` sits it out."
    NAME = "To send it, add --plugin {author}."
    RUN_AGAIN = "Submit again."


_REMEDIES_IN_PYTHON = {
    Remedy.FORCE: "To send it anyway, pass force=True.",
    Remedy.WAIT: "wait=True sits it out.",
    Remedy.NAME: "To send it, choose the day by its plugin.",
    Remedy.RUN_AGAIN: "Check it again, and submit the new answer.",
}


class HeldBack(Failed):
    """[The gate](commands.md#submit) has held an answer back, and nothing was sent."""

    def __init__(self, puzzle: Puzzle, reason: str, remedy: Remedy = Remedy.NONE, author: str = "") -> None:
        self.reason = f"Nothing was sent for {puzzle}: {reason}."
        """The message without its advice, for callers that offer the remedy in their own way."""
        self.remedy = remedy
        """The `Remedy`."""
        self.verdict: Verdict | None = None
        """The reference day's `Verdict`, if the reference day disagrees with the answer."""
        self._puzzle = puzzle
        super().__init__(f"{self.reason} {remedy.value.format(author=author)}".rstrip())
        if remedy is Remedy.NAME:
            self.exit_code = ExitCode.USAGE

    @classmethod
    def by_reference(cls, submission: Submission, verdict: Verdict, doubts: list[str]) -> Self:
        reason = f"by the reference day, your answer to part {submission.part} is {verdict}"
        held = cls(submission.puzzle, "; ".join([reason, *doubts]), Remedy.FORCE)
        tip = "`aoc shrink` looks for a small input that shows why." if submission.day else "Try `aoc hint`."
        held.verdict = verdict
        held.args = (f"{held.reason}\n{tip} {held.remedy.value}",)
        return held

    def for_python(self) -> Self:
        # Reword the advice for a caller of `sleigh.submit`.
        tip = "Try sleigh.hint({}, {}).".format(*self._puzzle) if self.verdict else ""
        self.args = (" ".join(filter(None, [self.reason, tip, _REMEDIES_IN_PYTHON.get(self.remedy)])),)
        return self


def shortened(answer: str) -> str:
    return answer if len(answer) <= LONGEST_ANSWER else f"{answer[:12]}..."
