"""A file with `part1` and `part2` that lies outside any workspace, under any name."""

import runpy
from types import SimpleNamespace


def adapt(file: str) -> SimpleNamespace:
    return SimpleNamespace(**runpy.run_path(file))
