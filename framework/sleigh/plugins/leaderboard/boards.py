"""Private leaderboards, asked for at most once in 15 minutes."""

import json
import re
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sleigh import Site, SiteError
from sleigh.files import locked, write_atomically

FRESH_SECONDS = 15 * 60
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)


@dataclass(frozen=True)
class Member:
    name: str
    score: int
    solved_at: dict[tuple[int, int], int]
    """These are Unix seconds, by day and part."""

    def stars_on(self, day: int) -> int:
        return sum((day, part) in self.solved_at for part in (1, 2))


@dataclass(frozen=True)
class Board:
    members: list[Member]
    """The best comes first."""
    days: int | None
    fetched_at: float


def leaderboard(site: Site, year: int, number: int, view_key: str | None) -> tuple[Board, SiteError | None]:
    """Return the board. If it is an old one because the site failed, return the cause too."""
    # In the state folder, so that neither another workspace nor `git clean` starts the 15 minutes anew.
    with locked(site.state_folder.with_name("leaderboards")):
        file = _file(site, year, number)
        stored = _stored(file)
        if stored and 0 <= time.time() - stored.get("asked_at", stored["at"]) < FRESH_SECONDS:
            return _read(stored), None
        try:
            return _download(site, year, number, view_key), None
        except SiteError as error:
            if not stored:  # With nothing to show, a mended ID, key or token may try again at once.
                raise
            _store(file, stored | {"asked_at": time.time()})
            return _read(stored), error


def _file(site: Site, year: int, number: int) -> Path:
    return site.state_folder / "leaderboards" / f"{year}-{number}.json"


def _stored(file: Path) -> dict[str, Any] | None:
    try:
        _read(stored := json.loads(file.read_bytes()))
    except (OSError, *_MALFORMED):
        return None
    return dict(stored)


def _store(file: Path, stored: dict[str, Any]) -> None:
    write_atomically(file, json.dumps(stored).encode(), mode=0o600)


def _download(site: Site, year: int, number: int, view_key: str | None) -> Board:
    if not view_key:
        site.require_token("Without a view key in AOC_VIEW_KEY, a leaderboard")
    path = f"/{year}/leaderboard/private/view/{number}.json"
    try:
        text = site.get(path, {"view_key": view_key} if view_key else None)
    except SiteError as error:
        if not 300 <= (error.status or 0) <= 404:
            raise
        means = "the view key" if view_key else f"the token from {site.token and site.token.source}"
        raise SiteError(f"Leaderboard {number} does not exist, or {means} gives no access to it.") from None
    try:
        scrubbed = re.sub(rf"\b{re.escape(view_key)}\b", "0", text) if view_key else text
        stored = {"document": json.loads(scrubbed), "at": time.time()}
        board = _read(stored)
    except _MALFORMED:
        raise SiteError(f"What the site sent as leaderboard {number} is none. Try again later.") from None
    _store(_file(site, year, number), stored)
    return board


def _read(stored: dict[str, Any]) -> Board:
    """Older events give their numbers as strings, and lack `num_days`."""
    document = stored["document"]
    members = [
        Member(
            name=str(member.get("name") or f"(anonymous user #{number})"),
            score=int(member["local_score"]),
            solved_at={
                (int(day), int(part)): int(star["get_star_ts"])
                for day, parts in member["completion_day_level"].items()
                for part, star in parts.items()
            },
        )
        for number, member in document["members"].items()
    ]
    members.sort(key=lambda m: (-m.score, -len(m.solved_at), max(m.solved_at.values(), default=0), m.name))
    return Board(members, min(int(document.get("num_days") or 0), 25) or None, float(stored["at"]))
