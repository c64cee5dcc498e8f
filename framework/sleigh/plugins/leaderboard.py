"""`aoc leaderboard`. The site is asked for a board at most once in 15 minutes."""

import json
import math
import os
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from sleigh import App, Puzzle, Site, SiteError, SleighError, options
from sleigh.files import locked, read_text, write_atomically
from sleigh.terminal import (
    Styled,
    clock_time,
    count,
    day_numbers,
    marks_row,
    one_line,
    say,
    say_table,
    screen_width,
    star,
    star_legend,
    width,
)

_FRESH_SECONDS = 15 * 60
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)

_ADDRESS = re.compile(
    r"(?:\S*/(?P<year>[0-9]{4})/leaderboard/private/view/)?(?P<number>[0-9]{1,12})(?:\.json)?"
    r"(?:\?(?:\S*&)?view_key=(?P<key>\w+)\S*)?"
)
_LONGEST_NAME, _SHORTEST_NAME = 36, 10


@dataclass(frozen=True)
class _Member:
    name: str
    score: int
    solved_at: dict[tuple[int, int], int]
    """The Unix time of each star, by day and part."""

    def stars_on(self, day: int) -> int:
        return sum((day, part) in self.solved_at for part in (1, 2))


@dataclass(frozen=True)
class _Board:
    members: list[_Member]
    """In order of rank."""
    days: int | None
    fetched_at: float


def leaderboard(
    context: typer.Context,
    # This is a list, since typer's own error would quote an extra word, which may be a view key.
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ID]", help="Its number or address; by default, the last one."),
    ] = None,
    year: Annotated[int | None, typer.Option(metavar="YYYY", help="By default, the newest.")] = None,
    day: Annotated[
        int | None, typer.Option(metavar="N", help="Show each member's times on this day.")
    ] = None,
    everyone: Annotated[bool, typer.Option("--all", help="Show members with no stars too.")] = False,
) -> None:
    """Show a private leaderboard.

    To see one without being a member, put its view key in AOC_VIEW_KEY.
    """
    app = options.app_of(context)
    site = app.site
    address = _ADDRESS.fullmatch(words[0] if words else _default_board(app, site))
    if len(words or []) > 1 or not address:  # The error does not quote the ID, which may hold a view key.
        raise SleighError("A leaderboard's ID is the number at the end of its address.")
    year = int(address["year"] or app.calendar.newest().year) if year is None else year
    puzzle = app.calendar.puzzle(year, 1 if day is None else day)
    puzzle.require_unlocked()

    view_key = address["key"] or os.environ.get("AOC_VIEW_KEY", "").strip() or None
    standings, failure = _load_board(site, year, int(address["number"]), view_key)
    if words and not (failure or address["key"]):  # The key is secret, and the ID is no use without it.
        write_atomically(_last_board(site), address["number"].encode())
    say(Styled(str(year if day is None else puzzle), "bold"), f"  leaderboard {address['number']}")
    if day is None:
        members = [member for member in standings.members if everyone or member.solved_at]
        _say_grid(members, year, standings.days or app.calendar.length(year))
        if idle := len(standings.members) - len(members):
            say(Styled(f"--all adds {count(idle, 'member')} with no stars.", "dim"))
    else:
        _say_times(standings.members, puzzle)
    age = clock_time(max(0, time.time() - standings.fetched_at))
    say(Styled(f"As of {age} ago. The site allows one look in 15 minutes.", "dim"))
    if failure:
        raise failure


def _default_board(app: App, site: Site) -> str:
    if app.workspace and (chosen := app.workspace.settings.get("leaderboard")):
        return str(chosen)
    if _last_board(site).is_file():
        return read_text(_last_board(site)).strip()
    site.identify()
    if not site.account.startswith("user-"):
        raise SleighError("Give the leaderboard's ID, or log in to see your own.")
    return site.account.removeprefix("user-")


def _last_board(site: Site) -> Path:
    return site.places.state / "last-leaderboard"


