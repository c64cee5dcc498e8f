"""Showing a submission and its verdict, and the puzzle text that a right answer opens."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from sleigh.app import App
from sleigh.core.calendar import Puzzle, clock_time
from sleigh.core.days import PARTS, Day, Example
from sleigh.core.errors import SleighError
from sleigh.core.results import Report, Submission
from sleigh.gate.receipts import Receipt
from sleigh.site.ledger import Verdict
from sleigh.site.pages import PuzzlePage
from sleigh.terminal.day_view import DayView, say_added
from sleigh.terminal.lines import Styled, note, say
from sleigh.terminal.progress import count_down


class SubmissionView(DayView):
    """The `Listener` of `aoc submit`, which is a `DayView` that also shows the verdict."""

    def __init__(self, app: App, after_refusal: str = "", *, mute_key: str = "") -> None:
        """`after_refusal` is a tip to show after a wrong answer."""
        super().__init__(app, mute_key=mute_key)
        self._submit, self._after_refusal = app.submit, after_refusal
        self._stored: list[tuple[Day, Sequence[Example]]] = []

    def end(self, report: Report) -> None:
        pass  # The gate reports any problem.

    def stored(self, day: Day, examples: Sequence[Example]) -> None:
        self._stored.append((day, examples))

    def awaiting_reference(self) -> None:
        note("Checking your answer against the reference day. Ctrl-C sends nothing.")

    def sit_out(self, submission: Submission, seconds: float) -> None:
        """Show a countdown during a lock-out. Pass this method as `wait`."""
        count_down(time.time() + seconds, f"{submission.puzzle}: Sending {submission.answer} in")

    def submit(self, source: Day | Report | Puzzle, answer: object = None, **options: Any) -> Receipt:
        """Call `app.submit`, show the verdict, and return the `Receipt`."""
        try:
            receipt = self._submit(source, answer, listener=self, **options)
            self._say_receipt(receipt)
        finally:  # New examples are listed last, below the text of part 2.
            while self._stored:
                say_added(*self._stored.pop(0))
        if receipt.page and (day := self._app.own_day(receipt.puzzle)):
            with suppress(SleighError):  # A broken file of examples has been reported already.
                self.point_to_more_examples(day)
        return receipt

    def _say_receipt(self, receipt: Receipt) -> None:
        stars = "*" * receipt.part + " " if receipt.verdict is Verdict.RIGHT else ""
        wait = receipt.wait_seconds
        advice = f" Wait {clock_time(wait)} before the next try." if wait else ""
        say(Styled(stars, "yellow"), Styled(str(receipt), "green" if receipt.is_right else "red"), advice)
        if receipt.verdict.is_refusal and self._after_refusal:
            say(Styled(self._after_refusal, "dim"))
        if receipt.verdict is Verdict.RIGHT and self.report:
            self.offer_to_mute(self.report, [receipt.part])
        if receipt.speedup:
            command = "aoc hint {} {} --code --fast".format(*receipt.puzzle)
            say(f"The reference is {receipt.speedup:,} times faster: `{command}`")
        if receipt.page:
            say()
            say_puzzle(receipt.page, parts=[2])
            if receipt.page.is_gift:
                say("Submit once more for the last star.")


def say_puzzle(
    page: PuzzlePage,
    parts: Sequence[int] = PARTS,
    answers: Mapping[int, str] | None = None,
    *,
    may_page: bool = False,
) -> None:
    """Show those of a page's `parts` that are open, each with its entry in `answers`, if any."""
    from sleigh.terminal.puzzle import say_articles  # It is slow to import.

    articles = enumerate(page.articles, 1)
    shown = [(article, (answers or {}).get(part)) for part, article in articles if part in parts]
    say_articles(shown, page.url, may_page=may_page)
