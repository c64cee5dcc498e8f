"""Integers, blocks and records from an input's text."""

from __future__ import annotations

import re

_SIGNED = re.compile(r"[-+]?[0-9]+")
_INTEGER = re.compile(r"(?:(?<![0-9])-)?[0-9]+")


def ints(text: str) -> list[int]:
    """Return every integer in `text`. A dash straight after a digit is a range, not a sign.

    >>> ints("x=-3..12, rows 4-7")
    [-3, 12, 4, 7]
    """
    return list(map(int, _INTEGER.findall(text)))


def blocks(text: str, count: int | None = None) -> list[str]:
    r"""Split `text` at its blank lines. Raise ValueError unless there are `count` blocks, if that is given.

    >>> blocks("a\nb\n\nc", count=2)
    ['a\nb', 'c']
    """
    found = text.split("\n\n")
    if count not in (None, len(found)):
        raise ValueError(f"expected {count} blocks with a blank line between them, found {len(found)}")
    return found


def one_line(text: str) -> str:
    """Return `text`. Raise ValueError if it has a second line."""
    if "\n" in text:
        raise ValueError("line 2: expected the whole input on one line")
    return text


def match_lines(text: str, pattern: str, like: str, *, first_line: int = 1) -> list[re.Match[str]]:
    r"""Match each line, whole, to a regular expression, in which `\d` and `\w` are ASCII.

    >>> [line[2] for line in match_lines("up 3\ndown 4", r"(up|down) (\d+)", like="up 3")]
    ['3', '4']

    Raises:
        ValueError: A line does not match. The message names it, counting from `first_line`, and shows
            `like` as an example of a good one.
    """
    lines = text.split("\n")
    matches = list(map(re.compile(pattern, re.ASCII).fullmatch, lines))
    if None in matches:
        index = matches.index(None)
        raise ValueError(
            f"line {first_line + index}: expected the likes of {like!r}, found {lines[index][:60]!r}"
        )
    return matches  # type: ignore[return-value]


def int_list(text: str, separator: str = "\n", *, first_line: int = 1) -> list[int]:
    r"""Return the integers of a text that holds nothing else, with one `separator` between them.

    >>> int_list("3,-4,+5", ",")
    [3, -4, 5]

    Raises:
        ValueError: An item is no integer. The message names its line, counting from `first_line`.
    """
    items = text.split(separator)
    for index, item in enumerate(items):
        if not _SIGNED.fullmatch(item):
            line = first_line + separator.join([*items[:index], ""]).count("\n")
            raise ValueError(f"line {line}: expected an integer, found {item[:60]!r}")
    return list(map(int, items))
