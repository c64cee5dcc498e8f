"""The days of each installed plugin whose entry point names a package of `yYYYY/dayDD.py` files."""

from collections.abc import Iterator
from pathlib import Path

from sleigh.core.app import App
from sleigh.core.days import Day, days_in
from sleigh.core.hooks import hookimpl


@hookimpl
def sleigh_days(app: App, year: int | None) -> Iterator[Day]:
    for plugin in app.plugins.installed:
        for folder in getattr(plugin.module, "__path__", []):
            yield from days_in(Path(folder).resolve(), plugin.name, year)
