"""The user's stars, from the year's calendar and from all else that is known."""

import re
import time
from dataclasses import dataclass

from bs4 import BeautifulSoup

from sleigh import App, Puzzle, Site, SiteError

_CALENDAR = "calendar.html"


@dataclass(frozen=True)
class YearOfStars:
    stars: dict[Puzzle, int]
    """Each unlocked puzzle has an entry."""
    age_seconds: float | None
    """The age of the cached calendar, if there is one."""


def refresh_stars(site: Site, year: int) -> None:
    def download() -> bytes:
        page = site.get_page(f"/{year}")
        if not page.select_one(".calendar"):
            raise SiteError(f"The page of {year} holds no calendar. Try again later.")
        return page.encode()

    site.fetch((year, _CALENDAR), download, refresh=True)


def known_stars(app: App, year: int) -> YearOfStars:
    site = app.site
    html, path = site.cached(year, _CALENDAR), site.path(year, _CALENDAR)
    shown = _read_calendar(html.decode()) if html else {}
    stars = {}
    for puzzle in app.calendar.puzzles(year):
        if puzzle.unlocked:
            # The last day's second star has no answer, so only its page or our own ledger tells of it.
            page = site.cached_page(puzzle) if app.calendar.is_last(puzzle) else None
            solved = [*app.answers(puzzle), *site.ledger(puzzle).accepted(), page.stars if page else 0]
            stars[puzzle] = max(shown.get(puzzle.day, 0), *solved)
    return YearOfStars(stars, max(0.0, time.time() - path.stat().st_mtime) if html else None)


def _read_calendar(html: str) -> dict[int, int]:
    """Go by the link's own class, since every day holds the marks of both stars, won or not."""
    page = BeautifulSoup(html, "html.parser")
    is_perfect = page.select_one(".calendar-perfect") is not None
    stars = {}
    for link in page.find_all("a", class_=True):
        classes = link.get_attribute_list("class")
        if day := re.search(r"\bcalendar-day(\d{1,2})\b", " ".join(classes)):
            has_both = is_perfect or "calendar-verycomplete" in classes
            stars[int(day[1])] = 2 if has_both else int("calendar-complete" in classes)
    return stars
