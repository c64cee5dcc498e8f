"""The days in the workspace's solutions folder."""

from collections.abc import Iterable

from sleigh.core.app import App
from sleigh.core.days import WORKSPACE, Day, days_in
from sleigh.core.hooks import hookimpl


@hookimpl
def sleigh_days(app: App, year: int | None) -> Iterable[Day]:
    if not (workspace := app.workspace):
        return []
    return days_in(
        workspace.solutions, WORKSPACE, year, workspace_root=workspace.root, python=workspace.python
    )
