"""Making smaller inputs in the format of the whole input, by cutting it down or by taking random pieces.

Blocks are cut first, then lines, a grid's columns, separated items, nested brackets and characters. Every
kind of cut is tried in large pieces before any is tried in small ones, since most small cuts fail.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise, product
from random import Random
from typing import TypeVar

T = TypeVar("T")
Rows = list[str]
Fails = Callable[[T], bool]

MOST_SECTIONS = 4  # An input with more blocks is a list of records.
_MOST_PIECES_BY_ROUND = (4, 16, 128, 2**30)
_SHORT = 32  # Up to this many pieces, a cut may start anywhere.
_SHORT_SIDE = 12
_MOST_UNIQUE_CELLS = 2
_LONGEST_FIELD = 24
_FEWEST_RECORDS = 3
_MOST_FIELDS = 6

_SEPARATORS = (" -> ", "; ", ";", " | ", "|", ", ", ",", "\t", " ")
_OPENER = {")": "(", "]": "[", "}": "{"}
_WORD = re.compile(r"[^\s,;|:=]+")
_LETTERS = re.compile(r"[A-Za-z]+")
_LEADING_ZERO = re.compile(r"(?<![0-9])0[0-9]")


class Cutter:
    """`best` is the smallest failing input so far, so the search may be stopped at any moment."""

    def __init__(self, text: str, still_fails: Fails[str], whole: str | None = None) -> None:
        """`whole` is the input that `text` is a piece of, if any. It shows the format better."""
        self.best = text
        self._still_fails = still_fails
        self.whole = whole or text
        self._format = _Format(self.whole)
        self._tried = {hash(text)}
        self._most_pieces = 0

    def run(self) -> None:
        block_cuts: list[Callable[[Rows, Fails[Rows]], None]] = [
            self._lines,
            self._columns,
            self._squares,
            partial(self._in_each_line, self._items),
            partial(self._in_each_line, self._brackets),
            partial(self._in_each_line, self._characters),
            self._cells,
        ]
        for most_pieces in _MOST_PIECES_BY_ROUND:
            self._most_pieces = most_pieces
            before = None
            while before != self.best:
                before = self.best
                self._drop_runs(self.best.split("\n\n"), lambda blocks: self._try("\n\n".join(blocks)))
                for cut in block_cuts:
                    self._in_each(split_blocks(self.best), cut, lambda blocks: self._try(_join(blocks)))

    def _try(self, text: str) -> bool:
        text = text.rstrip("\n")
        if not text or hash(text) in self._tried:
            return False
        self._tried.add(hash(text))
        if fails := self._still_fails(text):
            self.best = text
        return fails

    def _drop_runs(self, pieces: Sequence[T], fails: Fails[list[T]], *, fewest: int = 1) -> None:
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

    def _in_each_line(self, cut: Callable[[str, Fails[str]], None], rows: Rows, fails: Fails[Rows]) -> None:
        if not self._format.is_grid(rows):
            self._in_each(rows, cut, fails)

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
        if _has_walls(rows):
            self._drop_runs(rows[1:-1], lambda inner: fails([rows[0], *inner, rows[-1]]))
        else:
            self._drop_runs(rows, fails)

    def _columns(self, rows: Rows, fails: Fails[Rows]) -> None:
        if self._format.is_table(rows):
            self._lines(_transposed(rows), lambda columns: fails(_transposed(columns)))

    def _squares(self, rows: Rows, fails: Fails[Rows]) -> None:
        """Cut as many columns as rows, for a grid that must stay square. A maze keeps its outer wall."""
        if not (self._format.is_grid(rows) and len(rows) == len(rows[0])):
            return
        edge = int(_has_walls(rows))
        size = 1 << max(len(rows) - 2 * edge - 1, 1).bit_length() - 1
        while size and (len(rows) / size) ** 2 <= 4 * self._most_pieces:
            last = len(rows) - edge - size
            step = 1 if len(rows) <= _SHORT_SIDE else size
            starts = list(dict.fromkeys([edge, last, *range(edge, last, step)])) if last > edge else []
            crops = (_without(rows, y, x, size) for y, x in product(starts, starts))
            if cropped := next(filter(fails, crops), None):
                rows = cropped
            else:
                size //= 2

    def _items(self, line: str, fails: Fails[str]) -> None:
        for separator in _SEPARATORS:
            # The comma and the space of ", " go together.
            longer = (other for other in _SEPARATORS if other != separator and separator in other)
            is_piece = any(
                line.count(other) * other.count(separator) == line.count(separator) for other in longer
            )
            if separator in line and not is_piece and separator not in self._format.fixed_separators:
                line = self._shorten(line.split(separator), separator, fails)

    def _brackets(self, line: str, fails: Fails[str]) -> None:
        while len(line) <= self._most_pieces * 4 and (flatter := next(filter(fails, _unwrapped(line)), None)):
            line = flatter

    def _characters(self, line: str, fails: Fails[str]) -> None:
        if self._format.is_noise:
            self._shorten(line, "", fails)
        else:
            words = re.split(f"({_WORD.pattern})", line)
            self._in_each(words, self._word, lambda kept: fails("".join(kept)))

    def _word(self, word: str, fails: Fails[str]) -> None:
        if _WORD.match(word):
            self._shorten(word, "", lambda shorter: self._format.allows(word, shorter) and fails(shorter))

    def _cells(self, rows: Rows, fails: Fails[Rows]) -> None:
        """Blank a map's cells. That saves no bytes, but lets more rows be cut and shows the culprit."""
        if not self._format.is_grid(rows) or not any("." in row for row in rows):
            return
        edge = int(_has_walls(rows))
        inside = product(range(edge, len(rows) - edge), range(edge, len(rows[0]) - edge))
        filled = [(y, x) for y, x in inside if rows[y][x] != "."]

        def fails_with(kept: list[tuple[int, int]]) -> bool:
            grid = list(map(list, rows))
            for y, x in set(filled).difference(kept):
                grid[y][x] = "."
            return fails(list(map("".join, grid)))

        self._drop_runs(filled, fails_with, fewest=0)

    def _shorten(self, pieces: Sequence[str], separator: str, fails: Fails[str]) -> str:
        shortest = separator.join(pieces)

        def fails_with(kept: list[str]) -> bool:
            nonlocal shortest
            if found := bool(text := separator.join(kept)) and fails(text):
                shortest = text
            return found

        self._drop_runs(pieces, fails_with)
        return shortest


