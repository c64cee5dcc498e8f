"""Remembering how long each of the user's parts took on the real input, for `aoc status`."""

import json
from contextlib import suppress
from pathlib import Path

from sleigh import PARTS, App, Command, Day, Result, SleighError, hookimpl
from sleigh.files import write_atomically


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("status", "sleigh.plugins.status.command:status", "Things to look at", order=31)]


@hookimpl
def sleigh_result(app: App, result: Result) -> None:
    outcome = result.outcome
    is_typed = outcome.answer is not None and not outcome.times
    if result.input == "puzzle" and result.day.in_workspace and not is_typed:
        times = {} if result.status.is_bad else outcome.times
        with suppress(SleighError):  # This is not worth failing a run for.
            write_atomically(_file(app, result.day, result.part), json.dumps(times).encode(), durable=False)


def last_seconds(app: App, day: Day) -> float | None:
    times: dict[str, float] = {}
    for part in PARTS:
        with suppress(OSError, ValueError, TypeError, LookupError):
            saved = json.loads(_file(app, day, part).read_bytes())
            if saved and isinstance(saved, list):  # The older format is a list.
                parse, seconds, is_whole = saved
                saved = {"parse": parse or 0, "whole" if is_whole else f"part{part}": seconds}
            times |= {step: float(seconds) for step, seconds in dict(saved).items()}
    return sum(times.values()) or None


def _file(app: App, day: Day, part: int) -> Path:
    year, number = day.puzzle
    return app.state_folder / "last-times" / f"{year}-{number:02}-{day.path.name}-{part}.json"
