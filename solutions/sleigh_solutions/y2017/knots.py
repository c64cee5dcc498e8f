"""The Knot Hash of days 10 and 14."""

from collections.abc import Iterable
from functools import reduce
from operator import xor

MARKS = 256
SUFFIX = bytes([17, 31, 73, 47, 23])
ROUNDS = 64
BLOCK = 16


def twisted(lengths: Iterable[int], marks: int = MARKS) -> bytes:
    """Return the circle after a twist of each length.

    The circle is kept turned so that the current position is at its front, where no span wraps round.
    """
    circle = bytes(range(marks))
    turned = 0
    for skip, length in enumerate(lengths):
        circle = circle[:length][::-1] + circle[length:]
        move = (length + skip) % marks
        circle = circle[move:] + circle[:move]
        turned += move
    start = -turned % marks
    return circle[start:] + circle[:start]


def knot_hash(text: str) -> bytes:
    """Return the sixteen bytes of the dense hash."""
    sparse = twisted((text.encode("ascii") + SUFFIX) * ROUNDS)
    return bytes(reduce(xor, sparse[start : start + BLOCK]) for start in range(0, MARKS, BLOCK))
