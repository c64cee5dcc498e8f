"""The table and chart in a workspace's README. Nothing outside the marked section is touched."""

import platform
import re
from collections.abc import Sequence
from pathlib import Path

from sleigh.core.errors import SleighError
from sleigh.core.storage import write_atomically
from sleigh.core.text import read_text, rewrite_text, with_line_ends_of
from sleigh.timing.chart import SIGNATURE, draw_chart
from sleigh.timing.measuring import WHOLE, Timing
from sleigh.timing.view import STEPS, megabytes
from sleigh.ui.terminal import duration, one_line

_START, _END = "<!-- sleigh:bench -->", "<!-- /sleigh:bench -->"
_CHART = "timings.svg"
_FENCED_OR_MARK = re.compile(
    rf"^ {{0,3}}(```+|~~~+)(?s:.*?)^ {{0,3}}\1|^[ \t]*(?P<mark>{_START}|{_END})[ \t]*(?=\r?$)", re.MULTILINE
)


class Readme:
    def __init__(self, folder: Path) -> None:
        """Fail now, rather than after the timing, if it cannot be updated."""
        found = (path for path in sorted(folder.iterdir()) if path.name.lower() == "readme.md")
        self.path = next(found, folder / "README.md")
        self._chart = folder / _CHART
        if self._chart.exists() and SIGNATURE.encode() not in self._chart.read_bytes():
            raise SleighError(f"{self._chart} was not drawn by Sleigh. Move it to make way for the chart.")
        self._around_section()

    def update(self, timings: Sequence[Timing]) -> None:
        before, after = self._around_section()
        section = "\n".join([_START, "", *_table(timings), "", f"![Time of each day]({_CHART})", "", _END])
        medians = {t.day.puzzle: {step: samples.median for step, samples in t.steps.items()} for t in timings}
        write_atomically(self._chart, draw_chart(medians).encode())
        rewrite_text(self.path, before + with_line_ends_of(before + after, section) + after)

    def _around_section(self) -> tuple[str, str]:
        text = read_text(self.path) if self.path.exists() else ""
        marks = [found for found in _FENCED_OR_MARK.finditer(text) if found["mark"]]
        if not marks:
            newline = with_line_ends_of(text, "\n")
            return text + newline * (0 if not text else 1 if text.endswith("\n") else 2), newline
        if [found["mark"] for found in marks] != [_START, _END]:
            raise SleighError(f"{self.path} needs one line {_START} and, below it, one line {_END}.")
        return text[: marks[0].start("mark")], text[marks[1].end("mark") :]


def _table(timings: Sequence[Timing]) -> list[str]:
    rows = [
        ["Year", "Day", "By", "Parse", "Part 1", "Part 2", "Total", "Memory"],
        ["--:", "--:", "---", *["--:"] * 5],
    ]
    for timing in timings:
        times = [duration(timing.steps[step].median) if step in timing.steps else "" for step in STEPS]
        times[0] = "whole run" if WHOLE in timing.steps else times[0]
        author = re.sub(r"([^\w\s-]|_)", r"\\\1", one_line(timing.day.author))
        rows.append([*map(str, timing.day.puzzle), author, *times, duration(timing.total), megabytes(timing)])
    total = duration(sum(timing.total for timing in timings))
    note = f"{total} in all. Medians from `aoc bench`, on {platform.system()} {platform.machine()}."
    return [*(f"| {' | '.join(row)} |" for row in rows), "", note]
