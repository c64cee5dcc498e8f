"""Results as `--json` prints them."""

import json
from collections.abc import Iterable, Iterator

from sleigh.core.results import DayReport, Failure, Outcome, Result
from sleigh.runner.checks import Plan


def say_json(document: object) -> None:
    print(json.dumps(document), flush=True)


def rows_of(reports: Iterable[DayReport], plan: Plan) -> Iterator[dict[str, object]]:
    for report in reports:
        results = list(report.results)
        if report.problem and report.problem_is_fault:
            failure = Failure.of(str(report.problem))
            results += [
                Result(report.day, plan.last_input, None, Outcome(p, failure=failure)) for p in plan.parts
            ]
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
        "whole": outcome.is_whole,
        "remarks": result.remarks,
        "error": outcome.failure and outcome.failure.details,
    }
