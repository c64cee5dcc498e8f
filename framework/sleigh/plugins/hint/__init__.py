"""Hints: the `.hints.toml` files beside the days, and the command that shows them."""

from sleigh import App, Command, Puzzle, hookimpl
from sleigh.files import parse_toml, read_text


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("hint", "sleigh.plugins.hint.command:hint", "Wrong, slow or stuck", order=21)]


@hookimpl(trylast=True)
def sleigh_hints(app: App, puzzle: Puzzle, part: int) -> list[str] | None:
    files = (day.path.with_suffix(".hints.toml") for day in app.days_of(puzzle))
    ladders = (parse_toml(read_text(file), file).get(f"part{part}") for file in files if file.is_file())
    return next(filter(None, ladders), None)
