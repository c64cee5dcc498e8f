"""The built-in commands, in the order of `aoc --help`. Each is imported only when it is called."""

from collections.abc import Iterator

from sleigh import Command, hookimpl

_GROUPS = {
    "A December morning": "new:new watch:watch run:run submit.command:submit read:read",
    "Wrong, slow or stuck": "hint.command:hint shrink:shrink compare:compare bench:bench",
    "Things to look at": "status.command:status leaderboard:leaderboard show:show",
    "Setting up": (
        "init:init programs.adopt.command:adopt venv:venv login:login fetch.command:fetch "
        "examples.command:examples days.command:plugins"
    ),
}


@hookimpl(trylast=True)
def sleigh_commands() -> Iterator[Command]:
    for group, functions in _GROUPS.items():
        for function in functions.split():
            name = function.partition(":")[2]
            yield Command(name, f"sleigh.plugins.{function}", group, runs_days=name == "run")


@hookimpl
def sleigh_settings() -> list[str]:
    """These are of `new` and `leaderboard`, which have no hooks of their own."""
    return ["template", "language", "leaderboard"]