def _without(rows: Rows, y: int, x: int, size: int) -> Rows:
    return [row[:x] + row[x + size :] for row in rows[:y] + rows[y + size :]]


def _transposed(rows: Rows) -> Rows:
    return list(map("".join, zip(*rows, strict=True)))


def _unwrapped(line: str) -> Iterator[str]:
    """Yield the line with a pair of brackets replaced by one of the items inside it, outermost first."""
    open_groups: list[list[int]] = []  # Each holds the indexes of its opening bracket and its commas.
    groups = []
    for index, char in enumerate(line):
        if char in _OPENER.values():
            open_groups.append([index])
        elif open_groups and char == ",":
            open_groups[-1].append(index)
        elif open_groups and _OPENER.get(char) == line[open_groups[-1][0]]:
            groups.append([*open_groups.pop(), index])
    for delimiters in sorted(groups):
        for before, after in pairwise(delimiters):
            yield line[: delimiters[0]] + line[before + 1 : after] + line[delimiters[-1] + 1 :]


class RandomPieces:
    def __init__(self, whole: str) -> None:
        self._format = _Format(whole)
        self._blocks = split_blocks(whole)

    def take(self, random: Random, size: int) -> str:
        """Keep about `size` of whatever the input has many of. A header or a short section may stay whole."""
        blocks = self._blocks
        if len(blocks) > MOST_SECTIONS:
            first = self._sample(blocks[0], random, 8 * size)
            header = [first] if len(blocks[0]) != len(blocks[-1]) else []
            return _join(header + _some(blocks[len(header) :], random, size))
        spared = random.randrange(2 * len(blocks)) if len(blocks) > 1 else None
        pieces = (b if at == spared else self._sample(b, random, size) for at, b in enumerate(blocks))
        return _join(pieces)

    def _sample(self, rows: list[str], random: Random, size: int) -> list[str]:
        if len(rows) > 2 and self._format.is_grid(rows) and len(rows) < 3 * len(rows[0]) < 9 * len(rows):
            return _crop(rows, random, size + 1)
        if len(rows) > 1 and not self._format.is_noise:
            return _some(rows, random, size)
        line = random.choice(rows)
        separators = () if self._format.is_noise else _SEPARATORS
        separator = next((each for each in separators if line.count(each) > 2), "")
        items = line.split(separator) if separator else line
        return [separator.join(_some(items, random, size * (10 if self._format.is_noise else 1)))]


