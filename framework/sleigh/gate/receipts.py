"""What came of sending an answer."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from sleigh.core.calendar import Puzzle
from sleigh.core.errors import ExitCode
from sleigh.gate.doubts import brief
from sleigh.site.ledger import GIFT_ANSWER, Verdict

if TYPE_CHECKING:
    from sleigh.site.pages import PuzzlePage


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
