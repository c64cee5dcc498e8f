"""Putting an app together from the hooks and the built-in plugins."""

import os
import warnings
from collections.abc import Callable
from pathlib import Path

from sleigh import hooks
from sleigh.app import App
from sleigh.core.errors import SleighError


def open(
    folder: str | os.PathLike[str] = ".",
    *,
    warn: Callable[[str], None] = warnings.warn,
    offline: bool = False,
) -> App:
    """Return the app of the workspace that holds `folder`, or an app without one.

    `warn` hears of broken plugins and the like. An app that is `offline` makes no request.
    """
    if not os.path.isdir(folder):
        raise SleighError(f"{folder} is not a folder.")
    home = Path(__file__).with_name("plugins")
    built_in = [f"sleigh.plugins.{path.parent.name}" for path in sorted(home.glob("*/__init__.py"))]
    return App(Path(folder).resolve(), hooks, built_in, warn, offline=offline)
