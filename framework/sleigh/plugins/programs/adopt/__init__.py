"""`aoc adopt`: finding the days of a repository as it is, and learning how to run each."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

import typer

import sleigh
from sleigh import App, ExitCode, InputFiles, Plan, Puzzle, SleighError, Workspace, options
from sleigh.plugins.programs.adopt.adoption import adopt_days, finished_puzzles, make_workspace, recipe_file
from sleigh.plugins.programs.adopt.repository import Repository
from sleigh.plugins.programs.program_adapter.recipe import Recipe
from sleigh.terminal import Styled, confirm, count, one_line, say, say_table, status_line, warn


def adopt(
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
    """Make a workspace of an old repository, as it is.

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
    if not (yes or confirm(question, otherwise="Nothing was run. To run the repository's code, add --yes.")):
        raise typer.Exit(ExitCode.FAILED)

    make_workspace(repository.root)
    app = sleigh.open(repository.root, warn=warn)
    with status_line() as show:
        learnt = adopt_days(app, repository, days, files, timeout, lambda puzzle: show(f"Learning {puzzle}"))
    adopted = sum(not recipes[0].skip for recipes in learnt.values())
    _show_summary(learnt)
    name = recipe_file(app.workspace).path.name if app.workspace else ""
    say(f"\n{adopted} of {count(len(learnt), 'day')} adopted. The recipes are in {name}.")
    raise typer.Exit(ExitCode.OK if adopted else ExitCode.FAILED)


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
    done = finished_puzzles(app, Workspace.at(repository.root))
    return {puzzle: paths for puzzle, paths in found.items() if puzzle.unlocked and puzzle not in done}


def _show_summary(days: Mapping[Puzzle, Sequence[Recipe]]) -> None:
    say()
    rows: list[list[Styled | str]] = []
    for puzzle, recipes in days.items():
        parts = (str(part) for recipe in recipes for part in recipe.answer_patterns)
        files = dict.fromkeys(recipe.file for recipe in recipes)
        rows.append([*map(str, puzzle), _status(recipes), ", ".join(parts), ", ".join(files)])
    say_table(rows, titles=["year", "day", "", "parts", "file"], right=[1])
    for puzzle, (recipe, *_) in days.items():
        if cause := recipe.skip or recipe.lacks:
            missing = 2 if 1 in recipe.answer_patterns else 1
            part = f" part {missing}" if recipe.lacks else ""
            warn(one_line(f"{puzzle}{part}: {cause}."))
        if recipe.wrong:
            warn(
                one_line(
                    f"{puzzle} {recipe.wrong}. `aoc shrink {puzzle.year} {puzzle.day}` looks for the cause."
                )
            )


def _status(recipes: Sequence[Recipe]) -> Styled:
    if recipes[0].skip:
        return Styled("not adopted", "red")
    if recipes[0].wrong:
        return Styled("wrong", "red")
    if recipes[-1].borrowed:
        return Styled("unconfirmed", "cyan")
    return Styled("adopted", "yellow" if recipes[0].lacks else "green")
