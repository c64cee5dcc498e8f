"""Choosing the day to trust."""

from pathlib import Path

from sleigh import REFERENCE, App, Day, Selection, SleighError


def trusted_day(app: App, mine: Day, name: str | None) -> Day:
    """By default it is the reference, else the only other plugin, else the only other day."""
    others = [
        day for day in app.days(mine.puzzle.year) if day.puzzle == mine.puzzle and day.path != mine.path
    ]
    if name and Path(name).is_file() and not any(day.belongs_to(name) for day in others):
        known = (day for day in others if day.path.is_file() and day.path.samefile(name))
        return next(known, None) or app.day_in_file(Path(name), beside=mine)
    plugins = sorted({day.plugin for day in others} - {mine.plugin})
    if not name and REFERENCE in plugins:
        name = REFERENCE
    elif not name and (len(plugins) == 1 or len(others) == 1):
        name = plugins[0] if plugins else others[0].author
    if named := [day for day in others if name and day.belongs_to(name)]:
        return Selection.main_day(named)
    lacking = f"{name} is no file, and no plugin that has {mine.puzzle}. " if name else ""
    if others:
        raise SleighError(
            f"{lacking}Choose the day to trust with --against: {', '.join(day.author for day in others)}."
        )
    slow = f"day{mine.puzzle.day:02}_slow.py"
    raise SleighError(
        f"{lacking or f'No other plugin has {mine.puzzle}. '}There are two ways to get something to trust:\n"
        "  - Ask a friend for their script, as it is, and name it with --against FILE.\n"
        f"  - Write the plainest method, however slow, as {slow} beside your day.\n"
        "    It need not finish your whole input."
    )


def reference_day(app: App, mine: Day) -> Day | None:
    days = (day for day in app.days(mine.puzzle.year) if day.puzzle == mine.puzzle and day.path != mine.path)
    return next((day for day in days if day.author == REFERENCE), None)
