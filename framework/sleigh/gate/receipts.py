"""What comes of a submission: it is held back, or there is a receipt with the site's verdict."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING

from sleigh.core.calendar import Puzzle
from sleigh.core.errors import ExitCode, Failed
from sleigh.core.results import Submission
from sleigh.site.ledger import GIFT_ANSWER, Verdict

if TYPE_CHECKING:
    from sleigh.site.pages import PuzzlePage


LONGEST_ANSWER = 100  # The longest that is known has 38 characters.


def brief(answer: str) -> str:
    return answer if len(answer) <= LONGEST_ANSWER else f"{answer[:12]}..."


class Remedy(Enum):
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
    def __init__(self, puzzle: Puzzle, reason: str, remedy: Remedy = Remedy.NONE, author: str = "") -> None:
        self.reason = f"Nothing was sent for {puzzle}: {reason}."
        """The message without its advice, for callers that offer the remedy in their own way."""
        self.remedy = remedy
        self.verdict: Verdict | None = None
        """What the site would say by the reference day, if that is why."""
        self._puzzle = puzzle
        super().__init__(f"{self.reason} {remedy.value.format(author=author)}".rstrip())
        if remedy is Remedy.NAME:
            self.exit_code = ExitCode.USAGE

    @classmethod
    def by_reference(cls, submission: Submission, verdict: Verdict, doubts: list[str]) -> HeldBack:
        reason = f"by the reference day, your answer to part {submission.part} is {verdict}"
        held = cls(submission.puzzle, "; ".join([reason, *doubts]), Remedy.FORCE)
        tip = "`aoc shrink` looks for a small input that shows why." if submission.day else "Try `aoc hint`."
        held.verdict, held.args = verdict, (f"{held.reason}\n{tip} {held.remedy.value}",)
        return held

    def for_python(self) -> HeldBack:
        """Reword the advice for someone who called `sleigh.submit`."""
        tip = "Try sleigh.hint({}, {}).".format(*self._puzzle) if self.verdict else ""
        self.args = (" ".join(filter(None, [self.reason, tip, _REMEDIES_IN_PYTHON.get(self.remedy)])),)
        return self


@dataclass(frozen=True)
class Receipt:
    puzzle: Puzzle
    part: int
    answer: str | None
    """This is None if the part was solved already and there was no answer to compare."""
    verdict: Verdict
    """This is `WRONG_LEVEL` for a part that was solved already, whether or not anything was sent."""
    wait_seconds: int = 0
    accepted: str | None = None
    """The answer with which the part was solved earlier."""
    is_someone_elses: bool = False
    is_complete: bool = False
    """Whether the puzzle now has both stars."""
    page: PuzzlePage | None = field(default=None, repr=False)
    """The page with part 2 on it, if this answer has just opened that."""

    @property
    def is_right(self) -> bool:
        is_confirmed = self.accepted is not None and self.answer in (None, self.accepted)
        return self.verdict is Verdict.RIGHT or is_confirmed

    @property
    def exit_code(self) -> ExitCode:
        return ExitCode.OK if self.is_right else ExitCode.FAILED

    def __str__(self) -> str:
        ending = f" {self.puzzle} is complete." if self.is_complete and self.is_right else ""
        if self.is_someone_elses:
            ending = " It is right for someone else: check that the input and the token are one account's."
        return f"{self.puzzle} part {self.part}{self._news()}{ending}"

    def _news(self) -> str:
        answer = brief(self.answer or "")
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
