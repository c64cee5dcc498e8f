"""What the whole input shows to be its format, which a cut input should keep."""

import re
from collections import Counter

SEPARATORS = (" -> ", "; ", ";", " | ", "|", ", ", ",", "\t", " ")
WORD = re.compile(r"[^\s,;|:=]+")
_LETTERS = re.compile(r"[A-Za-z]+")
_LEADING_ZERO = re.compile(r"(?<![0-9])0[0-9]")
_LONGEST_FIELD = 24
_FEWEST_RECORDS = 3
_MOST_FIELDS = 6


class Shape:
    def __init__(self, text: str) -> None:
        lines = [line for line in text.split("\n") if line]
        self.fixed_separators = [separator for separator in (*SEPARATORS, "-") if _is_fixed(separator, lines)]
        """These part the few fields of a record, as opposed to the items of a list."""
        seen = Counter(word for line in lines for word in set(_LETTERS.findall(line)))
        self._keywords = {
            word for word, times in seen.items() if times >= max(_FEWEST_RECORDS, len(lines) / 10)
        }
        self._pads_with_zeros = _LEADING_ZERO.search(text) is not None
        self.is_noise = max(map(len, lines), default=0) > 200 and len(set(text)) > 30
        """Long lines of all kinds of characters have no format to keep."""

    def is_table(self, rows: list[str]) -> bool:
        """Do its columns line up, so that one can be cut from every row?"""
        is_record = any(separator in rows[0] for separator in self.fixed_separators)
        return len(rows) > 1 and len(set(map(len, rows))) == 1 and not is_record

    def is_grid(self, rows: list[str]) -> bool:
        """Is it a table of single characters? Cutting one of them alone would leave it ragged."""
        return self.is_table(rows) and not any(" " in row or "," in row for row in rows)

    def allows(self, word: str, shorter: str) -> bool:
        """A keyword stays whole, and a number gains no leading zero."""
        if len(word) <= _LONGEST_FIELD and self._keywords_in(word) != self._keywords_in(shorter):
            return False
        return self._pads_with_zeros or not _LEADING_ZERO.search(shorter)

    def _keywords_in(self, word: str) -> set[str]:
        return self._keywords.intersection(_LETTERS.findall(word))


def has_walls(rows: list[str]) -> bool:
    """Solutions rightly count on a maze's outer wall, so without it they would fail for another reason."""
    edges = rows[0] + rows[-1] + "".join(row[:1] + row[-1:] for row in rows)
    return len(rows) > 2 and len(rows[0]) > 2 and set(edges) == {"#"}


def _is_fixed(separator: str, lines: list[str]) -> bool:
    counts = [len(re.findall(f"(?:{re.escape(separator)})+", line)) for line in lines if separator in line]
    return len(counts) >= _FEWEST_RECORDS and len(set(counts)) == 1 and counts[0] < _MOST_FIELDS
