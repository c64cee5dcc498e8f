"""Inputs and accepted answers from the site, and what its verdicts say about a new answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sleigh.core.app import App
from sleigh.core.calendar import Puzzle, clock_time
from sleigh.core.hooks import hookimpl
from sleigh.core.results import Objection, Result, Status
from sleigh.site.ledger import GIFT_ANSWER

if TYPE_CHECKING:
    from sleigh.site.gateway import Site


def _site(app: App) -> Site:
    from sleigh.site.gateway import Site

    return app.service(Site)


@hookimpl(trylast=True)
def sleigh_input(app: App, puzzle: Puzzle) -> bytes:
    return _site(app).input(puzzle)


@hookimpl
def sleigh_answers(app: App, puzzle: Puzzle) -> dict[int, str]:
    site = _site(app)
    sent = site.ledger(puzzle).accepted()
    if sent.get(2) == GIFT_ANSWER:
        del sent[2]  # The last star is a gift, and has no answer to check.
    return sent | site.answers(puzzle)


@hookimpl
def sleigh_result(app: App, result: Result) -> str | None:
    answer = result.outcome.answer
    if result.input != "puzzle" or result.status is not Status.UNCHECKED or answer is None:
        return None
    ledger = _site(app).ledger(result.day.puzzle)
    seconds = ledger.locked_for()
    lock_out = f"locked out for {clock_time(seconds)}" if seconds else None
    objection = ledger.objection(result.part, answer)
    return Objection("; ".join(filter(None, [objection, lock_out]))) if objection else lock_out
