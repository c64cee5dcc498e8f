"""Results as `--json` prints them."""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from sleigh.core.results import Failure, Outcome, Report, Result, Step
from sleigh.runner.checks import Plan


@contextmanager
def stdout_diverted(is_wanted: bool = True) -> Iterator[None]:
    """Inside this `with` block, send all standard output to standard error, so that JSON can stand alone."""
    if not is_wanted:
        yield
        return
    sys.stdout.flush()
    saved = os.dup(1)  # Redirecting the descriptor also covers saved references to `sys.stdout`.
    os.dup2(2, 1)
    try:
        yield
    finally:
        sys.stdout.flush()
        os.dup2(saved, 1)
        os.close(saved)


def say_json(document: object) -> None:
    """Print a document as one line of JSON on standard output."""
    print(json.dumps(document), flush=True)


def rows_of(reports: Iterable[Report], plan: Plan) -> Iterator[dict[str, object]]:
    """Yield the `--json` rows of the reports. A run that ended in an error has a row for each part."""
    for report in reports:
        results = list(report.results)
        if report.problem and report.problem_is_fault:
            failure = Failure.of(str(report.problem))
            outcomes = (Outcome(part, failure=failure) for part in plan.parts)
            results += [Result(report.day, plan.last_input, None, outcome) for outcome in outcomes]
        yield from map(row_of, sorted(results, key=lambda result: result.part))


def row_of(result: Result) -> dict[str, object]:
    """Return the `--json` row of one result."""
    outcome = result.outcome
    return {
        "year": result.day.puzzle.year,
        "day": result.day.puzzle.day,
        "part": result.part,
        "plugin": result.day.plugin,
        "variant": result.day.variant,
        "input": result.input,
        "name": result.name,
        "status": result.status,
        "answer": outcome.answer,
        "expected": result.expected,
        "parse_seconds": outcome.parse_seconds,
        "seconds": outcome.seconds,
        "whole": outcome.step == Step.WHOLE,
        "remarks": [*result.remarks, *filter(None, [result.why_not_run])],
        "error": outcome.failure and outcome.failure.details,
    }
