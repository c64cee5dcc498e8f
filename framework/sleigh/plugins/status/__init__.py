"""`aoc status`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

import typer

from sleigh import PARTS, App, Day, ExitCode, Plan, Puzzle, Report, SiteError, SleighError, Status, options
from sleigh.files import ReadmeSection
from sleigh.plugins.status.facts import known_facts
from sleigh.plugins.status.stars import (
    YearOfStars,
    known_finishes,
    known_stars,
    refresh_finishes,
    refresh_stars,
    write_stars,
)
from sleigh.terminal import (
    Piece,
    Styled,
    clock_time,
    complain,
    day_numbers,
    duration,
    marks_row,
    progress_bar,
    say,
    say_table,
    short_path,
    star,
    star_legend,
    symbol,
    tally_examples,
)

_Reports = Mapping[Puzzle, Report]


def status(
    context: typer.Context,
    year: Annotated[int | None, typer.Argument(metavar="[YEAR]", help="Such as 2021.")] = None,
    refresh: Annotated[
        bool, typer.Option("--refresh", help="Ask the site for the stars and, with a year, your times.")
    ] = False,
    readme: Annotated[
        bool, typer.Option("--readme", help="Write every year's stars into the README.")
    ] = False,
) -> None:
    """Show your stars, the days written, their examples and their last times."""
    app = options.app_of(context)
    every_year = app.calendar.years()
    years = every_year if year is None else [year]
    app.calendar.puzzle(years[0], 1).require_unlocked()
    if readme and not app.workspace:
        raise SleighError("--readme needs a workspace. `aoc init` makes one.")
    section = ReadmeSection(app.workspace.root, "stars") if readme and app.workspace else None
    exit_code = _refresh(app, years, with_times=year is not None) if refresh else ExitCode.OK
    days = _own_days(app, year)
    with progress_bar(len(days)) as bar:
        checked = app.run_all(list(days.values()), Plan(real_input=False), on_report=bar.advance)
    reports = dict(zip(days, checked, strict=True))

    stars = _stars_by_year(app, years, days)
    if year is None:
        _say_years(app, stars, reports)
    else:
        _say_year(app, year, stars[year], reports)
    say(Styled(_freshness(stars), "dim"))
    if section:
        won = {puzzle: stars for each in every_year for puzzle, stars in known_stars(app, each).stars.items()}
        write_stars(app, section, won, _own_days(app, None))
        say(f"Wrote the stars to {short_path(section.path)}.")
    raise typer.Exit(exit_code)


def _own_days(app: App, year: int | None) -> dict[Puzzle, Day]:
    written = sorted({day.puzzle for day in app.days(year) if day.in_workspace})
    return {day.puzzle: day for day in map(app.own_day, written) if day}


def _stars_by_year(app: App, years: Sequence[int], written: Iterable[Puzzle]) -> dict[int, YearOfStars]:
    """Return the stars of each year that has a star or a day, and of the last year in any case."""
    stars = {year: known_stars(app, year) for year in years}
    kept = {years[-1], *(puzzle.year for puzzle in written)}
    return {year: known for year, known in stars.items() if year in kept or any(known.stars.values())}


def _refresh(app: App, years: Sequence[int], *, with_times: bool) -> ExitCode:
    app.site.require_token("Asking for your stars")
    try:
        for year in years:
            refresh_stars(app.site, year)
    except SiteError as error:
        complain(error)
        return error.exit_code
    if with_times and any(known_stars(app, years[0]).stars.values()):
        try:
            refresh_finishes(app.site, years[0])
        except SiteError as error:
            app.warn(f"Your times are not up to date. {error}")
    return ExitCode.OK


def _say_years(app: App, years: Mapping[int, YearOfStars], reports: _Reports) -> None:
    marks = {True: symbol("✓", "v", "green"), False: symbol("✗", "x", "red"), None: symbol("•", "o", "cyan")}
    widest = max(map(app.calendar.length, years))
    for digits in day_numbers(widest):
        say(Styled(f"      {digits}", "dim"))
    for year, known in years.items():
        stars = marks_row(map(star, known.stars.values()), widest)
        say(Styled(f"{year}  ", "bold"), *stars, f" {_star_count(app, year, known)}")
        written = [reports.get(puzzle) for puzzle in app.calendar.puzzles(year)]
        if any(written):
            seconds = sum(app.last_seconds(report.day) or 0 for report in written if report)
            cells = (marks[_examples_pass(report)] if report else " " for report in written)
            say("      ", *marks_row(cells, widest), Styled(f" {duration(seconds or None)}", "dim"))
    passing, failing, untested = (mark.text for mark in marks.values())
    say(Styled(f"\n{star_legend()}  {passing} examples pass  {failing} fail  {untested} written", "dim"))


def _say_year(app: App, year: int, known: YearOfStars, reports: _Reports) -> None:
    say(Styled(str(year), "bold"), f"  {_star_count(app, year, known)}")
    facts, finishes = known_facts(app, year), known_finishes(app.site, year)
    rows: list[list[Piece]] = []
    for puzzle in (each for each in app.calendar.puzzles(year) if each.unlocked or each in reports):
        stars = known.stars.get(puzzle, 0)
        title = facts[puzzle].title if puzzle in facts else _title_on_page(app, puzzle)
        times = [cell for part in PARTS for cell in finishes.get((puzzle.day, part), ("", ""))]
        wrong = sum(guess.verdict.is_refusal for guess in app.site.ledger(puzzle).guesses())
        written = _cells_of_day(app, reports.get(puzzle))
        rows.append(
            [str(puzzle.day), Styled("*" * stars, "yellow"), title, *written, *times, str(wrong or "")]
        )
    titles = [
        "day",
        "",
        "title",
        "written",
        "examples",
        "last time",
        "part 1",
        "rank",
        "part 2",
        "rank",
        "wrong",
    ]
    titles = [title if any(row[column] for row in rows) else "" for column, title in enumerate(titles)]
    say_table(rows, titles=titles, right=[0, *range(5, 11)], optional=[3, 5], clipped=2)
    say()


def _title_on_page(app: App, puzzle: Puzzle) -> str:
    page = app.site.cached_page(puzzle)
    heading = page.articles[0].h2 if page and page.articles else None
    return heading.get_text().strip("- ").partition(": ")[2] if heading else ""


def _cells_of_day(app: App, report: Report | None) -> list[Piece]:
    if not report:
        return ["", "", ""]
    examples = Styled("error", "red") if report.problem or report.failed_to_load else tally_examples(report)
    return [report.day.path.name, examples, duration(app.last_seconds(report.day))]


def _star_count(app: App, year: int, known: YearOfStars) -> str:
    return f"{sum(known.stars.values())}/{2 * app.calendar.length(year)} stars"


def _examples_pass(report: Report) -> bool | None:
    """Say whether the examples pass, or return None if there are none."""
    if report.exit_code is not ExitCode.OK:
        return False
    return any(result.status is Status.PASS for result in report.results) or None


def _freshness(years: Mapping[int, YearOfStars]) -> str:
    ages = [known.age_seconds for known in years.values() if known.age_seconds is not None]
    if len(ages) < len(years):
        return "Only the stars that Sleigh has seen are shown; --refresh asks the site."
    return f"The stars are as of {clock_time(max(ages))} ago; --refresh asks the site."
