"""`aoc status`."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Annotated

import typer

from sleigh.commands import options
from sleigh.core.app import App
from sleigh.core.calendar import FIRST_YEAR, Puzzle, clock_time
from sleigh.core.errors import ExitCode, SiteError, SleighError
from sleigh.core.results import DayReport, Status
from sleigh.core.selection import rank
from sleigh.plugins.last_times import last_seconds
from sleigh.runner.checks import Plan
from sleigh.runner.process import SILENT
from sleigh.site.gateway import Site
from sleigh.site.stars import YearOfStars, known_stars, refresh_stars
from sleigh.site.tokens import HOW_TO_LOG_IN
from sleigh.ui.running import run_together
from sleigh.ui.stars import day_numbers, marks_row, star, star_legend
from sleigh.ui.summary import tally_examples
from sleigh.ui.tables import heading, say_table
from sleigh.ui.terminal import Piece, Styled, complain, duration, say, symbol

Reports = Mapping[Puzzle, DayReport]
_MARKS = {True: ("✓", "v", "green"), False: ("✗", "x", "red"), None: ("•", "o", "cyan")}


def status(
    context: typer.Context,
    year: Annotated[int | None, typer.Argument(metavar="[YEAR]", help="Such as 2021.")] = None,
    refresh: Annotated[
        bool, typer.Option("--refresh", help="Ask for the stars: one request a year.")
    ] = False,
) -> None:
    """Show your stars, the days written, their examples and their last times."""
    app = options.app_of(context)
    years = [year] if year is not None else range(FIRST_YEAR, app.calendar.newest().year + 1)
    app.calendar.puzzle(years[0], 1).require_unlocked()
    exit_code = _refresh(app.service(Site), years) if refresh else ExitCode.OK
    stars = {each: known_stars(app, each) for each in years}
    mine = (day for day in app.days(year) if day.in_workspace)
    days = [min(rivals, key=rank) for _, rivals in groupby(mine, key=lambda day: day.puzzle)]
    reports = {
        report.day.puzzle: report for report in run_together(app, days, Plan(real_input=False), SILENT)
    }

    if year is not None:
        _say_year(app, year, stars[year], reports)
    else:
        begun = {each for each in years if any(stars[each].stars.values())} | {
            puzzle.year for puzzle in reports
        }
        stars = {each: stars[each] for each in years if each in begun or each == years[-1]}
        _say_years(app, stars, reports)
    say(Styled(_freshness(stars), "dim"))
    raise typer.Exit(exit_code)


def _refresh(site: Site, years: Sequence[int]) -> ExitCode:
    if not site.token:
        raise SleighError(f"Your stars need a token. {HOW_TO_LOG_IN}")
    try:
        for year in years:
            refresh_stars(site, year)
    except SiteError as error:
        complain(error)
        return error.exit_code
    return ExitCode.OK


def _say_years(app: App, years: Mapping[int, YearOfStars], reports: Reports) -> None:
    widest = max(map(app.calendar.length, years))
    for digits in day_numbers(widest):
        say(Styled(f"      {digits}", "dim"))
    for year, known in years.items():
        stars = marks_row(map(star, known.stars.values()), widest)
        say(Styled(f"{year}  ", "bold"), *stars, f" {_star_count(app, year, known)}")
        written = [reports.get(puzzle) for puzzle in app.calendar.puzzles(year)]
        if any(written):
            seconds = sum(last_seconds(app, report.day) or 0 for report in written if report)
            marks = marks_row((_mark(_verdict(report)) if report else " " for report in written), widest)
            say("      ", *marks, Styled(f" {duration(seconds or None)}", "dim"))
    passing, failing, untested = (_mark(verdict).text for verdict in (True, False, None))
    say(Styled(f"\n{star_legend()}  {passing} examples pass  {failing} fail  {untested} written", "dim"))


def _say_year(app: App, year: int, known: YearOfStars, reports: Reports) -> None:
    say(Styled(str(year), "bold"), f"  {_star_count(app, year, known)}")
    rows = [heading("day", "stars", "written", "examples", "last time")]
    for puzzle in app.calendar.puzzles(year):
        row: list[Piece] = [str(puzzle.day), Styled("*" * known.stars.get(puzzle, 0), "yellow")]
        if report := reports.get(puzzle):
            is_broken = report.problem or any(not result.name for result in report.results)
            examples = Styled("error", "red") if is_broken else tally_examples(report)
            rows.append([*row, report.day.path.name, examples, duration(last_seconds(app, report.day))])
        elif puzzle.unlocked:
            rows.append([*row, "", "", ""])
    say_table(rows, right=[0, 4])
    say()


def _star_count(app: App, year: int, known: YearOfStars) -> str:
    return f"{sum(known.stars.values())}/{2 * app.calendar.length(year)} stars"


def _verdict(report: DayReport) -> bool | None:
    """Whether the examples pass; None if there are none."""
    if report.exit_code is not ExitCode.OK:
        return False
    return any(result.status is Status.PASS for result in report.results) or None


def _mark(verdict: bool | None) -> Styled:
    return symbol(*_MARKS[verdict])


def _freshness(years: Mapping[int, YearOfStars]) -> str:
    ages = [known.age_seconds for known in years.values() if known.age_seconds is not None]
    if len(ages) < len(years):
        return "Only the stars that Sleigh has seen are shown; --refresh asks the site."
    return f"The stars are as of {clock_time(max(ages))} ago; --refresh asks the site."
