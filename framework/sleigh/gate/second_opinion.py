"""Asking the reference day about an answer. What it says instead is never shown."""

from sleigh.core.calendar import Puzzle
from sleigh.core.days import Day
from sleigh.core.host import Host
from sleigh.runner.checks import Plan
from sleigh.runner.connection import SILENT
from sleigh.runner.runner import Runner
from sleigh.site.site import Site


def referee_for(host: Host, puzzle: Puzzle, day: Day | None) -> Day | None:
    reference = host.reference_day(puzzle)
    return None if reference and day and reference.path == day.path else reference


def agrees(host: Host, reference: Day | None, part: int, answer: str) -> bool | None:
    """Return None if there is no reference, or it has no answer to the input that the site has."""
    if not reference:
        return None
    text = host.service(Site).text(reference.puzzle)
    with Runner(host, SILENT) as runner:
        [outcome] = runner.solve(reference, text, [part], Plan.MANY_DAYS_SECONDS)
    return None if outcome.answer is None else outcome.answer == answer
