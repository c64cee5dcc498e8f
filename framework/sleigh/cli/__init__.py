"""The command line: load the plugins, run the command, and turn failures into exit codes."""

import gc
import re
import sys
from contextlib import closing

import sleigh
from sleigh import App, Command, ExitCode, SleighError, system
from sleigh.runner.runner import Prewarm
from sleigh.terminal import complain, stdout_diverted, warn

_TOKEN = re.compile(
    r"53616c7465645f5f|(?<![0-9a-f])(?=[0-9]*[a-f])(?=[a-f]*[0-9])[0-9a-f]{96}", re.IGNORECASE
)


def main() -> None:
    system.prepare_output()
    system.handle_signals()
    try:
        if any(map(_TOKEN.search, sys.argv[1:])):  # A usage error would print the token.
            raise SleighError(
                "An argument looks like your session token, and stays in your shell's history. "
                "Give it to `aoc login` at its hidden prompt."
            )
        with stdout_diverted():  # What plugins print on import must stay out of `--json`.
            app = sleigh.open(warn=warn)
        _run_command(app)
    except SleighError as error:
        complain(error)
        sys.exit(error.exit_code)
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}." if error.filename else error)
        sys.exit(ExitCode.USAGE)
    except KeyboardInterrupt:
        sys.exit(130)


def _run_command(app: App) -> None:
    commands: dict[str, Command] = {}
    for command in app.commands():
        if commands.setdefault(command.name, command) is not command:
            warn(f"A plugin adds a second command named {command.name}, which is left out.")
    called = commands.get("".join(sys.argv[1:2]))
    with closing(app.service(Prewarm)) as prewarm:
        # A worker keeps the standard output that it was started with, and `--json` changes ours.
        if called and called.runs_days and "--json" not in sys.argv:
            prewarm.start()
        from sleigh.cli.dispatch import dispatch  # The worker starts during this slow import.

        gc.freeze()
        gc.enable()
        dispatch(app, list(commands.values()), called)
