"""Holding an answer back, and the way out."""

from enum import Enum

from sleigh.core.calendar import Puzzle
from sleigh.core.errors import ExitCode, Failed
from sleigh.core.results import Submission
from sleigh.site.ledger import Verdict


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
    def by_reference(cls, submission: Submission, verdict: Verdict, doubts: list[str]) -> "HeldBack":
        reason = f"by the reference day, your answer to part {submission.part} is {verdict}"
        held = cls(submission.puzzle, "; ".join([reason, *doubts]), Remedy.FORCE)
        tip = "`aoc shrink` looks for a small input that shows why." if submission.day else "Try `aoc hint`."
        held.verdict, held.args = verdict, (f"{held.reason}\n{tip} {held.remedy.value}",)
        return held

    def for_python(self) -> "HeldBack":
        """Reword the advice for someone who called `sleigh.submit`."""
        tip = "Try sleigh.hint({}, {}).".format(*self._puzzle) if self.verdict else ""
        self.args = (" ".join(filter(None, [self.reason, tip, _REMEDIES_IN_PYTHON.get(self.remedy)])),)
        return self
