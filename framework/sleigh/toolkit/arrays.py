"""Types and readers for days that use numpy. `sleigh.toolkit` itself does not import this."""

from __future__ import annotations

import numpy as np

from sleigh.toolkit.grids import grid_rows

Integers = np.ndarray[tuple[int, ...], np.dtype[np.int64]]
Indexes = np.ndarray[tuple[int, ...], np.dtype[np.intp]]
Bytes = np.ndarray[tuple[int, ...], np.dtype[np.uint8]]
Mask = np.ndarray[tuple[int, ...], np.dtype[np.bool]]


def byte_grid(text: str, allowed: str, *, first_line: int = 1) -> Bytes:
    r"""Return a rectangle of the ASCII characters in `allowed` as their codes, by row and column.

    >>> (byte_grid("#.\n.#", "#.") == ord("#")).tolist()
    [[True, False], [False, True]]
    """
    rows = grid_rows(text, allowed, first_line=first_line)
    return np.frombuffer(bytearray("".join(rows), "ascii"), dtype=np.uint8).reshape(len(rows), -1)


def digit_grid(text: str, allowed: str = "0123456789") -> Bytes:
    r"""Return a rectangle of digits as their values.

    >>> digit_grid("12\n34").tolist()
    [[1, 2], [3, 4]]
    """
    return byte_grid(text, allowed) - np.uint8(ord("0"))
