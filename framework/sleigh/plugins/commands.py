"""The built-in plugins that only add a command. A command's module is imported when the command is run."""

from sleigh import Command, hookimpl

MORNING, STUCK = "A December morning", "Wrong, slow or stuck"
LOOKING, SETTING_UP = "Things to look at", "Setting up"


class _CommandPlugin:
    def __init__(self, command: Command, settings: tuple[str, ...] = ()) -> None:
        self._command, self._settings = command, settings

    def __dir__(self) -> list[str]:
        """List only the hooks, since pluggy inspects every listed attribute on each start."""
        return ["sleigh_commands", "sleigh_settings"]

    @hookimpl
    def sleigh_commands(self) -> list[Command]:
        return [self._command]

    @hookimpl
    def sleigh_settings(self) -> tuple[str, ...]:
        return self._settings


watch = _CommandPlugin(Command("watch", "sleigh.plugins.watch:watch", MORNING, order=12))
run = _CommandPlugin(Command("run", "sleigh.plugins.run:run", MORNING, order=13, runs_days=True))
read = _CommandPlugin(Command("read", "sleigh.plugins.read:read", MORNING, order=15))
shrink = _CommandPlugin(Command("shrink", "sleigh.plugins.shrink:shrink", STUCK, order=22))
compare = _CommandPlugin(Command("compare", "sleigh.plugins.compare:compare", STUCK, order=23))
bench = _CommandPlugin(Command("bench", "sleigh.plugins.bench:bench", STUCK, order=24))
status = _CommandPlugin(Command("status", "sleigh.plugins.status:status", LOOKING, order=31))
puzzles = _CommandPlugin(Command("puzzles", "sleigh.plugins.status.puzzles:puzzles", LOOKING, order=30))
leaderboard = _CommandPlugin(
    Command("leaderboard", "sleigh.plugins.leaderboard:leaderboard", LOOKING, order=32), ("leaderboard",)
)
show = _CommandPlugin(Command("show", "sleigh.plugins.show:show", LOOKING, order=33))
init = _CommandPlugin(Command("init", "sleigh.plugins.init:init", SETTING_UP, order=41))
venv = _CommandPlugin(Command("venv", "sleigh.plugins.venv:venv", SETTING_UP, order=43))
login = _CommandPlugin(Command("login", "sleigh.plugins.login:login", SETTING_UP, order=44))
plugins = _CommandPlugin(Command("plugins", "sleigh.plugins.list_plugins:plugins", SETTING_UP, order=47))
