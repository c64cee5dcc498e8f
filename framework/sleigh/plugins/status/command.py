"""`aoc status`."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import typer

from sleigh import FIRST_YEAR, App, ExitCode, Plan, Puzzle, Report, Site, SiteError, Status, options
from sleigh.plugins.status.last_times import last_seconds
from sleigh.plugins.status.stars import YearOfStars, known_stars, refresh_stars
from sleigh.terminal import (
    Piece,
    Styled,
    clock_time,
    complain,
    day_numbers,
    duration,
    heading,
    marks_row,
    progress_bar,
    say,
    say_table,
    star,
    star_legend,
    symbol,
    tally_examples,
)

Reports = Mapping[Puzzle, Report]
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
    exit_code = _refresh(app.site, years) if refresh else ExitCode.OK
    stars = {each: known_stars(app, each) for each in years}
    written = sorted({day.puzzle for day in app.days(year) if day.in_workspace})
    days = list(filter(None, map(app.own_day, written)))
    with progress_bar(len(days)) as bar:
        reports = dict(
            zip(written, app.run_all(days, Plan(real_input=False), on_report=bar.advance), strict=True)
        )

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
    site.require_token("Asking for your stars")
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
            is_broken = report.problem or report.failed_to_load
            examples = Styled("error", "red") if is_broken else tally_examples(report)
            rows.append([*row, report.day.path.name, examples, duration(last_seconds(app, report.day))])
        elif puzzle.unlocked:
            rows.append([*row, "", "", ""])
    say_table(rows, right=[0, 4])
    say()


def _star_count(app: App, year: int, known: YearOfStars) -> str:
    return f"{sum(known.stars.values())}/{2 * app.calendar.length(year)} stars"


def _verdict(report: Report) -> bool | None:
    """Say whether the examples pass, or return None if there are none."""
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