def _some(items: Sequence[T], random: Random, count: int) -> list[T]:
    """Take a run from the start, a run from anywhere, or scattered items. Their order stays."""
    count = min(count, len(items))
    start = random.choice([0, random.randrange(len(items) - count + 1), None, None])
    if start is not None:
        return list(items[start : start + count])
    return [items[index] for index in sorted(random.sample(range(len(items)), count))]


def _crop(rows: list[str], random: Random, side: int) -> list[str]:
    """Take a random square, and give it the map's outer wall and unique cells, such as a start and an end."""
    edge = int(_has_walls(rows))
    inner = [row[edge : len(row) - edge] for row in rows[edge : len(rows) - edge]]
    side = min(side, len(inner), len(inner[0]))
    top, left = random.randrange(len(inner) - side + 1), random.randrange(len(inner[0]) - side + 1)
    cells = [cell for row in inner[top : top + side] for cell in row[left : left + side]]
    everything = "".join(inner)
    unique = [cell for cell in sorted(set(everything)) if everything.count(cell) == 1 and cell not in cells]
    if len(unique) <= _MOST_UNIQUE_CELLS:
        for cell, index in zip(unique, random.sample(range(len(cells)), len(unique)), strict=True):
            cells[index] = cell
    wall = ["#" * (side + 2)] * edge
    middle = ("#" * edge + "".join(cells[at : at + side]) + "#" * edge for at in range(0, len(cells), side))
    return [*wall, *middle, *wall]


class _Format:
    def __init__(self, text: str) -> None:
        lines = [line for line in text.split("\n") if line]
        self.fixed_separators = [each for each in (*_SEPARATORS, "-") if _is_fixed(each, lines)]
        """These separate the few fields of a record, as opposed to the items of a list."""
        seen = Counter(word for line in lines for word in set(_LETTERS.findall(line)))
        self.keywords = {
            word for word, times in seen.items() if times >= max(_FEWEST_RECORDS, len(lines) / 10)
        }
        self.has_names = len(lines) > 1 and not self.is_grid(lines) and bool(self.fixed_separators)
        self._pads_with_zeros = _LEADING_ZERO.search(text) is not None
        self.is_noise = max(map(len, lines), default=0) > 200 and len(set(text)) > 30
        """Long lines of all kinds of characters have no format to keep."""

    def is_table(self, rows: list[str]) -> bool:
        """Whether the columns line up, so that one can be cut from every row."""
        is_record = any(separator in rows[0] for separator in self.fixed_separators)
        return len(rows) > 1 and len(set(map(len, rows))) == 1 and not is_record

    def is_grid(self, rows: list[str]) -> bool:
        """Whether this is a table of single characters, which cutting one character would leave ragged."""
        return self.is_table(rows) and not any(" " in row or "," in row for row in rows)

    def allows(self, word: str, shorter: str) -> bool:
        """A keyword stays whole, and a number gains no leading zero."""
        if len(word) <= _LONGEST_FIELD and self._keywords_in(word) != self._keywords_in(shorter):
            return False
        return self._pads_with_zeros or not _LEADING_ZERO.search(shorter)

    def _keywords_in(self, word: str) -> set[str]:
        return self.keywords.intersection(_LETTERS.findall(word))


def _is_fixed(separator: str, lines: list[str]) -> bool:
    counts = [len(re.findall(f"(?:{re.escape(separator)})+", line)) for line in lines if separator in line]
    return len(counts) >= _FEWEST_RECORDS and len(set(counts)) == 1 and counts[0] < _MOST_FIELDS


def _has_walls(rows: list[str]) -> bool:
    """Solutions rightly rely on a maze's outer wall, and would fail for another reason without it."""
    edges = rows[0] + rows[-1] + "".join(row[:1] + row[-1:] for row in rows)
    return len(rows) > 2 and len(rows[0]) > 2 and set(edges) == {"#"}


def split_blocks(text: str) -> list[Rows]:
    return [block.split("\n") for block in text.split("\n\n")]


def _join(blocks: Iterable[Rows]) -> str:
    return "\n\n".join(map("\n".join, blocks))
