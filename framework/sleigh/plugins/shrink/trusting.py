"""Choosing the day to trust."""

import re
from pathlib import Path

from sleigh import REFERENCE, App, Day, Selection, SleighError
from sleigh.terminal import short_path


def trusted_day(app: App, mine: Day, name: str | None) -> Day:
    """By default it is the reference, else the only other plugin, else the only other day."""
    others = [day for day in app.days_of(mine.puzzle) if day.path != mine.path]
    if name and Path(name).is_file() and not any(day.belongs_to(name) for day in others):
        return app.day_in_file(Path(name), beside=mine)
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
    slow = re.sub(r"(day\d+)(?!.*day\d)", r"\1_slow", short_path(mine.path))
    raise SleighError(
        f"{lacking or f'No other plugin has {mine.puzzle}. '}There are two ways to get something to trust:\n"
        "  - Ask a friend for their script, as it is, and name it with --against FILE.\n"
        f"  - Write the plainest method, however slow, as {slow}.\n"
        "    It need not finish your whole input."
    )
