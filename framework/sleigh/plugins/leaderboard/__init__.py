"""Private leaderboards."""

from sleigh import hookimpl


@hookimpl
def sleigh_settings() -> list[str]:
    return ["leaderboard"]
