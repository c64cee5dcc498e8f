"""Sleigh's own commands, each imported only when it is called."""

from sleigh.core.hooks import Command, hookimpl

_GROUPS = {
    "A December morning": ["new", "watch", "run", "submit", "read"],
    "Wrong, or slow": ["shrink", "compare", "bench"],
    "Things to look at": ["status", "leaderboard", "show"],
    "Setting up": ["init", "login", "fetch", "examples", "plugins"],
}


@hookimpl
def sleigh_commands() -> list[Command]:
    return [
        Command(name, f"sleigh.commands.{name}:{name}", group)
        for group, names in _GROUPS.items()
        for name in names
    ]
