"""Choosing the day to trust. On the day of release there is none, so the user is asked for one."""

import os
import re
from contextlib import suppress
from pathlib import Path

import typer

from sleigh import REFERENCE, App, Day, ExitCode, Plan, Selection, SleighError
from sleigh.files import create, write_atomically
from sleigh.terminal import has_keyboard, say, short_path

_BRUTE_FORCE = '''\
"""A brute force for `aoc shrink` to trust: the plainest method, however slow."""


def part1(text):
    return None


def part2(text):
    return None
'''


def trusted_day(app: App, mine: Day, name: str | None, plan: Plan) -> Day:
    """Return the day that `name` gives, else the reference, the only other plugin or the only other day."""
    others = [
        day for day in app.days_of(mine.puzzle) if day.path != mine.path and (name or not day.is_unwritten)
    ]
    record = app.state_folder / "trusted" / "{}-{:02}".format(*mine.puzzle)
    plugins = sorted({day.plugin for day in others} - {mine.plugin})
    name = name or (REFERENCE if REFERENCE in plugins else _remembered(record))
    if not name and (len(plugins) == 1 or len(others) == 1):
        name = plugins[0] if plugins else others[0].author
    if named := [day for day in others if name and day.belongs_to(name)]:
        return Selection.main_day(named)
    text = plan.files.read(mine.puzzle) if plan.files else None
    if name and Path(name).is_file():
        return app.day_in_file(Path(name), mine, text)
    if name or others or not has_keyboard():
        raise SleighError(_advice(mine, name, others))
    file = _ask_for_a_file(app, mine)
    day = app.day_in_file(file, mine, text)
    write_atomically(record, os.fsencode(file.absolute()))
    return day


def _remembered(record: Path) -> str | None:
    with suppress(OSError):
        if os.path.isfile(name := os.fsdecode(record.read_bytes())):
            return name
    return None


def _advice(mine: Day, name: str | None, others: list[Day]) -> str:
    cause = f"{name} is no file, and no plugin that has {mine.puzzle}. " if name else ""
    if others:
        return f"{cause}Choose the day to trust with --against: {', '.join(day.author for day in others)}."
    ways = ["Ask a friend for their script, as it is, and name it with --against FILE."]
    if slow := _brute_force_file(mine):
        ways.append(f"Write the plainest method as {short_path(slow)}. It need not finish your whole input.")
    cause = cause or f"No other plugin has {mine.puzzle}. "
    return "\n  - ".join([f"{cause}To get something to trust:", *ways])


def _ask_for_a_file(app: App, mine: Day) -> Path:
    slow = _brute_force_file(mine)
    say(f"Sleigh has no solution to {mine.puzzle}, so shrink needs another one to trust.")
    say("Give the path of a friend's file" + (", or b to start a brute force of your own." if slow else "."))
    reply = ""
    with suppress(EOFError):
        reply = input("> ").strip().strip("'\"")  # A terminal quotes a file that is dragged into it.
    if slow and reply == "b":
        create(slow, _brute_force(app, mine).encode())
        say(f"Write the plainest method in {short_path(slow)}, however slow, and shrink again.")
        raise typer.Exit(ExitCode.FAILED)
    for path in (Path(reply).expanduser(), Path(reply.replace("\\ ", " ")).expanduser()):
        if path.is_file():
            return path
    raise SleighError(f"{reply} is no file." if reply else "There is nothing to trust.")


def _brute_force_file(mine: Day) -> Path | None:
    """Return the variant `slow`. Only a Python day, or one that was made from a template, has variants."""
    has_template = any(recipe["template"] for recipe in (mine.code.options or {}).get("recipes", []))
    if not (mine.in_workspace and (mine.is_module or has_template)):
        return None
    return Path(re.sub(r"(day\d+)(?!.*day\d)", r"\1_slow", str(mine.path)))


def _brute_force(app: App, mine: Day) -> str:
    if mine.is_module:
        return _BRUTE_FORCE
    _, template = app.plugins.call("sleigh_new_day", app=app, puzzle=mine.puzzle, language=mine.plugin)
    return str(template).replace("$url", "A brute force for `aoc shrink` to trust.")
