"""Judging an answer before it is sent: by the reference day where that can tell, and otherwise by doubts.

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
from sleigh.core.results import Report, Submission
from sleigh.core.storage import digest
from sleigh.gate.receipts import LONGEST_ANSWER
from sleigh.runner.connection import SILENT
from sleigh.runner.memory import MemoryBound
from sleigh.runner.runner import Runner
from sleigh.site.ledger import Verdict
from sleigh.site.site import Site

# These are what code gives when it has found nothing.
_EMPTY_HANDED = {"0", "-1", "none", "null", "nil", "nan", "inf", "-inf", "true", "false", "undefined"}

_LIMIT_SECONDS = 60
_QUIET_SECONDS = 1
_NUMBER = re.compile(r"-?[0-9]{1,4000}")

# By the reference's file, the input's hash and the part. It is global, since each cell of a notebook opens
# an app of its own.
_answers: dict[tuple[Path, str, int], str | None] = {}


def about_answer(answer: str, examples: Iterable[Example]) -> Iterator[str]:
    known = [each for example in examples for each in example.answers.values()]
    if len(answer) > LONGEST_ANSWER:
        yield f"the answer has {len(answer):,} characters"
    elif answer.lower() in _EMPTY_HANDED:
        yield f"{answer} is hardly ever the answer"
    elif odd := re.findall(r"[^0-9A-Za-z,=-]", answer):
        yield f"{answer!r} has {'a space' if ' ' in odd else repr(odd[0])} in it, as no answer does"
    elif answer in known:
        yield f"{answer} is the example's own answer"
    elif re.fullmatch(r"-?[0-9]{1,3}(,[0-9]{3})+", answer) and not any("," in each for each in known):
        yield f"{answer} seems to be one number, which the site takes without commas"


def about_examples(report: Report, part: int) -> Iterator[str]:
    if failing := [result.example for result in report.failing_examples if result.part == part]:
        caveats = " ".join(dict.fromkeys(example.caveat for example in failing if example and example.caveat))
        reason = f"an example of part {part} fails"
        yield f"{reason} ({caveats.removesuffix('.')})" if caveats else reason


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
            host.warn("The reference day cannot judge this answer, so only the usual checks apply.")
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
            with Runner(host, SILENT, MemoryBound(megabytes=None)) as runner:  # The user's may be too low.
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
