"""The table and chart in a workspace's README."""

import platform
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from sleigh import Puzzle, SleighError, Step
from sleigh.files import ReadmeSection, write_atomically
from sleigh.plugins.bench.chart import SIGNATURE, draw_chart
from sleigh.plugins.bench.measuring import Timing
from sleigh.plugins.bench.view import COLUMNS, megabytes
from sleigh.terminal import duration, one_line

_CHART = "timings.svg"
_ROW = re.compile(r"^\| *([0-9]{4}) *\| *([0-9]{1,2}) *\|(.*?)\|" + r"([^|\n]*)\|" * 5, re.MULTILINE)
_TIME = re.compile(r"([0-9]+(?:\.[0-9]+)?) ([µum]?)s")
_UNIT_SECONDS = {"µ": 1e-6, "u": 1e-6, "m": 1e-3, "": 1}


class _Row(NamedTuple):
    seconds: dict[Step, float]
    memory: str


_Rows = dict[tuple[Puzzle, str], _Row]
"""The rows by puzzle and author."""


class Readme:
    def __init__(self, folder: Path) -> None:
        """Fail now, rather than after the timing, if it cannot be updated."""
        self._section = ReadmeSection(folder, "bench")
        self.path = self._section.path
        self._chart = folder / _CHART
        if self._chart.exists() and SIGNATURE.encode() not in self._chart.read_bytes():
            raise SleighError(f"{self._chart} was not drawn by Sleigh. Move it to make way for the chart.")

    def update(self, timings: Sequence[Timing]) -> None:
        """Replace what was timed, and keep the other days and parts that the table has."""
        rows = _read_rows(self._section.read())
        for timing in timings:
            key = timing.day.puzzle, re.sub(r"([^\w\s-]|_)", r"\\\1", one_line(timing.day.author))
            medians = {step: samples.median for step, samples in timing.steps.items()}
            attempted = {"parse", Step.WHOLE, *(f"part{result.part}" for result in timing.report.results)}
            old = rows[key].seconds if key in rows else {}
            kept = {step: seconds for step, seconds in old.items() if step not in attempted}
            rows[key] = _Row(dict(sorted((kept | medians).items())), megabytes(timing))
        rows = dict(sorted(rows.items()))
        bars = {puzzle: row.seconds for (puzzle, _), row in reversed(rows.items())}
        write_atomically(self._chart, draw_chart(bars).encode())
        self._section.write([*_table(rows), "", f"![Time of each day]({_CHART})"])


def _read_rows(section: str) -> _Rows:
    """The table itself is the record, so that it lasts on another machine too."""
    rows: _Rows = {}
    for year, day, author, *cells, total, memory in _ROW.findall(section):
        is_whole = Step.WHOLE.label in cells[0]
        times = {Step.WHOLE: total} if is_whole else dict(zip(COLUMNS, cells, strict=True))
        found = {step: _TIME.search(cell) for step, cell in times.items()}
        seconds = {step: float(time[1]) * _UNIT_SECONDS[time[2]] for step, time in found.items() if time}
        rows[Puzzle(int(year), int(day)), author.strip()] = _Row(seconds, memory.strip())
    return rows


def _table(rows: _Rows) -> list[str]:
    lines = [
        ["Year", "Day", "By", "Parse", "Part 1", "Part 2", "Total", "Memory"],
        ["--:", "--:", "---", *["--:"] * 5],
    ]
    for (puzzle, author), (seconds, memory) in rows.items():
        times = [duration(seconds.get(step)) for step in COLUMNS]
        times[0] = Step.WHOLE.label if Step.WHOLE in seconds else times[0]
        lines.append([*map(str, puzzle), author, *times, duration(sum(seconds.values())), memory])
    total = duration(sum(sum(row.seconds.values()) for row in rows.values()))
    note = f"{total} in all. Medians from `aoc bench`, last run on {platform.system()} {platform.machine()}."
    return [*(f"| {' | '.join(line)} |" for line in lines), "", note]
