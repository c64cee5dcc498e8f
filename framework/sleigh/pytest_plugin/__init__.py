"""A pytest plugin that checks the examples and the accepted answers of every workspace that pytest visits.

pytest loads the plugin in every project, so outside a workspace it imports nothing more.
"""

import re
from pathlib import Path

import pytest

_TEST_NAME = re.compile(r"(\d{4}/\d\d) part \d (.*)")
_ROOTS = pytest.StashKey[dict[Path, Path | None]]()


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    root = _root_of(file_path.parent, parent.config.stash.setdefault(_ROOTS, {}))
    if root is None:
        return None
    from sleigh.pytest_plugin.collecting import collect_days

    return collect_days(root, file_path, parent)


def pytest_terminal_summary(terminalreporter: "pytest.TerminalReporter") -> None:
    """List the days that ran on no real input. Without a cache, as in CI, they would pass unnoticed."""
    statuses: dict[str, set[str]] = {}
    for status in ("passed", "failed", "skipped"):
        for report in terminalreporter.stats.get(status, []):
            if name := _TEST_NAME.fullmatch(report.head_line or ""):
                is_example = status == "passed" and name[2] != "accepted answer"
                statuses.setdefault(name[1], set()).add("example" if is_example else status)
    for title, ran in (("Checked on examples only", {"example"}), ("Nothing ran of", set())):
        if puzzles := sorted(puzzle for puzzle, found in statuses.items() if found - {"skipped"} == ran):
            terminalreporter.line(f"{title}: {', '.join(puzzles)}", yellow=True)


def _root_of(folder: Path, known: dict[Path, Path | None]) -> Path | None:
    if folder not in known:
        if _mentions_sleigh(folder):
            known[folder] = folder
        else:
            known[folder] = None if folder.parent == folder else _root_of(folder.parent, known)
    return known[folder]


def _mentions_sleigh(folder: Path) -> bool:
    try:  # Dropping zero bytes makes this work for UTF-16 too.
        return b"tool.sleigh" in (folder / "pyproject.toml").read_bytes().replace(b"\0", b"")
    except OSError:
        return False
