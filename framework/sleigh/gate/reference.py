"""Judging an answer by the reference day. The reference's own answer is never shown or stored."""

import re
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from sleigh.core.calendar import Puzzle
from sleigh.core.days import Day
from sleigh.core.digests import digest
from sleigh.core.errors import SleighError
from sleigh.core.host import Host
from sleigh.core.results import Submission
from sleigh.runner.connection import SILENT
from sleigh.runner.runner import Runner
from sleigh.site.ledger import Verdict
from sleigh.site.site import Site

_LIMIT_SECONDS = 60
_QUIET_SECONDS = 1
_NUMBER = re.compile(r"-?[0-9]{1,4000}")

# By the reference's file, the input's hash and the part. It is global, since each cell of a notebook opens
# an app of its own.
_answers: dict[tuple[Path, str, int], str | None] = {}


def reference_for(host: Host, puzzle: Puzzle, day: Day | None) -> Day | None:
    """Return the day that judges the answers of `day`, unless there is none or it is switched off."""
    is_on = not host.workspace or host.workspace.setting("ask_reference", True)
    reference = host.reference_day(puzzle) if is_on else None
    return None if reference and day and reference.path == day.path else reference


def verdict_of_reference(host: Host, submission: Submission, on_slow: Callable[[], None]) -> Verdict | None:
    """Return what the site would say by the reference day, or None if that cannot tell."""
    if not (reference := reference_for(host, submission.puzzle, submission.day)):
        return None
    timer = threading.Timer(_QUIET_SECONDS, on_slow)
    timer.start()
    try:
        expected = _answer(host, reference, submission.part)
        if expected == submission.answer:
            return Verdict.RIGHT
        if expected is None or _is_contradicted(host, reference, submission.part, expected):
            return None
    finally:
        timer.cancel()
        timer.join()
    return _refusal(submission.answer, expected)


def _answer(host: Host, reference: Day, part: int) -> str | None:
    with suppress(SleighError, OSError):  # Whatever fails here must not keep an answer from being sent.
        text = host.service(Site).text(reference.puzzle)
        key = reference.path, digest(text.encode()), part
        if key not in _answers:
            with Runner(host, SILENT) as runner:
                [outcome] = runner.solve(reference, text, [part], _LIMIT_SECONDS)
            _answers[key] = outcome.answer
        return _answers[key]
    return None


def _is_contradicted(host: Host, reference: Day, part: int, expected: str) -> bool:
    """Has the site ruled the reference's answer out, or accepted another to part 1 of this input?"""
    site, puzzle = host.service(Site), reference.puzzle
    ledgers = [site.ledger(puzzle), *site.ledgers_in_doubt(puzzle)]
    if any(ledger.objection(part, expected) for ledger in ledgers):
        return True
    accepted = host.answers(puzzle).get(1)
    return part == 2 and accepted is not None and _answer(host, reference, 1) not in (None, accepted)


def _refusal(answer: str, expected: str) -> Verdict:
    if not (_NUMBER.fullmatch(answer) and _NUMBER.fullmatch(expected)) or int(answer) == int(expected):
        return Verdict.WRONG
    return Verdict.TOO_HIGH if int(answer) > int(expected) else Verdict.TOO_LOW
