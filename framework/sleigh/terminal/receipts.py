"""Showing a puzzle, and what came of a submission."""

import time
from collections.abc import Mapping, Sequence

from sleigh.core.calendar import clock_time
from sleigh.core.days import PARTS, Day, Example
from sleigh.core.host import Host
from sleigh.core.results import Report, Submission
from sleigh.gate.receipts import Receipt
from sleigh.site.ledger import Verdict
from sleigh.site.pages import PuzzlePage
from sleigh.terminal.day_view import DayView, say_added
from sleigh.terminal.progress import count_down
from sleigh.terminal.text import Styled, say


def say_puzzle(
    page: PuzzlePage,
    parts: Sequence[int] = PARTS,
    answers: Mapping[int, str] | None = None,
    *,
    may_page: bool = False,
) -> None:
    """Show these parts as far as they are open, each with its answer if that is given."""
    from sleigh.terminal.puzzle import say_articles  # It is slow to import.

    shown = [
        (article, (answers or {}).get(part)) for part, article in enumerate(page.articles, 1) if part in parts
    ]
    say_articles(shown, page.url, may_page=may_page)


class SubmissionView(DayView):
    """Shows the run, if there is one. New examples are told of last, below part 2's text."""

    def __init__(self, host: Host, after_refusal: str = "", *, mute_key: str = "") -> None:
        super().__init__(host, mute_key=mute_key)
        self._hint = after_refusal
        self._stored: list[tuple[Day, Sequence[Example]]] = []

    def end(self, report: Report) -> None:
        """The gate says what is amiss."""

    def stored(self, day: Day, examples: Sequence[Example]) -> None:
        self._stored.append((day, examples))

    def sit_out(self, submission: Submission, seconds: float) -> None:
        count_down(time.time() + seconds, f"{submission.puzzle}: Sending {submission.answer} in")

    def say_stored(self) -> None:
        while self._stored:
            say_added(*self._stored.pop(0))

    def say_receipt(self, receipt: Receipt) -> None:
        stars = "*" * receipt.part + " " if receipt.verdict is Verdict.RIGHT else ""
        wait = (
            f" Wait {clock_time(receipt.wait_seconds)} before the next try." if receipt.wait_seconds else ""
        )
        say(Styled(stars, "yellow"), Styled(str(receipt), "green" if receipt.is_right else "red"), wait)
        if receipt.verdict.is_refusal and self._hint:
            say(Styled(self._hint, "dim"))
        if receipt.verdict is Verdict.RIGHT and self.report:
            self.offer_to_mute(self.report, [receipt.part])
        if receipt.page:
            say()
            say_puzzle(receipt.page, parts=[2])
            if receipt.page.is_gift:
                say("Submit once more for the last star.")
