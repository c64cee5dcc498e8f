"""An overview of the user's stars, days and times."""

from sleigh import App, Result, hookimpl
from sleigh.plugins.status import last_times


@hookimpl
def sleigh_result(app: App, result: Result) -> None:
    last_times.remember(app, result)
