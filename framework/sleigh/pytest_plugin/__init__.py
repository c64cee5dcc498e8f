"""Plain `pytest` in a workspace checks the examples and the accepted answers.

pytest loads this in every project, so outside a workspace it imports nothing and adds no hook.
"""

from pathlib import Path

import pytest


def pytest_configure(config: pytest.Config) -> None:
    for start in (config.invocation_params.dir, config.rootpath):
        if any(map(_mentions_sleigh, (start, *start.parents))):
            from sleigh.pytest_plugin.collecting import attach

            if attach(config, start):
                return


def _mentions_sleigh(folder: Path) -> bool:
    try:
        return b"tool.sleigh" in (folder / "pyproject.toml").read_bytes()
    except OSError:
        return False
