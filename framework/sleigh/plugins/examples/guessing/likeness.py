"""Telling an input from an illustration, by how the user's real input looks."""

import re
from collections import Counter

_SMALLEST_MAP = 8
_MOST_MARKS = 3
_FEW = {str.isdigit: 4, str.islower: 4, str.isupper: 8}  # A map with more kinds may have any of them.
_SHARE = 0.88


class RealInput:
    """With no text, everything is like it."""

    def __init__(self, text: str) -> None:
        self._text, first_section = text, text.partition("\n\n")[0]
        self._symbols = set(_symbols(text))
        openings = {"".join(re.findall(r"^[A-Za-z]{3,} ", line)) for line in text.split("\n")}
        self._opening = openings.pop() if len(openings) == 1 and "\n" in text else ""
        self._cells = Counter(first_section.replace("\n", "") if _is_map(first_section) else "")

    def form_of(self, block: str) -> str | None:
        """Return the block as an input would have it, which undoes wrapping, or None if it is no input."""
        unwrapped = re.sub(r"\n +", " ", block).replace("\n\n", "\n") if self._opening else block
        forms = block, block.replace(",\n", ","), unwrapped
        return next((form for form in forms if not self._text or self._is_like(form)), None)

    def _is_like(self, text: str) -> bool:
        if ("\n" in text and "\n" not in self._text) or ("\n\n" in text) != ("\n\n" in self._text):
            return False
        if self._cells:
            return self._is_like_map(text.partition("\n\n")[0])
        symbols = _symbols(text)
        opens_alike = all(line.startswith(self._opening) for line in text.split("\n"))
        return opens_alike and sum(map(self._symbols.__contains__, symbols)) >= _SHARE * len(symbols)

    def _is_like_map(self, text: str) -> bool:
        """Nothing is drawn on it, and it has each mark, such as a start, that the real map has just once."""
        cells = Counter(text.replace("\n", ""))
        free = [kind for kind, few in _FEW.items() if sum(map(kind, self._cells)) > few]
        is_clean = all(cell in self._cells or any(kind(cell) for kind in free) for cell in cells)
        marks = [cell for cell, count in self._cells.items() if count == 1 and not cell.islower()]
        has_marks = len(marks) > _MOST_MARKS or all(cells[mark] == 1 for mark in marks)
        return is_clean and has_marks and len(set(map(len, text.split("\n")))) == 1


def _is_map(text: str) -> bool:
    """Lines of one length may also be records, which have a separator in one column."""
    rows = text.split("\n")
    if min(len(rows), len(rows[0])) < _SMALLEST_MAP or len(set(map(len, rows))) > 1 or " " in text:
        return False
    return "." in text or all(len(set(column)) > 1 for column in list(zip(*rows, strict=True))[2:-2])


def _symbols(text: str) -> str:
    """An example may name things by digits where the real input has letters, but not the other way round."""
    return re.sub(r"[0-9\s]", "", re.sub(r"[A-Za-z]", "a", text))
