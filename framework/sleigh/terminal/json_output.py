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
    """Send all that anyone prints to standard error, even through a stream that they kept from before."""
    if not is_wanted:
        yield
        return
    sys.stdout.flush()
    usual = os.dup(1)
    os.dup2(2, 1)
    try:
        yield
    finally:
        sys.stdout.flush()
        os.dup2(usual, 1)
        os.close(usual)


def say_json(document: object) -> None:
    print(json.dumps(document), flush=True)


def rows_of(reports: Iterable[Report], plan: Plan) -> Iterator[dict[str, object]]:
    for report in reports:
        results = list(report.results)
        if report.problem and report.problem_is_fault:
            failure = Failure.of(str(report.problem))
            outcomes = (Outcome(part, failure=failure) for part in plan.parts)
            results += [Result(report.day, plan.last_input, None, outcome) for outcome in outcomes]
        yield from map(row_of, sorted(results, key=lambda result: result.part))


def row_of(result: Result) -> dict[str, object]:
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