def _load_board(site: Site, year: int, number: int, view_key: str | None) -> tuple[_Board, SiteError | None]:
    """Return the board. If the site failed, return the cached board and the error."""
    # The state folder is used so that neither another workspace nor `git clean` resets the 15 minutes.
    with locked(site.state_folder.with_name("leaderboards")):
        file = site.state_folder / "leaderboards" / f"{year}-{number}.json"
        cached, failure = _read_cache(file), None
        if cached and 0 <= time.time() - cached.get("asked_at", cached["at"]) < _FRESH_SECONDS:
            return _parse(cached), None
        try:
            cached = _download(site, year, number, view_key)
        except SiteError as error:
            if not cached:  # With nothing to show, the user may retry at once with another ID, key or token.
                raise
            cached["asked_at"], failure = time.time(), error
        write_atomically(file, json.dumps(cached).encode(), mode=0o600)
        return _parse(cached), failure


def _read_cache(file: Path) -> dict[str, Any] | None:
    try:
        _parse(cached := json.loads(file.read_bytes()))
    except (OSError, *_MALFORMED):
        return None
    return dict(cached)


def _download(site: Site, year: int, number: int, view_key: str | None) -> dict[str, Any]:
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
        download = {"document": json.loads(scrubbed), "at": time.time()}
        _parse(download)
    except _MALFORMED:
        raise SiteError(f"What the site sent as leaderboard {number} is none. Try again later.") from None
    return download


def _parse(cached: dict[str, Any]) -> _Board:
    """Older events give their numbers as strings, and lack `num_days`."""
    document = cached["document"]
    members = [
        _Member(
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
    return _Board(members, min(int(document.get("num_days") or 0), 25) or None, float(cached["at"]))


def _say_grid(members: Sequence[_Member], year: int, days: int) -> None:
    """Names come last, so that wide characters in them cannot misalign a column."""
    scores = [member.score for member in members]
    rank_width, score_width = len(str(len(scores))), max(len(str(score)) for score in [0, *scores])
    margin = rank_width + score_width + 4
    longest = max((width(_name(member)) for member in members), default=0)
    gap = " " if margin + 2 * days + 1 + longest <= screen_width() else ""
    room = screen_width() - margin - days * len(gap + "*") - 1
    for digits in day_numbers(days, gap):
        say(Styled(" " * margin + digits, "dim"))
    open_days = [day for day in range(1, days + 1) if Puzzle(year, day).unlocked]
    for rank, member in zip(_ranks(scores), members, strict=True):
        stars = marks_row((star(member.stars_on(day)) for day in open_days), days, gap)
        say(f"{rank:{rank_width}}) {member.score:{score_width}}  ", *stars, " ", _name(member, room))
    say(Styled(f"\n{star_legend()}", "dim"))


def _ranks(scores: Sequence[object]) -> Iterator[int]:
    return (scores.index(score) + 1 for score in scores)


def _say_times(members: Sequence[_Member], puzzle: Puzzle) -> None:
    def times(member: _Member) -> tuple[float, float]:
        first, second = (member.solved_at.get((puzzle.day, part), math.inf) for part in (1, 2))
        return second - puzzle.unlocks_at, first - puzzle.unlocks_at

    rows = []
    solvers = sorted((member for member in members if member.stars_on(puzzle.day)), key=times)
    for rank, member in zip(_ranks(list(map(times, solvers))), solvers, strict=True):
        second, first = times(member)
        rows.append([f"{rank})", *map(_stopwatch, (first, second, second - first)), _name(member)])
    if rows:
        say_table(rows, titles=["", "part 1", "part 2", "gap", ""], right=[0, 1, 2, 3])
    say("" if rows else "Nobody has a star yet.\n")


def _stopwatch(seconds: float) -> str:
    if not 0 <= seconds < math.inf:
        return "-"
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    return f"{days}d " * bool(days) + f"{hours:02}:{minutes:02}:{seconds:02}"


def _name(member: _Member, room: int = _LONGEST_NAME) -> str:
    name = whole = one_line(member.name[: 2 * _LONGEST_NAME])
    while width(name) > max(room, _SHORTEST_NAME):
        whole = whole[:-1]
        name = f"{whole}..."
    return name
