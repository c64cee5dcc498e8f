"""Remembering how long each of the user's parts took on the real input, for `aoc status`."""

import json
from contextlib import suppress
from pathlib import Path

from sleigh.core.app import App
from sleigh.core.days import PARTS, Day
from sleigh.core.errors import SleighError
from sleigh.core.hooks import hookimpl
from sleigh.core.results import PARSE, WHOLE, Result
from sleigh.core.storage import write_atomically


@hookimpl
def sleigh_result(app: App, result: Result) -> None:
    outcome = result.outcome
    is_typed = outcome.answer is not None and not outcome.times
    if result.input == "puzzle" and result.day.in_workspace and not is_typed:
        times = (
            [] if result.status.is_bad else [outcome.parse_seconds, outcome.seconds, outcome.step == WHOLE]
        )
        with suppress(SleighError):  # Not worth failing a run for.
            write_atomically(_file(app, result.day, result.part), json.dumps(times).encode(), durable=False)


def last_seconds(app: App, day: Day) -> float | None:
    times: dict[str, float] = {}
    for part in PARTS:
        with suppress(OSError, ValueError, TypeError):
            parsing, seconds, is_whole = json.loads(_file(app, day, part).read_bytes())
            times |= {WHOLE if is_whole else f"part{part}": float(seconds), PARSE: float(parsing or 0)}
    return sum(times.values()) or None


def _file(app: App, day: Day, part: int) -> Path:
    from sleigh.core.folders import workspace_state

    year, number = day.puzzle
    return workspace_state(app.workspace) / "last-times" / f"{year}-{number:02}-{day.path.name}-{part}.json"
