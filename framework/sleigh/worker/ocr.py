"""Reading the block letters that some puzzles draw, in the 6-row and the 10-row font."""
# ruff: noqa: E501

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Set
from typing import Any

Point = tuple[int, int]

_FONTS = {
    "ABCEFGHIJKLOPRSUYZ": """
        .##. ###. .##. #### #### .##. #..# ### ..## #..# #... .##. ###. ###. .### #..# #...# ####
        #..# #..# #..# #... #... #..# #..# .#. ...# #.#. #... #..# #..# #..# #... #..# #...# ...#
        #..# ###. #... ###. ###. #... #### .#. ...# ##.. #... #..# #..# #..# #... #..# .#.#. ..#.
        #### #..# #... #... #... #.## #..# .#. ...# #.#. #... #..# ###. ###. .##. #..# ..#.. .#..
        #..# #..# #..# #... #... #..# #..# .#. #..# #.#. #... #..# #... #.#. ...# #..# ..#.. #...
        #..# ###. .##. #### #... .### #..# ### .##. #..# #### .##. #... #..# ###. .##. ..#.. ####
    """,
    "ABCEFGHJKLNPRXZ": """
        ..##.. #####. .####. ###### ###### .####. #....# ...### #....# #..... #....# #####. #####. #....# ######
        .#..#. #....# #....# #..... #..... #....# #....# ....#. #...#. #..... ##...# #....# #....# #....# .....#
        #....# #....# #..... #..... #..... #..... #....# ....#. #..#.. #..... ##...# #....# #....# .#..#. .....#
        #....# #....# #..... #..... #..... #..... #....# ....#. #.#... #..... #.#..# #....# #....# .#..#. ....#.
        #....# #####. #..... #####. #####. #..... ###### ....#. ##.... #..... #.#..# #####. #####. ..##.. ...#..
        ###### #....# #..... #..... #..... #..### #....# ....#. ##.... #..... #..#.# #..... #..#.. ..##.. ..#...
        #....# #....# #..... #..... #..... #....# #....# ....#. #.#... #..... #..#.# #..... #...#. .#..#. .#....
        #....# #....# #..... #..... #..... #....# #....# #...#. #..#.. #..... #...## #..... #...#. .#..#. #.....
        #....# #....# #....# #..... #..... #...## #....# #...#. #...#. #..... #...## #..... #....# #....# #.....
        #....# #####. .####. ###### #..... .###.# #....# .###.. #....# ###### #....# #..... #....# #....# ######
    """,
}
_DARK = frozenset(" .0_-·░⬛\N{NO-BREAK SPACE}")
_MOST_PIXELS = 50_000  # The largest real picture has under 1,000.


def _columns(rows: Iterable[str]) -> tuple[str, ...]:
    return tuple(map("".join, zip(*rows)))


_GLYPHS = {
    _columns(glyph): letter
    for alphabet, sheet in _FONTS.items()
    for letter, glyph in zip(alphabet, zip(*map(str.split, sheet.strip().splitlines())))
}


def read(picture: str) -> str | None:
    """Return the letters in a picture made by `draw`, or None unless every lit pixel is part of a letter."""
    columns = _columns(picture.split("\n"))
    # Many people draw each pixel twice, to make it square.
    return _read_columns(columns) or (_read_columns(columns[::2]) if columns[::2] == columns[1::2] else None)


def read_letters(text: str) -> str | None:
    """Return the block letters that these lines draw, or None if they draw anything else."""
    return read(draw(text) or "")


def _read_columns(columns: tuple[str, ...]) -> str | None:
    word = ""
    start = 0
    while start < len(columns):
        if "#" not in columns[start]:
            start += 1
            continue
        # Letters are matched by shape and not split at gaps, since a Y touches the letter after it.
        glyph = next((glyph for glyph in _GLYPHS if columns[start : start + len(glyph)] == glyph), None)
        if glyph is None:
            return None
        word += _GLYPHS[glyph]
        start += len(glyph)
    return word


def draw(value: Any) -> str | None:
    """Return text, rows or points as lines of `#` and `.`, or None if `value` is no kind of picture."""
    try:
        points = _lit_points(value)
    except (TypeError, ValueError, OverflowError):
        return None
    if not points:
        return None
    # Points may be (x, y) or (row, column), and y may grow upwards.
    orientations = [points, {(y, x) for x, y in points}, {(x, -y) for x, y in points}]
    pictures = [picture for picture in map(_render, orientations) if picture]
    return next(filter(read, pictures), pictures[0] if pictures else None)


def _render(points: set[Point]) -> str | None:
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*points))
    if (xs.stop - xs.start) * (ys.stop - ys.start) > _MOST_PIXELS:
        return None
    return "\n".join("".join("#" if (x, y) in points else "." for x in xs) for y in ys)


def _lit_points(value: Any) -> set[Point]:
    if not isinstance(value, Collection) or len(value) > _MOST_PIXELS:
        return set()
    if isinstance(value, Mapping):
        return {point_of(point) for point, pixel in value.items() if _is_lit(pixel)}
    if isinstance(value, Set):
        return set(map(point_of, value))
    rows = value.splitlines() if isinstance(value, str) else value
    if all(not isinstance(row, str) and (isinstance(row, complex) or len(row) == 2) for row in rows):
        return set(map(point_of, rows))
    is_too_short = len(rows) < min(len(glyph[0]) for glyph in _GLYPHS) and not isinstance(value, str)
    if is_too_short or sum(map(len, rows)) > _MOST_PIXELS:
        return set()
    return {(x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if _is_lit(pixel)}


def point_of(point: Any) -> Point:
    """Return a complex number or a pair as `(x, y)`. Raise ValueError unless both are whole numbers."""
    x, y = (point.real, point.imag) if isinstance(point, complex) else point
    if (int(x), int(y)) != (x, y):
        raise ValueError(point)
    return int(x), int(y)


def _is_lit(pixel: object) -> bool:
    return not _DARK.issuperset(pixel) if isinstance(pixel, str) else bool(pixel)
