"""Choosing which days run, from what the user typed and what they worked on last."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from pathlib import Path

from sleigh.core.calendar import Puzzle
from sleigh.core.days import REFERENCE, Day
from sleigh.core.errors import SleighError
from sleigh.core.host import Host
from sleigh.core.state import Activity, has_own_workspace, last_opened

_DAY_RANGE = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")


class Selection:
    """What the user has named: nothing, a year, a day or range, a year with a day or range, or a file."""

    def __init__(
        self,
        host: Host,
        words: Sequence[str | int | Path | None],
        plugin: str | None,
        variant: str | None,
        everything: bool,
        python: str | None,
    ) -> None:
        self._host, self._plugin, self._variant, self._python = host, plugin, variant, python
        self._everything = everything
        self._typed_year: int | None = None
        self._file: Day | None = None
        self.puzzles = self._parse_words([str(word) for word in words if word is not None])
        """The puzzles that the words name. Without words there are none."""
        if everything and self.puzzles:
            raise SleighError("Give either --all or a year, not both.")

    @property
    def is_many(self) -> bool:
        """Whether several puzzles are named, or `--all` is given."""
        return self._everything or len(self.puzzles) > 1

    def puzzle(self) -> Puzzle:
        """Return the one puzzle that is named, or else the one last worked on."""
        if self.is_many:
            raise SleighError("Give a single day, as in `2021 11` or `11`.")
        if puzzle := next(iter(self.puzzles), None) or self._last_worked_on():
            return puzzle
        return self.day().puzzle

    def day(self, *, or_last_saved: bool = False) -> Day:
        """Return the one day that `days` gives. Raise `SleighError` if several puzzles are named."""
        if self.is_many:
            raise SleighError("Give a single day, as in `2021 11` or `11`.")
        return self.days(or_last_saved=or_last_saved)[0]

    def days(self, *, or_last_saved: bool = False) -> list[Day]:
        """Return the main day of each chosen puzzle that has a day.

        With `or_last_saved` and no words, return a variant or a program instead if it was saved last.
        """
        days = [self._file] if self._file else self._choose(or_last_saved)
        is_named = bool(self._file or self._plugin or self._variant)
        return [replace(day.with_interpreter(self._python), is_named=is_named) for day in days]

    def puzzle_at_hand(self) -> Puzzle:
        """Return the choice of `aoc read`: the puzzle last worked on, unless a new one has unlocked since."""
        newest = self._host.calendar.newest()
        last = self._last_activity or Activity(newest, 0)
        return last.puzzle if last.puzzle.unlocked and last.mtime_ns / 1e9 >= newest.unlocks_at else newest

    def last_opened(self) -> Puzzle | None:
        """Return the puzzle of the last `aoc new`, or None if the workspace has no day for it."""
        return self._opened.puzzle if self._opened else None

    @staticmethod
    def main_day(days: Sequence[Day]) -> Day:
        """Pick the main day among the days of one puzzle. Raise `SleighError` if there is a tie."""
        days = [day for day in days if day.plugin != REFERENCE] or days
        days = [day for day in days if day.in_workspace] or days
        days = [day for day in days if not day.is_unwritten] or days
        days = [day for day in days if not day.variant] or days
        days = [day for day in days if day.in_workspace and day.is_module] or days
        plugins = sorted({day.author.partition(":")[0] for day in days})
        if len(plugins) > 1:
            raise SleighError(f"{days[0].puzzle} is in {' and '.join(plugins)}. Choose one with --plugin.")
        if len(days) > 1:
            files = " and ".join(str(day.path) for day in days)
            advice = "Choose one with --variant" if len({day.variant for day in days}) > 1 else "Rename one"
            raise SleighError(f"{days[0].puzzle} is in {files}. {advice}.")
        return days[0]

    def _parse_words(self, words: list[str]) -> list[Puzzle]:
        calendar = self._host.calendar
        if not words:
            return []
        if len(words) == 1 and not _DAY_RANGE.fullmatch(words[0]):
            self._file = self._day_in_file(words[0])
            return [self._file.puzzle]
        if len(words) == 2 or (words[0].isdecimal() and len(words[0]) > 2):
            if not (words[0].isdecimal() and _DAY_RANGE.fullmatch(words[0])):
                raise SleighError(f"{words[0]!r} is not a year. Give a year and a day, as in 2021 11.")
            self._typed_year = int(words.pop(0))
        year = self._current_year() if self._typed_year is None else self._typed_year
        if not words:
            return calendar.puzzles(year)
        span = _DAY_RANGE.fullmatch(words[0])
        if not span or int(span[1]) > int(span[2] or span[1]):
            raise SleighError(f"{words[0]!r} is not a day. Give one such as 11, or a range such as 1-5.")
        first, last = (calendar.puzzle(year, int(day)) for day in (span[1], span[2] or span[1]))
        return [Puzzle(year, day) for day in range(first.day, last.day + 1)]

    def _day_in_file(self, name: str) -> Day:
        if not os.path.isfile(name):
            raise SleighError(f"{name!r} is neither a file nor a day such as 11, 1-5 or 2021 11.")
        same = [day for day in self._all_days if day.path.is_file() and day.path.samefile(name)]
        # Several days may be links to one file.
        exact = [day for day in same if day.path == Path(name).parent.resolve() / Path(name).name]
        days = [day for day in exact or same if not self._plugin or day.belongs_to(self._plugin)]
        if not days:
            raise SleighError(f"{name} is no day of a workspace. Days are in solutions/yYYYY/dayDD.py.")
        if len({day.puzzle for day in days}) > 1:
            raise SleighError(f"{name} solves several puzzles. Give the year and the day.")
        return self.main_day(days)

    def _last_worked_on(self) -> Puzzle | None:
        return self._last_activity.puzzle if self._last_activity else None

    def _current_year(self) -> int:
        workspace = self._host.workspace
        chosen = workspace.year if workspace else None
        return chosen or (self._last_worked_on() or self._host.calendar.newest()).year

    @cached_property
    def _all_days(self) -> list[Day]:
        return self._host.days(self._typed_year)

    @cached_property
    def _opened(self) -> Activity | None:
        opened = last_opened(self._host.workspace)
        still_has_day = opened and any(
            day.in_workspace and day.puzzle == opened.puzzle for day in self._all_days
        )
        return opened if still_has_day else None

    @cached_property
    def _last_activity(self) -> Activity | None:
        saves = [Activity(day.puzzle, _saved_at(day)) for day in self._all_days if day.in_workspace]
        return max(filter(None, [self._opened, *saves]), key=lambda each: each.mtime_ns, default=None)

    def _choose(self, or_last_saved: bool) -> list[Day]:
        asked = [day for day in self._all_days if day.puzzle in self.puzzles or not self.puzzles]
        offered = [day for day in asked if self._is_offered(day) and self._variant in (None, day.variant)]
        if not (self.puzzles or self._everything):
            offered = self._most_recent(offered, or_last_saved)
        obstacles = self._obstacles(offered) if self.is_many or not offered else []
        if not offered:
            raise SleighError("\n".join(obstacles) or self._nothing_to_run(asked))
        for obstacle in obstacles:
            self._host.warn(obstacle)
        return [self.main_day(list(days)) for _, days in groupby(offered, key=lambda day: day.puzzle)]

    def _obstacles(self, offered: list[Day]) -> list[str]:
        days = (day for day in self._host.days(self._typed_year, with_obstacles=True) if day.obstacle)
        missing = set(self.puzzles or self._host.calendar.everything()) - {day.puzzle for day in offered}
        return [
            f"{day.puzzle} cannot run: {day.obstacle}."
            for day in days
            if day.puzzle in missing and self._is_offered(day)
        ]

    def _most_recent(self, offered: list[Day], or_last_saved: bool) -> list[Day]:
        """Return the days of the puzzle last worked on or, if it has none, of the puzzle saved last."""
        puzzle = self._last_worked_on()
        days = [day for day in offered if day.puzzle == puzzle]
        # Picking a reference day by its file's time would spoil a random puzzle.
        days = days or [day for day in offered if day.in_workspace or day.plugin != REFERENCE]
        if not days:
            return []
        newest = max(days, key=lambda day: (day.in_workspace, not day.is_unwritten, _saved_at(day)))
        is_saved_since_opening = not self._opened or _saved_at(newest) > self._opened.mtime_ns
        if or_last_saved and newest.in_workspace and is_saved_since_opening:
            return [newest]
        return [day for day in days if day.puzzle == newest.puzzle]

    def _is_offered(self, day: Day) -> bool:
        if self._plugin:
            return day.belongs_to(self._plugin)
        return day.in_workspace or not (day.only_by_name or (day.plugin == REFERENCE and self._would_spoil))

    @cached_property
    def _would_spoil(self) -> bool:
        return self._host.workspace is not None or has_own_workspace(self._host.folder)

    def _nothing_to_run(self, asked: list[Day]) -> str:
        what = "any puzzle"
        if self.puzzles:
            what = str(self.puzzles[0]) if len(self.puzzles) == 1 else f"those days of {self.puzzles[0].year}"
        where = " here, outside your workspace"
        if self._plugin:
            where = f" in the plugin {self._plugin}"
        elif self._host.workspace:
            where = f" in {self._host.workspace.solutions / 'yYYYY' / 'dayDD.py'}"
        if self._variant:
            return (
                f"There is no variant {self._variant} of {what}{where if self._plugin else ''}. "
                f"A variant is a copy of a day with `_{self._variant}` after the day's number in its name."
            )
        others = ", ".join(sorted({day.author for day in asked}))
        advice = f", and --plugin takes one of: {others}" if others and self.puzzles else ""
        return f"There is no solution to {what}{where}. `aoc new` makes one{advice}."


def _saved_at(day: Day) -> int:
    return day.path.stat().st_mtime_ns if day.path.exists() else 0
