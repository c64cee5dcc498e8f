"""The user's own times and ranks, from the site's page of them."""

import re
from typing import NamedTuple

from sleigh import Site, SiteError

_PAGE = "personal.txt"
_NO_STARS = "haven't collected any stars"
_TIME = re.compile(r"[0-9]+:[0-9]{2}:[0-9]{2}|>24h")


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

    site.fetch((year, _PAGE), download, refresh=True)


def known_finishes(site: Site, year: int) -> dict[tuple[int, int], Finish]:
    """Return them by day and part. A line has a day and then, for each part, a time and perhaps more."""
    finishes = {}
    for line in (site.cached(year, _PAGE) or b"").decode().splitlines():
        day, *cells = line.split() or [""]
        if re.fullmatch("[0-9]{1,2}", day) and len(cells) in (2, 6):
            half = len(cells) // 2
            for part, (time, *rank_and_score) in enumerate([cells[:half], cells[half:]], 1):
                if _TIME.fullmatch(time):
                    finishes[int(day), part] = Finish(time, "".join(rank_and_score[:1]))
    return finishes
