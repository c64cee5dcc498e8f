"""Where the site is, and where what we keep of it lies."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from sleigh.core.errors import SleighError
from sleigh.core.folders import state_folder, workspace_cache
from sleigh.core.workspace import Workspace

_REAL_HOST = "adventofcode.com"
_LOOPBACK = re.compile(
    r"https?://(localhost|127(\.(25[0-5]|2[0-4]\d|1?\d?\d)){3}|\[::1\])(:\d{1,5})?(/[\w/-]*)?"
)


class Places(NamedTuple):
    url: str
    is_stand_in: bool
    cache: Path
    """This holds what can be fetched again."""
    state: Path
    """This holds what cannot be fetched again, so it outlives `git clean` and serves every workspace."""


def find_places(workspace: Workspace | None) -> Places:
    stand_in = os.environ.get("AOC_URL", "").rstrip("/")
    if stand_in and not _LOOPBACK.fullmatch(stand_in):
        raise SleighError(
            "AOC_URL must be on loopback, as in http://127.0.0.1:8000: your token is sent to it."
        )
    name = "loopback" if stand_in else _REAL_HOST
    return Places(
        url=stand_in or f"https://{_REAL_HOST}",
        is_stand_in=bool(stand_in),
        cache=workspace_cache(workspace) / name,
        state=state_folder() / name,
    )
