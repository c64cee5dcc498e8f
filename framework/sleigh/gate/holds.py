"""Holding an answer back, and the way out."""

from enum import Enum

from sleigh.core.calendar import Puzzle
from sleigh.core.errors import ExitCode, Failed


class Remedy(Enum):
    NONE = ""
    FORCE = "To send it anyway, add --force."
    WAIT = "`aoc submit --wait` sits it out."
    NAME = "To send it, add --plugin {author}."
    RUN_AGAIN = "Submit again."


class HeldBack(Failed):
    def __init__(self, puzzle: Puzzle, reason: str, remedy: Remedy = Remedy.NONE, author: str = "") -> None:
        self.reason = f"Nothing was sent for {puzzle}: {reason}."
        """The message without its advice, for callers that offer the remedy in their own way."""
        self.remedy = remedy
        super().__init__(f"{self.reason} {remedy.value.format(author=author)}".rstrip())
        if remedy is Remedy.NAME:
            self.exit_code = ExitCode.USAGE

    def for_python(self) -> "HeldBack":
        """Reword the advice for someone who called `sleigh.submit`."""
        advice = {
            Remedy.FORCE: "To send it anyway, pass force=True.",
            Remedy.WAIT: "wait=True sits it out.",
            Remedy.NAME: "To send it, choose the day by its plugin.",
            Remedy.RUN_AGAIN: "Check it again, and submit the new answer.",
        }
        self.args = (f"{self.reason} {advice.get(self.remedy, '')}".rstrip(),)
        return self
