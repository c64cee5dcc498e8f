"""Keeps workspaces that share one environment from importing each other's helpers.

`aoc venv` copies this file into such an environment, where it runs whenever Python starts.
"""

from __future__ import annotations

import os
import sys

WORKSPACES = "sleigh-workspaces.txt"
"""Each line of this file has a workspace's root and then its folders of helpers, separated by tabs."""


def read_workspaces(packages: str) -> dict[str, list[str]]:
    try:
        with open(os.path.join(packages, WORKSPACES), "rb") as file:
            rows = [line.split("\t") for line in os.fsdecode(file.read()).splitlines()]
    except OSError:
        return {}
    return {root: folders for root, *folders in rows if os.path.isdir(os.path.join(packages, root))}


def keep_one_workspace() -> None:
    """Leave on the path only the workspace of the script or, failing that, of the working folder."""
    packages = os.path.dirname(__file__)

    def full(path: str) -> str:
        return os.path.join(os.path.realpath(os.path.join(packages, path)), "")

    workspaces = {full(root): set(map(full, folders)) for root, folders in read_workspaces(packages).items()}
    # A debugger's launcher has the script among its arguments.
    paths = [*filter(os.path.isfile, getattr(sys, "argv", [])), os.curdir]
    innermost_first = sorted(workspaces, key=len, reverse=True)
    enclosing = (
        root for path in paths for root in innermost_first if full(os.path.abspath(path)).startswith(root)
    )
    own = workspaces.get(next(enclosing, ""), set())
    others = {folder for folders in workspaces.values() for folder in folders} - own
    sys.path[:] = [entry for entry in sys.path if full(entry) not in others]
