"""Intervals of whole numbers, as ranges."""

from __future__ import annotations

from collections.abc import Iterable


def merged(ranges: Iterable[range]) -> list[range]:
    """Return the same numbers as sorted ranges that neither overlap nor touch.

    >>> merged([range(8, 9), range(1, 4), range(4, 6), range(2, 3)])
    [range(1, 6), range(8, 9)]
    """
    result: list[range] = []
    for each in sorted(filter(None, ranges), key=lambda each: each.start):
        if result and each.start <= result[-1].stop:
            result[-1] = range(result[-1].start, max(result[-1].stop, each.stop))
        else:
            result.append(each)
    return result


def overlap(one: range, other: range) -> range:
    """Return the numbers that are in both. The range is empty, and so false, if there are none.

    >>> overlap(range(1, 6), range(4, 9))
    range(4, 6)
    """
    return range(max(one.start, other.start), min(one.stop, other.stop))
