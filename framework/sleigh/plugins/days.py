"""The days in the workspace and in installed packages."""

from collections.abc import Iterator
from pathlib import Path

from sleigh import WORKSPACE, App, Day, days_in, hookimpl


@hookimpl
def sleigh_days(app: App, year: int | None) -> Iterator[Day]:
    if workspace := app.workspace:
        yield from days_in(
            workspace.solutions, WORKSPACE, year, workspace_root=workspace.root, python=workspace.python
        )
    for plugin in app.plugins.installed:
        for folder in getattr(plugin.module, "__path__", []):
            yield from days_in(Path(folder).resolve(), plugin.name, year)
