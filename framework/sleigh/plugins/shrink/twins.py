"""Small edits of a failing input. A twin is one that is fair, and on which the user's day is right."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from sleigh.plugins.shrink.judging import Params

_NUMBER = re.compile(r"(?<![0-9])(?:[1-9][0-9]{0,17}|0)(?![0-9])")
_MOST_OF_A_KIND = 24  # After this many edits of one kind, the next kind has its turn.


class Edit(NamedTuple):
    """`new` replaces the text from `start` to `end`."""

    start: int = 0
    end: int = 0
    new: str = ""

    def applied_to(self, text: str) -> str:
        return text[: self.start] + self.new + text[self.end :]


class Twin(NamedTuple):
    edit: Edit
    text: str
    params: Params
    answer: str


def edits_of(text: str, whole: str) -> Iterator[Edit]:
    """Yield the most telling edits first, such as a number that is one off and so shows a boundary."""
    removals = [r".+\n|\n.+\Z", r"(?s).+?\n\n|\n\n(?:(?!\n\n).)+\Z", r"[^\s,;]+[,; ] *|[,; ] *[^\s,;]+$"]
    kinds = [
        _changed_numbers(text, lambda number: (number - 1, number + 1)),
        *(_removed(text, pattern) for pattern in removals),
        _changed_characters(text, whole),
        _changed_numbers(text, lambda number: (number + 2, number // 2, 2 * number + 3, 0, 10 * number)),
        _removed(text, "."),
        _removed(text, ".."),
    ]
    for kind in kinds:
        yield from islice(kind, _MOST_OF_A_KIND)
    yield from filter(None, chain.from_iterable(zip_longest(*kinds)))


def _changed_numbers(text: str, changes: Callable[[int], Iterable[int]]) -> Iterator[Edit]:
    """The largest come first, since the others have been made dull."""
    for found in sorted(_NUMBER.finditer(text), key=lambda found: -int(found[0])):
        others = (number for number in changes(int(found[0])) if 0 <= number != int(found[0]))
        yield from (Edit(*found.span(), str(number)) for number in others)


def _removed(text: str, pattern: str) -> Iterator[Edit]:
    return (Edit(*found.span()) for found in reversed(list(re.finditer(pattern, text, re.MULTILINE))))


def _changed_characters(text: str, whole: str) -> Iterator[Edit]:
    """The rarest characters of the text give way first, to the commonest of the whole input."""
    counts = Counter(text)
    is_map = sum(map(str.isalnum, whole)) < len(whole) / 4  # In any other input, symbols are only syntax.
    indexes = [at for at, char in enumerate(text) if char.isalnum() or (is_map and not char.isspace())]
    indexes.sort(key=lambda at: counts[text[at]])
    usual = [char for char, _ in Counter(whole).most_common() if not char.isspace()]
    for rank in range(len(usual) - 1):
        for at in indexes:
            others = (char for char in usual if char != text[at])
            alike_first = sorted(others, key=lambda char: _kind(char) != _kind(text[at]))
            yield Edit(at, at + 1, alike_first[rank])


def _kind(char: str) -> tuple[bool, bool, bool]:
    return char.isdigit(), char.islower(), char.isupper()
