"""The built-in plugins that add only a command. Its module is imported when the command is called."""

from sleigh import Command, hookimpl

MORNING, STUCK = "A December morning", "Wrong, slow or stuck"
LOOKING, SETTING_UP = "Things to look at", "Setting up"


class CommandPlugin:
    def __init__(self, command: Command, settings: tuple[str, ...] = ()) -> None:
        self._command, self._settings = command, settings

    def __dir__(self) -> list[str]:
        """pluggy inspects every attribute that is listed, which would slow each start."""
        return ["sleigh_commands", "sleigh_settings"]

    @hookimpl
    def sleigh_commands(self) -> list[Command]:
        return [self._command]

    @hookimpl
    def sleigh_settings(self) -> tuple[str, ...]:
        return self._settings


new = CommandPlugin(Command("new", "sleigh.plugins.new:new", MORNING, order=11), ("template", "language"))
watch = CommandPlugin(Command("watch", "sleigh.plugins.watch:watch", MORNING, order=12))
run = CommandPlugin(Command("run", "sleigh.plugins.run:run", MORNING, order=13, runs_days=True))
read = CommandPlugin(Command("read", "sleigh.plugins.read:read", MORNING, order=15))
shrink = CommandPlugin(Command("shrink", "sleigh.plugins.shrink:shrink", STUCK, order=22))
compare = CommandPlugin(Command("compare", "sleigh.plugins.compare:compare", STUCK, order=23))
bench = CommandPlugin(Command("bench", "sleigh.plugins.bench:bench", STUCK, order=24))
leaderboard = CommandPlugin(
    Command("leaderboard", "sleigh.plugins.leaderboard:leaderboard", LOOKING, order=32), ("leaderboard",)
)
show = CommandPlugin(Command("show", "sleigh.plugins.show:show", LOOKING, order=33))
init = CommandPlugin(Command("init", "sleigh.plugins.init:init", SETTING_UP, order=41))
venv = CommandPlugin(Command("venv", "sleigh.plugins.venv:venv", SETTING_UP, order=43))
login = CommandPlugin(Command("login", "sleigh.plugins.login:login", SETTING_UP, order=44))
plugins = CommandPlugin(Command("plugins", "sleigh.plugins.list_plugins:plugins", SETTING_UP, order=47))
