"""The built-in commands, in the order of `aoc --help`. Each is imported only when it is called."""

from sleigh import Command, hookimpl

_GROUPS = {
    "A December morning": ("new", "watch", "run", "submit", "read"),
    "Wrong, slow or stuck": ("hint", "shrink", "compare", "bench"),
    "Things to look at": ("status", "leaderboard", "show"),
    "Setting up": ("init", "adopt", "venv", "login", "fetch", "examples", "plugins"),
}
# A feature with hooks is imported on every start, so its command lies apart.
_APART = ("new", "submit", "hint", "status", "leaderboard", "fetch", "examples")
_MODULES = {"adopt": "programs.adopt.command", "plugins": "days.command"} | {
    name: f"{name}.command" for name in _APART
}


@hookimpl(trylast=True)
def sleigh_commands() -> list[Command]:
    return [
        Command(name, f"sleigh.plugins.{_MODULES.get(name, name)}:{name}", group, name == "run")
        for group, names in _GROUPS.items()
        for name in names
    ]
