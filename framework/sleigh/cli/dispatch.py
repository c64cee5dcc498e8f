"""Building a typer program from the plugins' commands, and running it."""

from collections import Counter
from importlib import metadata
from pkgutil import resolve_name
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from sleigh import App, Command, SleighError
from sleigh.terminal import say, warn


class _StrictCommand(TyperCommand):
    """Rejects an option that is given twice, since typer would silently drop the first value."""

    def parse_args(self, context: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(context).parse_args(list(args))
        for option, times in Counter(given).items():
            is_flag = getattr(option, "is_flag", False) or getattr(option, "count", False)
            if times > 1 and not (option.multiple or is_flag):
                flag = option.opts[0]
                raise SleighError(f"{flag} is given {times} times, but `{self.name}` takes it once.")
        return super().parse_args(context, args)


def dispatch(app: App, commands: list[Command], called: Command | None) -> None:
    program = typer.Typer(no_args_is_help=True, context_settings={"help_option_names": ["-h", "--help"]})
    program.callback()(_root)
    # Importing and inspecting only the command that is called keeps start-up short.
    for command in [called] if called else commands:
        try:
            function = command.function
            if isinstance(function, str):
                function = resolve_name(function)
            if not called:  # Try each command alone, so that one bad signature cannot break `--help`.
                trial = typer.Typer(add_completion=False)
                trial.command()(function)
                typer.main.get_command(trial)
        except Exception as error:
            warn(f"The command {command.name} is broken: {type(error).__name__}: {error}")
        else:
            program.command(command.name, rich_help_panel=command.group, cls=_StrictCommand)(function)
    typer.main.get_command(program)(obj=app)


def _say_version(wanted: bool) -> None:
    if wanted:
        say(f"sleigh {metadata.version('sleigh')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_say_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Sleigh, an Advent of Code framework: you write part1 and part2, and it does the rest."""
