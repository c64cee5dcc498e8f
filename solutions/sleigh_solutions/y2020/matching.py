"""Pairing names with their options by elimination, for ticket fields and for allergens."""

from collections.abc import Mapping
from typing import TypeVar

Option = TypeVar("Option")


def only_matching(candidates: Mapping[str, set[Option]]) -> dict[str, Option]:
    """Give each name one of its options, and none to two names. Raise ValueError unless there is one way.

    Elimination never needs to guess. If every name that is left has two options or more, then by Hall's
    theorem there is either no way to finish or more than one.
    """
    left = dict(candidates)
    matching = {}
    while left:
        name = min(left, key=lambda name: len(left[name]))
        options = left.pop(name)
        if len(options) != 1:
            raise ValueError(f"expected elimination to leave one option for {name!r}, found {len(options)}")
        [matching[name]] = options
        left = {other: theirs - options for other, theirs in left.items()}
    return matching
