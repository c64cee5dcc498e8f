"""An SVG bar chart of timings: a panel for each year, a bar for each day, all to one scale."""

from collections.abc import Iterator, Mapping
from html import escape

from sleigh import Puzzle, Step
from sleigh.terminal import duration

SIGNATURE = "<!-- Drawn by aoc bench, which may replace it. -->"
_COLOURS = {Step.PARSE: "#9aa5b1", Step.PART1: "#2a7f62", Step.PART2: "#d9822b", Step.WHOLE: "#4a6fa5"}
_MARGIN = 20
_SLOT = 32
_BAR = 22
_TALLEST = 130
_PANEL = _TALLEST + 80
_WIDTH = 25 * _SLOT + 2 * _MARGIN

Seconds = Mapping[Puzzle, Mapping[Step, float]]
"""The keys are puzzles, and then steps."""


def draw_chart(seconds: Seconds) -> str:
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
    return "\n".join([opening, SIGNATURE, "<title>Median time of each day</title>", *shapes, "</svg>\n"])


def _legend(seconds: Seconds) -> Iterator[str]:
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
