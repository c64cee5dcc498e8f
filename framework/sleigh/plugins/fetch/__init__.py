"""Inputs and accepted answers from the site."""

from sleigh import App, Command, Puzzle, hookimpl


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("fetch", "sleigh.plugins.fetch.command:fetch", "Setting up", order=45)]


@hookimpl(trylast=True)
def sleigh_input(app: App, puzzle: Puzzle) -> bytes:
    return app.site.input(puzzle)


@hookimpl
def sleigh_answers(app: App, puzzle: Puzzle) -> dict[int, str]:
    return app.site.answers(puzzle)
