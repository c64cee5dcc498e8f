"""Private leaderboards."""

from sleigh import Command, hookimpl


@hookimpl
def sleigh_commands() -> list[Command]:
    return [Command("leaderboard", f"{__name__}.command:leaderboard", "Things to look at", order=22)]


@hookimpl
def sleigh_settings() -> list[str]:
    return ["leaderboard"]
