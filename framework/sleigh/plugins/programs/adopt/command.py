"""`aoc adopt`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from textwrap import fill
from typing import Annotated

import typer

import sleigh
from sleigh import App, ExitCode, InputFiles, Plan, Puzzle, SleighError, Workspace, options
from sleigh.plugins.programs.adopt.adoption import Adoption, Verdict, make_workspace
from sleigh.plugins.programs.adopt.finding import Repository
from sleigh.terminal import (
    Styled,
    confirm,
    count,
    heading,
    one_line,
    say,
    say_table,
    screen_width,
    status_line,
    warn,
)


def adopt(
    context: typer.Context,
    folder: Annotated[
        Path, typer.Argument(metavar="[DIR]", help="The repository.", show_default=False)
    ] = Path(),
    year: Annotated[
        int | None, typer.Option(metavar="YYYY", help="The year, if the paths do not tell.")
    ] = None,
    input_pattern: Annotated[
        str | None,
        typer.Option("--input", metavar="PATTERN", help="Learn on files such as in/{year}/{day:02}.txt."),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Run the files without asking.")] = False,
    timeout: Annotated[float, options.seconds_option("The time limit of each run.")] = Plan.MANY_DAYS_SECONDS,
) -> None:
    """Make a workspace of an old repository, as it stands.

    It runs the repository's code, in a copy and without your token. That is no sandbox.
    """
    if not folder.is_dir():
        raise SleighError(f"{folder} is not a folder.")
    repository = Repository(folder.resolve())
    app = sleigh.open(repository.root, warn=warn)
    if year is not None:
        app.calendar.length(year)
    files = InputFiles(input_pattern) if input_pattern else None
    days = _days_to_adopt(app, repository, year, files)
    if not days:
        say("There is nothing new to adopt.")
        return
    if not (files or app.site.token or any(map(app.site.cached_input, days))):
        app.site.require_token("Without --input, learning on your own inputs")
    for puzzle, found in days.items():
        say(f"{puzzle!s:13}", Styled(one_line(", ".join(map(str, found))), "dim"))
    question = f"Run the files of {count(len(days), 'day')}, and whatever they call?"
    if not (yes or confirm(question, otherwise="To do so, add --yes.")):
        raise typer.Exit(ExitCode.FAILED)

    make_workspace(repository.root)
    adoption = Adoption(sleigh.open(repository.root, warn=warn), repository, files, timeout)
    with status_line() as show:
        verdicts = adoption.adopt(days, lambda puzzle: show(f"Learning {puzzle}"))
    _say_verdicts(verdicts, adoption.recipe_file.path.name)
    if not any(verdict.parts for verdict in verdicts.values()):
        raise typer.Exit(ExitCode.FAILED)


def _days_to_adopt(
    app: App, repository: Repository, year: int | None, files: InputFiles | None
) -> dict[Puzzle, list[Path]]:
    found = repository.days(app, year)
    if not found:
        raise SleighError(
            f"No file in {repository.root} has a day's number in its path, as day05.py or 5/main.go do."
        )
    if files:
        found = {puzzle: paths for puzzle, paths in found.items() if Path(files.name(puzzle)).is_file()}
        if not found:
            raise SleighError(f"No day has a file {files.pattern}.")
        if len(set(map(files.name, found))) < len(found):
            raise SleighError("--input needs a file for each day, as in in/{year}/{day:02}.txt.")
    settled = Adoption.settled(app, Workspace.at(repository.root))
    return {puzzle: paths for puzzle, paths in found.items() if puzzle.unlocked and puzzle not in settled}


def _say_verdicts(verdicts: Mapping[Puzzle, Verdict], recipe_file: str) -> None:
    say()
    rows = [[*map(str, puzzle), *_cells(verdict)] for puzzle, verdict in verdicts.items()]
    say_table([heading("year", "day", "", "parts", "file"), *rows], right=[1])
    for puzzle, verdict in verdicts.items():
        for cause in dict.fromkeys(verdict.problems.values()):
            parts = " and ".join(str(part) for part, its in verdict.problems.items() if its == cause)
            warn(fill(one_line(f"{puzzle} part {parts}: {cause}."), screen_width(), subsequent_indent="  "))
    adopted = sum(bool(verdict.parts) for verdict in verdicts.values())
    say(f"\n{adopted} of {count(len(verdicts), 'day')} adopted. The recipes are in {recipe_file}.")


def _cells(verdict: Verdict) -> Sequence[Styled | str]:
    state = Styled("not adopted", "red")
    if verdict.parts:
        state = (
            Styled("borrowed", "cyan")
            if verdict.is_borrowed
            else Styled("adopted", "yellow" if verdict.problems else "green")
        )
    return [state, ", ".join(map(str, verdict.parts)), ", ".join(verdict.files)]
