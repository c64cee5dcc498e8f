"""Turning whatever grid a day's `frames` yields into rows of characters. This runs in the worker."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Set
from typing import Any

from sleigh.adapting import Refusal, point_of

_LONGEST_SIDE = 1000
_frames: Iterator[Any] = iter(())


def start(day: Any, text: str, parse_params: Any, params: Any) -> tuple[dict[str, str], float]:
    """Call `frames`, and return the day's `PALETTE` and `FPS`. Without a `parse`, `parse_params` is None."""
    global _frames
    _frames = iter(day.frames(text if parse_params is None else day.parse(text, **parse_params), **params))
    palette = {str(cell): str(colour) for cell, colour in getattr(day, "PALETTE", {}).items()}
    return palette, max(0.0, float(getattr(day, "FPS", 0)))


def take(day: Any) -> list[str] | None:
    return next(map(_rows_of, _frames), None)


def skip(day: Any) -> bool:
    return any(True for _ in _frames)


def _rows_of(frame: Any) -> list[str]:
    try:
        if isinstance(frame, str):
            frame = frame.rstrip("\n").split("\n")
        elif isinstance(frame, (Mapping, Set)):
            frame = _plotted(frame if isinstance(frame, Mapping) else dict.fromkeys(frame, "#"))
        _require_fit(len(frame), *map(len, frame))
        grid = frame.tolist() if hasattr(frame, "tolist") else frame
        numbers = [cell for row in grid if not isinstance(row, str) for cell in row if _is_number(cell)]
        are_digits = all(number in range(10) for number in numbers)
        scale = (0, 9) if are_digits else (min(0, *numbers), max(numbers))
        rows = [
            row if isinstance(row, str) else "".join(_character(cell, *scale) for cell in row) for row in grid
        ]
    except (TypeError, ValueError, OverflowError):
        raise Refusal(
            f"frames must yield text, rows or points, and this {type(frame).__name__} is none"
        ) from None
    width = max([1, *map(len, rows)])
    return [str(row.ljust(width)) for row in rows] or [" "]


def _plotted(cells: Mapping[Any, Any]) -> list[list[Any]]:
    points = {point_of(point): cell for point, cell in cells.items()}
    xs, ys = (_span(min(axis), max(axis)) for axis in zip(*points or [(0, 0)]))
    _require_fit(len(xs), len(ys))
    return [[points.get((x, y), ".") for x in xs] for y in ys]


def _span(low: int, high: int) -> range:
    """Plot from the origin if it is near, so that the picture does not jump from frame to frame."""
    return range(0 if low >= 0 and high < _LONGEST_SIDE else low, high + 1)


def _require_fit(*sides: int) -> None:
    if max(sides) > _LONGEST_SIDE:
        raise Refusal(f"a frame may be {_LONGEST_SIDE} cells a side, and this one has {max(sides)}")


def _is_number(cell: object) -> bool:
    return hasattr(cell, "__float__") and not type(cell).__name__.startswith("bool")


def _character(cell: Any, low: float, high: float) -> str:
    if isinstance(cell, str):
        return cell[:1] or " "
    if not _is_number(cell):
        return "#" if cell else "."
    return str(round(9 * (cell - low) / (high - low or 1)))
