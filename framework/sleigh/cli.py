"""The program: load the plugins, hand the command line to a command, turn failures into exit codes."""

import io
import re
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Annotated

import typer

from sleigh import App, Command, ExitCode, SleighError, opening
from sleigh.runner.connection import suspend_workers_with_us
from sleigh.terminal import complain, say, stdout_diverted, warn

_TOKEN = re.compile(
    r"53616c7465645f5f|(?<![0-9a-f])(?=[0-9]*[a-f])(?=[a-f]*[0-9])[0-9a-f]{96}", re.IGNORECASE
)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    suspend_workers_with_us()
    try:
        if any(map(_TOKEN.search, sys.argv[1:])):  # A usage error would quote it.
            raise SleighError(
                "An argument looks like your session token, and stays in your shell's history. "
                "Give it to `aoc login` at its hidden prompt."
            )
        with stdout_diverted():  # What plugins print on import must stay out of `--json`.
            app = opening.open(warn=warn)
        typer.main.get_command(_command_line(app, sys.argv[1:]))(obj=app)
    except SleighError as error:
        complain(error)
        sys.exit(error.exit_code)
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}." if error.filename else error)
        sys.exit(ExitCode.USAGE)
    except KeyboardInterrupt:
        sys.exit(130)


def _command_line(app: App, arguments: list[str]) -> typer.Typer:
    program = typer.Typer(no_args_is_help=True, context_settings={"help_option_names": ["-h", "--help"]})
    program.callback()(_root)
    commands: dict[str, Command] = {}
    for command in app.commands():
        if commands.setdefault(command.name, command) is not command:
            warn(f"A plugin adds a second command named {command.name}, which is left out.")
    # Importing and inspecting only the command that is called keeps start-up short.
    called = [commands[name] for name in arguments[:1] if name in commands]
    for command in called or sorted(commands.values(), key=lambda command: command.order):
        try:
            function = _import(command.function) if isinstance(command.function, str) else command.function
            if not called:  # One bad signature would take `--help` down for all.
                (trial := typer.Typer(add_completion=False)).command()(function)
                typer.main.get_command(trial)
        except Exception as error:
            warn(f"The command {command.name} is broken: {type(error).__name__}: {error}")
        else:
            program.command(command.name, rich_help_panel=command.group)(function)
    return program


def _import(name: str) -> Callable[..., object]:
    module, _, function = name.partition(":")
    return getattr(import_module(module), function)  # type: ignore[no-any-return]


def _say_version(wanted: bool) -> None:
    if wanted:
        from importlib import metadata

        say(f"sleigh {metadata.version('sleigh')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_say_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Sleigh, an Advent of Code framework: you write part1 and part2, and it does the rest."""
