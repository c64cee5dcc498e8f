"""The user's stars, times and ranks: reading them from the site, and the table of stars in a README."""

import os
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from bs4 import BeautifulSoup

from sleigh import App, Day, Puzzle, Site, SiteError
from sleigh.files import ReadmeSection, relative_path

_CALENDAR_FILE = "calendar.html"
_TIMES_FILE = "personal.txt"
_NO_STARS = "haven't collected any stars"
_TIME = re.compile(r"[0-9]+:[0-9]{2}:[0-9]{2}|>24h")
_STAR = "\N{WHITE MEDIUM STAR}"


@dataclass(frozen=True)
class YearOfStars:
    stars: dict[Puzzle, int]
    """Each unlocked puzzle has an entry."""
    age_seconds: float | None
    """The age of the cached calendar, if there is one."""


def refresh_stars(site: Site, year: int) -> None:
    def download() -> bytes:
        page = site.get_page(f"/{year}")
        if not page.find(class_="calendar"):
            raise SiteError(f"The page of {year} holds no calendar. Try again later.")
        return page.encode()

    site.fetch((year, _CALENDAR_FILE), download, refresh=True)


def known_stars(app: App, year: int) -> YearOfStars:
    site = app.site
    html, path = site.cached(year, _CALENDAR_FILE), site.path(year, _CALENDAR_FILE)
    shown = _read_calendar(html.decode()) if html else {}
    stars = {}
    for puzzle in app.calendar.puzzles(year):
        if puzzle.unlocked:
            # The last day's second star has no answer, so only the page or the ledger shows it.
            page = site.cached_page(puzzle) if app.calendar.is_last(puzzle) else None
            solved = [*app.answers(puzzle), *site.ledger(puzzle).accepted(), page.stars if page else 0]
            stars[puzzle] = max(shown.get(puzzle.day, 0), *solved)
    return YearOfStars(stars, max(0.0, time.time() - path.stat().st_mtime) if html else None)


def _read_calendar(html: str) -> dict[int, int]:
    """Return the stars by day, from each link's class. The markup inside it has both stars, won or not."""
    page = BeautifulSoup(html, "html.parser")
    is_perfect = page.find(class_="calendar-perfect") is not None
    stars = {}
    for link in page.find_all("a", class_=True):
        classes = link.get_attribute_list("class")
        if day := re.search(r"\bcalendar-day(\d{1,2})\b", " ".join(classes)):
            has_both = is_perfect or "calendar-verycomplete" in classes
            stars[int(day[1])] = 2 if has_both else int("calendar-complete" in classes)
    return stars


class Finish(NamedTuple):
    time: str
    """The time from the unlock, as the site writes it."""
    rank: str
    """This is empty from 2025 on."""


def refresh_finishes(site: Site, year: int) -> None:
    def download() -> bytes:
        page = site.get_page(f"/{year}/leaderboard/self")
        if table := page.pre:
            return table.get_text().encode()
        if _NO_STARS in page.get_text():
            return b"\n"
        raise SiteError(f"The site's page of your times in {year} holds no table. Try again later.")

    site.fetch((year, _TIMES_FILE), download, refresh=True)


def known_finishes(site: Site, year: int) -> dict[tuple[int, int], Finish]:
    """Return the finishes by day and part. Each part has a time, and before 2025 a rank and a score."""
    finishes = {}
    for line in (site.cached(year, _TIMES_FILE) or b"").decode().splitlines():
        day, *cells = line.split() or [""]
        if re.fullmatch("[0-9]{1,2}", day) and len(cells) in (2, 6):
            half = len(cells) // 2
            for part, (taken, *rank_and_score) in enumerate([cells[:half], cells[half:]], 1):
                if _TIME.fullmatch(taken):
                    finishes[int(day), part] = Finish(taken, "".join(rank_and_score[:1]))
    return finishes


def write_stars(
    app: App, section: ReadmeSection, known: Mapping[Puzzle, int], days: Mapping[Puzzle, Day]
) -> None:
    """Write the table. It keeps the stars that it has, since this machine may not have seen them all."""
    shown = _read_stars(section.read())
    stars = {puzzle: max(known.get(puzzle, 0), shown.get(puzzle, 0)) for puzzle in {*known, *shown, *days}}
    cells = {puzzle: _cell(won, days.get(puzzle), section.path.parent) for puzzle, won in stars.items()}
    filled = [puzzle for puzzle, cell in cells.items() if cell]
    years = sorted({puzzle.year for puzzle in filled}) or [app.calendar.newest().year]

    def total(year: int) -> str:
        won = sum(won for puzzle, won in stars.items() if puzzle.year == year)
        return f"{won}/{2 * app.calendar.length(year)}"

    rows = [["Day", *map(str, years)], ["--:", *[":-:"] * len(years)]]
    for day in sorted({puzzle.day for puzzle in filled}):
        rows.append([str(day), *(cells.get(Puzzle(year, day), "") for year in years)])
    rows.append(["Stars", *map(total, years)])
    section.write(f"| {' | '.join(row)} |" for row in rows)


def _cell(stars: int, day: Day | None, folder: Path) -> str:
    if day is None:
        return _STAR * stars
    address = quote(os.fsencode(relative_path(day.path, folder)))
    return f"[{_STAR * stars or 'begun'}]({address})"


def _read_stars(section: str) -> dict[Puzzle, int]:
    rows = [[cell.strip() for cell in line.split("|")[1:]] for line in section.splitlines() if "|" in line]
    return {
        Puzzle(int(year), int(day)): min(2, cell.count(_STAR))
        for day, *cells in rows[1:]
        for year, cell in zip(rows[0][1:], cells, strict=False)
        if day.isdecimal() and year.isdecimal()
    }
