"""The table of stars in a workspace's README: a row for each day and a column for each year."""

import os
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from sleigh import App, Day, Puzzle
from sleigh.files import ReadmeSection, relative_path

_STAR = "\N{WHITE MEDIUM STAR}"


def write_stars(
    app: App, section: ReadmeSection, known: Mapping[Puzzle, int], days: Mapping[Puzzle, Day]
) -> None:
    """A star that the table has stays, since this machine may not have seen it."""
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
