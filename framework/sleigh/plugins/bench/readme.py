"""The table of timings in a workspace's README, and its SVG chart, with a bar for each day."""

import platform
import re
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from sleigh import Puzzle, SleighError, Step
from sleigh.files import ReadmeSection, write_atomically
from sleigh.plugins.bench.timings import Timing
from sleigh.plugins.bench.view import COLUMNS, megabytes
from sleigh.terminal import duration, one_line

_CHART = "timings.svg"
_ROW = re.compile(r"^\| *([0-9]{4}) *\| *([0-9]{1,2}) *\|(.*?)\|" + r"([^|\n]*)\|" * 5, re.MULTILINE)
_TIME = re.compile(r"([0-9]+(?:\.[0-9]+)?) ([µum]?)s")
_UNIT_SECONDS = {"µ": 1e-6, "u": 1e-6, "m": 1e-3, "": 1}

_CHART_MARKER = "<!-- Drawn by aoc bench, which may replace it. -->"
_COLOURS = {Step.PARSE: "#9aa5b1", Step.PART1: "#2a7f62", Step.PART2: "#d9822b", Step.WHOLE: "#4a6fa5"}
_MARGIN = 20
_SLOT = 32
_BAR = 22
_TALLEST = 130
_PANEL = _TALLEST + 80
_WIDTH = 25 * _SLOT + 2 * _MARGIN

_Seconds = Mapping[Puzzle, Mapping[Step, float]]


class _Row(NamedTuple):
    seconds: dict[Step, float]
    memory: str


_Rows = dict[tuple[Puzzle, str], _Row]
"""The rows by puzzle and author."""


class Readme:
    def __init__(self, folder: Path) -> None:
        """Fail now, rather than after the timing, if the README or the chart cannot be updated."""
        self._section = ReadmeSection(folder, "bench")
        self.path = self._section.path
        self._chart = folder / _CHART
        if self._chart.exists() and _CHART_MARKER.encode() not in self._chart.read_bytes():
            raise SleighError(f"{self._chart} was not drawn by Sleigh. Move it to make way for the chart.")

    def update(self, timings: Sequence[Timing]) -> None:
        """Replace what was timed, and keep the other days and parts that the table has."""
        rows = _read_rows(self._section.read())
        for timing in timings:
            author = ":".join(filter(None, [timing.day.plugin, timing.day.variant]))  # Others read this.
            key = timing.day.puzzle, re.sub(r"([^\w\s-]|_)", r"\\\1", one_line(author))
            medians = {step: samples.median for step, samples in timing.steps.items()}
            attempted = {"parse", Step.WHOLE, *(f"part{result.part}" for result in timing.report.results)}
            old = rows[key].seconds if key in rows else {}
            kept = {step: seconds for step, seconds in old.items() if step not in attempted}
            rows[key] = _Row(dict(sorted((kept | medians).items())), megabytes(timing))
        rows = dict(sorted(rows.items()))
        bars = {puzzle: row.seconds for (puzzle, _), row in reversed(rows.items())}
        write_atomically(self._chart, _draw_chart(bars).encode())
        self._section.write([*_table(rows), "", f"![Time of each day]({_CHART})"])


def _read_rows(section: str) -> _Rows:
    """Parse the table, which is the only record of earlier timings that another machine has."""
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


def _draw_chart(seconds: _Seconds) -> str:
    years = sorted({puzzle.year for puzzle in seconds})
    slowest = max(sum(steps.values()) for steps in seconds.values()) or 1
    height = len(years) * _PANEL + _MARGIN
    shapes = [f'<rect width="{_WIDTH}" height="{height}" rx="6" fill="#fff"/>', *_legend(seconds)]
    for index, year in enumerate(years):
        days = {puzzle.day: steps for puzzle, steps in seconds.items() if puzzle.year == year}
        shapes += _panel(year, days, slowest, top=index * _PANEL + _MARGIN)
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" role="img" '
        f'viewBox="0 0 {_WIDTH} {height}" font-family="sans-serif" font-size="11" fill="#333">'
    )
    return "\n".join([opening, _CHART_MARKER, "<title>Median time of each day</title>", *shapes, "</svg>\n"])


def _legend(seconds: _Seconds) -> Iterator[str]:
    used = [(step.label, _COLOURS[step]) for step in Step if any(step in steps for steps in seconds.values())]
    for index, (label, colour) in enumerate(used):
        x = _WIDTH - _MARGIN - 70 * (len(used) - index)
        yield f'<rect x="{x}" y="{_MARGIN}" width="10" height="10" fill="{colour}"/>'
        yield _text(x + 14, _MARGIN + 9, label)


def _panel(year: int, days: Mapping[int, Mapping[Step, float]], slowest: float, top: int) -> Iterator[str]:
    unit, size = ("s", 1) if slowest >= 1 else ("ms", 1e-3)
    floor = top + _TALLEST + 40
    total = sum(sum(steps.values()) for steps in days.values())
    yield _text(_MARGIN, top + 10, f"{year}: {duration(total)} in all; bars in {unit}", 'font-size="14"')
    yield f'<path d="M{_MARGIN} {floor + 0.5}H{_WIDTH - _MARGIN}" stroke="#bbb"/>'
    for day, steps in days.items():
        middle, y = _MARGIN + (day - 0.5) * _SLOT, float(floor)
        for step, seconds in steps.items():
            y -= (tall := seconds / slowest * _TALLEST)
            box = f'x="{middle - _BAR / 2:g}" y="{y:.1f}" width="{_BAR}" height="{tall:.1f}"'
            yield f'<rect {box} fill="{_COLOURS[step]}"/>'
        value = sum(steps.values()) / size
        yield _text(middle, y - 4, f"{value:.{0 if value >= 10 else 1}f}", 'text-anchor="middle" fill="#777"')
        yield _text(middle, floor + 15, str(day), 'text-anchor="middle"')


def _text(x: float, y: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x:g}" y="{y:.1f}" {attributes}>{escape(words)}</text>'
