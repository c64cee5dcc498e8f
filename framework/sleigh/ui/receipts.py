"""Telling what came of a submission."""

from collections.abc import Sequence
from pathlib import Path

from sleigh.core.app import App
from sleigh.core.calendar import clock_time
from sleigh.core.days import Example
from sleigh.core.results import DayReport
from sleigh.gate.receipts import Receipt
from sleigh.site.gateway import Site
from sleigh.site.ledger import Verdict
from sleigh.ui.day_view import DayView
from sleigh.ui.examples import say_added
from sleigh.ui.terminal import Styled, say


class SubmissionView(DayView):
    """Shows the run, if there is one. New examples are told of last, below part 2's text."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._stored: list[tuple[Path, Sequence[Example]]] = []

    def end(self, report: DayReport) -> None:
        """The gate says what is amiss."""

    def stored(self, path: Path, examples: Sequence[Example]) -> None:
        self._stored.append((path, examples))

    def say_stored(self) -> None:
        while self._stored:
            say_added(*self._stored.pop(0))

    def say_receipt(self, receipt: Receipt) -> None:
        stars = "*" * receipt.part + " " if receipt.verdict is Verdict.RIGHT else ""
        wait = (
            f" Wait {clock_time(receipt.wait_seconds)} before the next try." if receipt.wait_seconds else ""
        )
        say(Styled(stars, "yellow"), Styled(str(receipt), "green" if receipt.is_right else "red"), wait)
        if receipt.page:
            from sleigh.ui.puzzle import say_articles

            say()
            say_articles(receipt.page.articles[1:], self._app.service(Site).places.url, receipt.puzzle)
            if receipt.page.is_gift:
                say("Submit once more for the last star.")
