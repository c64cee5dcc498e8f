"""The user's own folders, as their system lays them out."""

import os
from pathlib import Path

import platformdirs

from sleigh.core.digests import digest
from sleigh.core.workspace import Workspace


def config_folder() -> Path:
    return platformdirs.user_config_path("sleigh")


def cache_folder() -> Path:
    return platformdirs.user_cache_path("sleigh")


def workspace_cache(workspace: Workspace | None) -> Path:
    """Return the folder for what can be fetched or made again."""
    if chosen := os.environ.get("AOC_CACHE_DIR"):
        return Path(chosen).expanduser().absolute()
    is_local = workspace is not None and workspace.setting("local_cache", True)
    return workspace.root / ".cache" if workspace and is_local else cache_folder()


def state_folder() -> Path:
    return platformdirs.user_state_path("sleigh")


def workspace_state(workspace: Workspace | None) -> Path:
    """Return the folder for what belongs to one workspace, yet not in its repository."""
    name = digest(os.fsencode(workspace.root)) if workspace else "none"
    return state_folder() / "workspaces" / name
