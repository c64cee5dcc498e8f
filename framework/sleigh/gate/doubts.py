"""Judging an answer before it is sent: by the reference day if possible, and otherwise by rules of thumb.

The reference's own answer is never shown or stored.
"""

import re
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from sleigh.core.calendar import Puzzle
from sleigh.core.days import Day, Example
from sleigh.core.errors import SleighError
from sleigh.core.host import Host
from sleigh.core.results import Outcome, Report, Submission
from sleigh.core.storage import digest
from sleigh.gate.receipts import LONGEST_ANSWER
from sleigh.runner.connection import SILENT
from sleigh.runner.memory import MemoryBound
from sleigh.runner.runner import Runner
from sleigh.site.ledger import Verdict
from sleigh.site.site import Site

# What code typically returns when it has found nothing.
_NOT_FOUND_VALUES = {"0", "-1", "none", "null", "nil", "nan", "inf", "-inf", "true", "false", "undefined"}

_LIMIT_SECONDS = 60
_QUIET_SECONDS = 1
_NOTABLE_SECONDS, _NOTABLE_SPEEDUP = 0.2, 10
_NUMBER = re.compile(r"-?[0-9]{1,4000}")

# The key is the reference's file, the input's hash and the part. This cache is global, since each call in
# a notebook opens a new app.
_reference_outcomes: dict[tuple[Path, str, int], Outcome] = {}


def doubts_about_answer(answer: str, examples: Iterable[Example]) -> Iterator[str]:
    known = [each for example in examples for each in example.answers.values()]
    if len(answer) > LONGEST_ANSWER:
        yield f"the answer has {len(answer):,} characters"
    elif answer.lower() in _NOT_FOUND_VALUES:
        yield f"{answer} is hardly ever the answer"
    elif unusual := re.findall(r"[^0-9A-Za-z,=-]", answer):
        yield f"{answer!r} has {'a space' if ' ' in unusual else repr(unusual[0])} in it, as no answer does"
    elif answer in known:
        yield f"{answer} is the example's own answer"
    elif re.fullmatch(r"-?[0-9]{1,3}(,[0-9]{3})+", answer) and not any("," in each for each in known):
        yield f"{answer} seems to be one number, which the site takes without commas"


def doubts_about_examples(report: Report, part: int) -> Iterator[str]:
    if failing := [result.example for result in report.failing_examples if result.part == part]:
        caveats = " ".join(dict.fromkeys(example.caveat for example in failing if example and example.caveat))
        reason = f"an example of part {part} fails"
        yield f"{reason} ({caveats.removesuffix('.')})" if caveats else reason


def reference_for(host: Host, puzzle: Puzzle, day: Day | None) -> Day | None:
    """Return the reference day that judges `day`, or None if it is missing, disabled or `day` itself."""
    is_on = not host.workspace or host.workspace.setting("ask_reference", True)
    reference = host.reference_day(puzzle) if is_on else None
    return None if reference and day and reference.path == day.path else reference


def verdict_of_reference(host: Host, submission: Submission, on_slow: Callable[[], None]) -> Verdict | None:
    """Predict the site's verdict from the reference day's answer. Return None if that is not possible."""
    if not (reference := reference_for(host, submission.puzzle, submission.day)):
        return None
    timer = threading.Timer(_QUIET_SECONDS, on_slow)
    timer.start()
    try:
        expected = _reference_outcome(host, reference, submission.part).answer
        if expected == submission.answer:
            return Verdict.RIGHT
        if expected is None or _is_contradicted(host, reference, submission.part, expected):
            host.warn("The reference day cannot judge this answer, so only the usual checks apply.")
            return None
    finally:
        timer.cancel()
        timer.join()
    return _verdict_for_mismatch(submission.answer, expected)


def speedup_of_reference(host: Host, day: Day, seconds: float) -> int | None:
    """Return how many times faster the reference day is than a day that took so long, if that is notable."""
    reference = reference_for(host, day.puzzle, day)
    if not reference or seconds < _NOTABLE_SECONDS:
        return None
    limit = min(_QUIET_SECONDS + seconds / _NOTABLE_SPEEDUP, _LIMIT_SECONDS)
    outcomes = [_reference_outcome(host, reference, part, limit) for part in host.calendar.parts(day.puzzle)]
    if any(outcome.answer != host.answers(day.puzzle).get(outcome.part) for outcome in outcomes):
        return None
    speedup = seconds / (Outcome.total_seconds(outcomes) or seconds)
    return int(float(f"{speedup:.2g}")) if speedup >= _NOTABLE_SPEEDUP else None


def _reference_outcome(host: Host, reference: Day, part: int, limit: float = _LIMIT_SECONDS) -> Outcome:
    with suppress(SleighError, OSError):  # Whatever fails here must not keep an answer from being sent.
        text = host.service(Site).text(reference.puzzle)
        key = reference.path, digest(text.encode()), part
        if key not in _reference_outcomes:
            default_bound = MemoryBound(megabytes=None)  # The user's own bound may be too low.
            with Runner(host, SILENT, default_bound) as runner:
                [_reference_outcomes[key]] = runner.solve(reference, text, [part], limit)
        return _reference_outcomes[key]
    return Outcome(part)


def _is_contradicted(host: Host, reference: Day, part: int, expected: str) -> bool:
    """Has the site ruled out the reference's answer, or accepted a different answer to part 1?"""
    ledgers = host.service(Site).possible_ledgers(reference.puzzle)
    if any(ledger.objection(part, expected) for ledger in ledgers):
        return True
    accepted = host.answers(reference.puzzle).get(1)
    return (
        part == 2
        and accepted is not None
        and _reference_outcome(host, reference, 1).answer not in (None, accepted)
    )


def _verdict_for_mismatch(answer: str, expected: str) -> Verdict:
    if not (_NUMBER.fullmatch(answer) and _NUMBER.fullmatch(expected)) or int(answer) == int(expected):
        return Verdict.WRONG
    return Verdict.TOO_HIGH if int(answer) > int(expected) else Verdict.TOO_LOW
