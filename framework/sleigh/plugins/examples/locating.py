"""Looking up a past puzzle's examples in the table beside its reference day.

The table holds no text of the puzzle. It identifies each piece of an example by its length and a hash, so the
piece is found wherever it is on the page, in whatever markup.
"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sleigh import PARTS, Example
from sleigh.files import clean, digest, parse_toml, read_text

_ORIGIN = "Found on the puzzle page, and checked with the reference day."
_LINE_END = re.compile(r"[ \t]+$", re.MULTILINE)


def locate_examples(table: Path, articles: Sequence[str]) -> list[Example] | None:
    """Return the examples of the parts in `articles`, or None if the page does not match the table."""
    known, page = parse_toml(read_text(table), table), clean("\n".join(articles))
    if _piece_at(known["title"], page) is None:
        return None
    examples = []
    for entry in known.get("example", []):
        parts = (part for part in PARTS[: len(articles)] if f"part{part}" in entry)
        answers = {part: str(entry[f"part{part}"]) for part in parts}
        if answers:
            if (text := _text_of(entry, page)) is None:
                return None
            params = entry.get("params", {})
            examples.append(Example(text, answers, params=params, source=_ORIGIN, needs=tuple(params)))
    return examples


def _text_of(entry: dict[str, Any], page: str) -> str | None:
    """Join the pieces as lines. `replace` undoes the page's changes to the layout, such as wrapping."""
    pieces = [_piece_at(location, page) if location else "" for location in entry["at"]]
    if None in pieces:
        return None
    text = "\n".join(map(str, pieces))
    for old, new in entry.get("replace", []):
        text = text.replace(old, new)
    return text


def _piece_at(location: str, page: str) -> str | None:
    length, _, wanted = location.partition(":")
    trimmed, size = _LINE_END.sub("", page), int(length)
    for start in range(len(trimmed) - size + 1):
        piece = trimmed[start : start + size]
        if digest(piece.encode()).startswith(wanted):
            # Find the piece again on the untrimmed page, with any spaces at the ends of its lines.
            spaced = r"[ \t]*\n".join(map(re.escape, piece.split("\n"))) + r"(?:[ \t]+$)?" * ("\n" in piece)
            return next(re.finditer(spaced, page, re.MULTILINE))[0]
    return None


def location_of(piece: str) -> str:
    """Spaces at the ends of lines do not count, since a saved page may have lost them."""
    piece = _LINE_END.sub("", piece)
    return f"{len(piece)}:{digest(piece.encode())[:10]}"
