"""Which puzzles exist, and when each unlocks."""

import math
import time
from collections.abc import Mapping
from datetime import datetime, timedelta, timezone
from typing import NamedTuple

from sleigh.core.errors import SleighError, Unavailable

FIRST_YEAR = 2015
_LAST_YEAR = 9999
_FIRST_SHORT_YEAR = 2025
_EVENT_ZONE = timezone(timedelta(hours=-5))


class Puzzle(NamedTuple):
    """A year and a day of the event, as a named tuple."""

    year: int
    day: int

    def __str__(self) -> str:
        return f"{self.year} day {self.day}"

    @property
    def unlocks_at(self) -> float:
        """The moment at which the puzzle unlocks, on the scale of `time.time`."""
        return datetime(self.year, 12, self.day, tzinfo=_EVENT_ZONE).timestamp()

    @property
    def unlocked(self) -> bool:
        """Whether the puzzle has unlocked."""
        return time.time() >= self.unlocks_at

    def require_unlocked(self) -> None:
        """Raise `Unavailable` if the puzzle is still locked."""
        if not self.unlocked:
            raise Unavailable(f"{self} is locked until {self.year}-12-{self.day:02} 05:00 UTC.")


class Calendar:
    """This is `app.calendar`. It knows which puzzles exist."""

    def __init__(self, lengths: Mapping[int, int]) -> None:
        self._lengths = lengths

    def length(self, year: int) -> int:
        """Return the number of days in a year's event."""
        if not FIRST_YEAR <= year <= _LAST_YEAR:
            raise SleighError(f"There is no event in the year {year}: the first was in {FIRST_YEAR}.")
        return self._lengths.get(year, 25 if year < _FIRST_SHORT_YEAR else 12)

    def puzzle(self, year: int, day: int) -> Puzzle:
        """Return a `Puzzle`, or raise `SleighError` if it does not exist."""
        if not (isinstance(year, int) and isinstance(day, int)):
            raise SleighError(f"The year and the day must be whole numbers, not {year!r} and {day!r}.")
        if not 1 <= day <= self.length(year):
            raise SleighError(f"There is no day {day} in {year}: it has days 1 to {self.length(year)}.")
        return Puzzle(year, day)

    def puzzles(self, year: int) -> list[Puzzle]:
        """Return all the puzzles of a year, locked or not."""
        return [Puzzle(year, day) for day in range(1, self.length(year) + 1)]

    def years(self) -> range:
        """Return the years of the events that have begun."""
        return range(FIRST_YEAR, self.newest().year + 1)

    def everything(self) -> list[Puzzle]:
        """Return every puzzle, up to the end of the next event."""
        years = range(FIRST_YEAR, self.upcoming().year + 1)
        return [puzzle for year in years for puzzle in self.puzzles(year)]

    def is_last(self, puzzle: Puzzle) -> bool:
        """Is this the last day of its event? That day has no part 2: its second star is a gift."""
        return puzzle.day == self.length(puzzle.year)

    def parts(self, puzzle: Puzzle) -> tuple[int, ...]:
        """Return the parts that have an answer."""
        return (1,) if self.is_last(puzzle) else (1, 2)

    def newest(self) -> Puzzle:
        """Return the puzzle that unlocked last."""
        return max(puzzle for puzzle in self._around_now() if puzzle.unlocked)

    def upcoming(self) -> Puzzle:
        """Return the puzzle that unlocks next."""
        return min(puzzle for puzzle in self._around_now() if not puzzle.unlocked)

    def _around_now(self) -> list[Puzzle]:
        year = datetime.fromtimestamp(time.time(), _EVENT_ZONE).year
        return [puzzle for near in (year - 1, year, year + 1) for puzzle in self.puzzles(near)]


def clock_time(seconds: float) -> str:
    """Format a wait in its two largest units, such as `4m 07s`."""
    minutes, seconds = divmod(math.ceil(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    if days or hours:
        return f"{days}d {hours:02}h" if days else f"{hours}h {minutes:02}m"
    return f"{minutes}m {seconds:02}s" if minutes else f"{seconds}s"
