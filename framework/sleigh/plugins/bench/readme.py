"""The table and chart in a workspace's README. Nothing outside the marked section is touched."""

import platform
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from sleigh import Puzzle, SleighError, Step
from sleigh.files import read_text, rewrite_text, with_line_ends_of, write_atomically
from sleigh.plugins.bench.chart import SIGNATURE, draw_chart
from sleigh.plugins.bench.measuring import Timing
from sleigh.plugins.bench.view import COLUMNS, megabytes
from sleigh.terminal import duration, one_line

_START, _END = "<!-- sleigh:bench -->", "<!-- /sleigh:bench -->"
_CHART = "timings.svg"
_FENCED_OR_MARK = re.compile(
    rf"^ {{0,3}}(```+|~~~+)(?s:.*?)^ {{0,3}}\1|^[ \t]*(?P<mark>{_START}|{_END})[ \t]*(?=\r?$)", re.MULTILINE
)
_ROW = re.compile(r"^\| *([0-9]{4}) *\| *([0-9]{1,2}) *\|(.*?)\|" + r"([^|\n]*)\|" * 5, re.MULTILINE)
_TIME = re.compile(r"([0-9]+(?:\.[0-9]+)?) ([µum]?)s")
_UNIT_SECONDS = {"µ": 1e-6, "u": 1e-6, "m": 1e-3, "": 1}


class _Row(NamedTuple):
    seconds: dict[Step, float]
    memory: str


_Rows = dict[tuple[Puzzle, str], _Row]
"""These are the rows by puzzle and author."""


class Readme:
    def __init__(self, folder: Path) -> None:
        """Fail now, rather than after the timing, if it cannot be updated."""
        found = (path for path in sorted(folder.iterdir()) if path.name.lower() == "readme.md")
        self.path = next(found, folder / "README.md")
        self._chart = folder / _CHART
        if self._chart.exists() and SIGNATURE.encode() not in self._chart.read_bytes():
            raise SleighError(f"{self._chart} was not drawn by Sleigh. Move it to make way for the chart.")
        self._split()

    def update(self, timings: Sequence[Timing]) -> None:
        """Replace what was timed, and keep the other days and parts that the table has."""
        before, old_section, after = self._split()
        rows = _read_rows(old_section)
        for timing in timings:
            key = timing.day.puzzle, re.sub(r"([^\w\s-]|_)", r"\\\1", one_line(timing.day.author))
            medians = {step: samples.median for step, samples in timing.steps.items()}
            attempted = {"parse", Step.WHOLE, *(f"part{result.part}" for result in timing.report.results)}
            old = rows[key].seconds if key in rows else {}
            kept = {step: seconds for step, seconds in old.items() if step not in attempted}
            rows[key] = _Row(dict(sorted((kept | medians).items())), megabytes(timing))
        rows = dict(sorted(rows.items()))
        section = "\n".join([_START, "", *_table(rows), "", f"![Time of each day]({_CHART})", "", _END])
        bars = {puzzle: row.seconds for (puzzle, _), row in reversed(rows.items())}
        write_atomically(self._chart, draw_chart(bars).encode())
        rewrite_text(self.path, before + with_line_ends_of(before + after, section) + after)

    def _split(self) -> tuple[str, str, str]:
        """Return the text before the section, the section and the text after it."""
        text = read_text(self.path) if self.path.exists() else ""
        marks = [found for found in _FENCED_OR_MARK.finditer(text) if found["mark"]]
        if not marks:
            newline = with_line_ends_of(text, "\n")
            return text + newline * (0 if not text else 1 if text.endswith("\n") else 2), "", newline
        if [found["mark"] for found in marks] != [_START, _END]:
            raise SleighError(f"{self.path} needs one line {_START} and, below it, one line {_END}.")
        start, end = marks[0].start("mark"), marks[1].end("mark")
        return text[:start], text[start:end], text[end:]


def _read_rows(section: str) -> _Rows:
    """The table itself is the record, so that it lasts on another machine too."""
    rows: _Rows = {}
    for year, day, author, *cells, total, memory in _ROW.findall(section):
        times = (
            {Step.WHOLE: total} if Step.WHOLE.label in cells[0] else dict(zip(COLUMNS, cells, strict=True))
        )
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
