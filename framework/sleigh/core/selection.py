"""Choosing which day runs, when several plugins and variants may have it."""

import re
from collections.abc import Sequence
from itertools import groupby

from sleigh.core.app import App
from sleigh.core.calendar import Puzzle
from sleigh.core.days import REFERENCE, WORKSPACE, Day
from sleigh.core.errors import SleighError


def named_puzzles(app: App, year: int, days: str | None) -> list[Puzzle]:
    """The puzzles that `2021`, `2021 11` or `2021 1-5` stands for."""
    if days is None:
        return app.calendar.puzzles(year)
    span = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", days)
    if not span or int(span[1]) > int(span[2] or span[1]):
        raise SleighError(f"{days!r} is not a day. Give one such as 11, or a range such as 1-5.")
    first, last = (app.calendar.puzzle(year, int(day)) for day in (span[1], span[2] or span[1]))
    return [Puzzle(year, day) for day in range(first.day, last.day + 1)]


def select(
    app: App,
    year: int | None,
    days: str | None = None,
    *,
    everything: bool = False,
    plugin: str | None = None,
    variant: str | None = None,
) -> list[Day]:
    """One day for each puzzle asked for that has any. With no year, the day file changed last."""
    if everything and year is not None:
        raise SleighError("Give either --all or a year, not both.")
    wanted = None if year is None else named_puzzles(app, year, days)
    known = [day for day in app.days(year) if wanted is None or day.puzzle in wanted]
    offered = [day for day in known if _is_offered(app, day, plugin) and variant in (None, day.variant)]
    if not offered:
        raise SleighError(_nothing_to_run(app, wanted, known, plugin, variant))
    if year is None and not everything:
        return [max(offered, key=lambda day: (day.in_workspace, _changed_at(day)))]
    return [choose(list(rivals)) for _, rivals in groupby(offered, key=lambda day: day.puzzle)]


def belongs_to(day: Day, plugin: str) -> bool:
    return plugin in (day.plugin, day.author) or (plugin == WORKSPACE and day.in_workspace)


def choose(rivals: Sequence[Day]) -> Day:
    """The workspace's day comes before an installed one, and a plain day before its variants."""
    rivals = [day for day in rivals if day.in_workspace] or rivals
    plugins = sorted({day.plugin for day in rivals})
    if len(plugins) > 1:
        raise SleighError(f"{rivals[0].puzzle} is in {' and '.join(plugins)}. Choose one with --plugin.")
    rivals = [day for day in rivals if not day.variant] or rivals
    if len(rivals) > 1:
        files = " and ".join(str(day.path) for day in rivals)
        advice = "Choose one with --variant" if len({day.variant for day in rivals}) > 1 else "Rename one"
        raise SleighError(f"{rivals[0].puzzle} is in {files}. {advice}.")
    return rivals[0]


def _changed_at(day: Day) -> int:
    return day.path.stat().st_mtime_ns if day.path.exists() else 0


def _is_offered(app: App, day: Day, plugin: str | None) -> bool:
    if plugin:
        return belongs_to(day, plugin)
    would_spoil = day.plugin == REFERENCE and app.workspace is not None
    return day.in_workspace or not (would_spoil or day.only_by_name)


def _nothing_to_run(
    app: App, wanted: list[Puzzle] | None, known: list[Day], plugin: str | None, variant: str | None
) -> str:
    what = "any puzzle"
    if wanted:
        what = str(wanted[0]) if len(wanted) == 1 else f"those days of {wanted[0].year}"
    where = f" in the plugin {plugin}" if plugin else ""
    if app.workspace and not plugin:
        where = f" in {app.workspace.solutions / 'yYYYY' / 'dayDD.py'}"
    message = f"There is no {f'variant {variant} of a ' if variant else ''}solution to {what}{where}."
    others = ", ".join(sorted({day.author for day in known}))
    return f"{message} `aoc new` makes one" + (f", and --plugin takes one of: {others}." if others else ".")
