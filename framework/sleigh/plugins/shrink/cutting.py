"""Cutting an input down by its own shape, for as long as what is left still shows the fault.

Blocks go first, then lines, a grid's columns, separated items, nested brackets and characters. Every kind
of cut is tried in large pieces before any is tried in small ones, since most small cuts fail.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise, product
from typing import TypeVar

from sleigh.plugins.shrink.shape import SEPARATORS, WORD, Shape, has_walls

T = TypeVar("T")
Rows = list[str]
Fails = Callable[[T], bool]

_MOST_PIECES_BY_ROUND = (4, 16, 128, 2**30)
_SHORT = 32  # Up to this many pieces, a cut may start anywhere.
_SHORT_SIDE = 12
_OPENER = {")": "(", "]": "[", "}": "{"}


class Cutter:
    """`best` is the smallest failing input so far, so the search may be stopped at any moment."""

    def __init__(self, text: str, still_fails: Fails[str], whole: str | None = None) -> None:
        """If the text is a piece of a `whole` input, that shows the format better."""
        self.best = text
        self._still_fails = still_fails
        self._shape = Shape(whole or text)
        self._tried = {hash(text)}
        self._most_pieces = 0

    def run(self) -> None:
        block_cuts = [
            self._lines,
            self._columns,
            self._squares,
            self._items,
            self._brackets,
            self._characters,
            self._cells,
        ]
        for self._most_pieces in _MOST_PIECES_BY_ROUND:
            before = None
            while before != self.best:
                before = self.best
                self._thin(self.best.split("\n\n"), lambda blocks: self._try("\n\n".join(blocks)))
                for cut in block_cuts:
                    self._in_each_block(cut)

    def _try(self, text: str) -> bool:
        text = text.rstrip("\n")
        if not text or hash(text) in self._tried:
            return False
        self._tried.add(hash(text))
        if fails := self._still_fails(text):
            self.best = text
        return fails

    def _thin(self, pieces: Sequence[T], fails: Fails[list[T]], *, fewest: int = 1) -> None:
        """Drop runs of pieces, long ones first. Their lengths are powers of two, so that pairs stay pairs."""
        kept = list(pieces)
        size = 1 << max(len(kept) - fewest, 1).bit_length() - 1
        while size and len(kept) / size <= self._most_pieces:
            start = 0
            while start < len(kept):
                rest = kept[:start] + kept[start + size :]
                if len(rest) >= fewest and fails(rest):
                    kept = rest
                else:
                    start += 1 if len(kept) <= min(_SHORT, self._most_pieces / 4) else size
            size //= 2

    def _in_each_block(self, cut: Callable[[Rows, Fails[Rows]], None]) -> None:
        blocks = [block.split("\n") for block in self.best.split("\n\n")]
        self._in_each(blocks, cut, lambda blocks: self._try("\n\n".join(map("\n".join, blocks))))

    def _in_each(self, pieces: list[T], cut: Callable[[T, Fails[T]], None], fails: Fails[list[T]]) -> None:
        """Cut inside one piece after another, once there are few enough of them for this round."""
        pieces = list(pieces)

        def fails_with(index: int, piece: T) -> bool:
            if found := fails([*pieces[:index], piece, *pieces[index + 1 :]]):
                pieces[index] = piece
            return found

        for index in range(len(pieces) if len(pieces) <= self._most_pieces else 0):
            cut(pieces[index], partial(fails_with, index))

    def _lines(self, rows: Rows, fails: Fails[Rows]) -> None:
        if has_walls(rows):
            self._thin(rows[1:-1], lambda inner: fails([rows[0], *inner, rows[-1]]))
        else:
            self._thin(rows, fails)

    def _columns(self, rows: Rows, fails: Fails[Rows]) -> None:
        if self._shape.is_table(rows):
            self._lines(_transposed(rows), lambda columns: fails(_transposed(columns)))

    def _squares(self, rows: Rows, fails: Fails[Rows]) -> None:
        """Cut as many columns as rows, for a grid that must stay square. A maze keeps its outer wall."""
        if not (self._shape.is_grid(rows) and len(rows) == len(rows[0])):
            return
        edge = int(has_walls(rows))
        size = 1 << max(len(rows) - 2 * edge - 1, 1).bit_length() - 1
        while size and (len(rows) / size) ** 2 <= 4 * self._most_pieces:
            last = len(rows) - edge - size
            step = 1 if len(rows) <= _SHORT_SIDE else size
            starts = list(dict.fromkeys([edge, last, *range(edge, last, step)])) if last > edge else []
            crops = (_without(rows, y, x, size) for y, x in product(starts, starts))
            rows = next(filter(fails, crops), same := rows)
            size //= 2 if rows is same else 1

    def _items(self, rows: Rows, fails: Fails[Rows]) -> None:
        def cut(line: str, fails: Fails[str]) -> None:
            for separator in SEPARATORS:
                # The comma and the space of ", " go together.
                longer = (other for other in SEPARATORS if other != separator and separator in other)
                is_piece = any(
                    line.count(other) * other.count(separator) == line.count(separator) for other in longer
                )
                if separator in line and not is_piece and separator not in self._shape.fixed_separators:
                    line = self._thin_text(line.split(separator), separator, fails)

        if not self._shape.is_grid(rows):
            self._in_each(rows, cut, fails)

    def _brackets(self, rows: Rows, fails: Fails[Rows]) -> None:
        def cut(line: str, fails: Fails[str]) -> None:
            while len(line) <= self._most_pieces * 4 and (
                flatter := next(filter(fails, _unwrapped(line)), None)
            ):
                line = flatter

        if not self._shape.is_grid(rows):
            self._in_each(rows, cut, fails)

    def _characters(self, rows: Rows, fails: Fails[Rows]) -> None:
        def cut_word(word: str, fails: Fails[str]) -> None:
            if WORD.match(word):
                allows = partial(self._shape.allows, word)
                self._thin_text(word, "", lambda shorter: allows(shorter) and fails(shorter))

        def cut(line: str, fails: Fails[str]) -> None:
            if self._shape.is_noise:
                self._thin_text(line, "", fails)
            else:
                words = re.split(f"({WORD.pattern})", line)
                self._in_each(words, cut_word, lambda kept: fails("".join(kept)))

        if not self._shape.is_grid(rows):
            self._in_each(rows, cut, fails)

    def _cells(self, rows: Rows, fails: Fails[Rows]) -> None:
        """Clearing a map's cells saves no bytes, but frees rows to go and leaves the culprit in view."""
        if not self._shape.is_grid(rows) or not any("." in row for row in rows):
            return
        edge = int(has_walls(rows))
        inside = product(range(edge, len(rows) - edge), range(edge, len(rows[0]) - edge))
        marks = [(y, x) for y, x in inside if rows[y][x] != "."]

        def fails_with(kept: list[tuple[int, int]]) -> bool:
            grid = list(map(list, rows))
            for y, x in set(marks).difference(kept):
                grid[y][x] = "."
            return fails(list(map("".join, grid)))

        self._thin(marks, fails_with, fewest=0)

    def _thin_text(self, pieces: Sequence[str], separator: str, fails: Fails[str]) -> str:
        shortest = separator.join(pieces)

        def fails_with(kept: list[str]) -> bool:
            nonlocal shortest
            if found := bool(text := separator.join(kept)) and fails(text):
                shortest = text
            return found

        self._thin(pieces, fails_with)
        return shortest


def _without(rows: Rows, y: int, x: int, size: int) -> Rows:
    return [row[:x] + row[x + size :] for row in rows[:y] + rows[y + size :]]


def _transposed(rows: Rows) -> Rows:
    return list(map("".join, zip(*rows, strict=True)))


def _unwrapped(line: str) -> Iterator[str]:
    """Return the line with a pair of brackets replaced by one of the items inside it, outermost first."""
    open_groups: list[list[int]] = []  # Each holds the places of its opener and its commas.
    groups = []
    for place, char in enumerate(line):
        if char in _OPENER.values():
            open_groups.append([place])
        elif open_groups and char == ",":
            open_groups[-1].append(place)
        elif open_groups and _OPENER.get(char) == line[open_groups[-1][0]]:
            groups.append([*open_groups.pop(), place])
    for marks in sorted(groups):
        for before, after in pairwise(marks):
            yield line[: marks[0]] + line[before + 1 : after] + line[marks[-1] + 1 :]
