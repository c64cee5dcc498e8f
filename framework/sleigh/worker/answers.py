"""Turning what a part returns into the text of an answer."""

from __future__ import annotations

import sys

from sleigh.worker.failures import Refusal

_FLOAT_EXACT_BELOW = {2: 2**11, 4: 2**24}  # These are numpy's narrow floats, by their size in bytes.


def answer_text(value: object) -> tuple[str, str | None]:
    """Return the answer that `value` stands for, and the picture that it was read from, if any."""
    if isinstance(value, complex) or type(value).__name__ == "complex64":  # That is numpy's narrow complex.
        if value.imag:  # type: ignore[attr-defined]
            raise Refusal(f"{value} has an imaginary part, so it is not an answer")
        value = value.real  # type: ignore[attr-defined]
    exact_below = _FLOAT_EXACT_BELOW.get(getattr(value, "itemsize", 8), 2**53)
    if getattr(value, "ndim", None) == 0 and hasattr(value, "item"):  # This is a numpy scalar.
        value = value.item()
    if isinstance(value, bool):
        raise Refusal(f"{value} is a bool, not an answer")
    if hasattr(value, "__index__") and not getattr(value, "ndim", 0):
        return _digits(value.__index__()), None
    if isinstance(value, str) and "\n" not in value.strip():
        return _single_line(value), None
    if hasattr(value, "__float__") and not getattr(value, "ndim", 0):
        return _whole_number(value, exact_below), None

    from sleigh.worker import ocr

    picture = ocr.draw(value)
    if picture is None:
        kind = "text of several lines" if isinstance(value, str) else type(value).__name__
        raise Refusal(f"a {kind} is not an answer: return a number, a line or a small picture")
    word = ocr.read(picture)
    if word is None:
        raise Refusal(f"the picture is not one of block letters; read it and return the text:\n{picture}")
    return word, picture


def _digits(number: int) -> str:
    try:
        return str(int(number))
    except ValueError:
        raise Refusal(f"the number has more than {sys.get_int_max_str_digits()} digits") from None


def _single_line(text: str) -> str:
    line = str.strip(text)
    if not line:
        raise Refusal("an empty string is not an answer")
    if not line.isprintable():
        raise Refusal(f"{line[:100]!r} holds a control character")
    return line


def _whole_number(number: object, exact_below: int) -> str:
    try:
        whole = int(number)  # type: ignore[call-overload]
    except (TypeError, ValueError, OverflowError):
        whole = None
    if whole is None or whole != number:
        raise Refusal(f"{number} is not a whole number")
    if isinstance(number, float) and abs(whole) >= exact_below:
        raise Refusal(f"{number} is too large for a float to hold exactly: use integers (in Python, with //)")
    return _digits(whole)


class Solved:
    """The answers of one run that solves both parts. An adapter's `parse` returns it, or a part does.

    `answers` is keyed by part, and an exception in it fails that part alone. `seconds` is the time of the
    whole run, and `own_seconds` has the time of each part that timed itself.
    """

    def __init__(
        self, answers: dict[int, object], seconds: float, own_seconds: dict[int, float] | None = None
    ) -> None:
        """See [Days that are not modules](plugins.md#days-that-are-not-modules)."""
        self.answers = answers
        """The answer or the exception of each part."""
        self.seconds = seconds
        self.own_seconds = own_seconds or {}
        self.doubts: dict[int, str] = {}
        """By part, why the answer may be only a debug print. An example that passes clears the doubt."""

    def part1(self) -> object:
        """Return the first answer. An adapter can use this function as its `part1`."""
        return self.answer(1)

    def part2(self) -> object:
        """Return the second answer. An adapter can use this function as its `part2`."""
        return self.answer(2)

    def answer(self, part: int) -> object:
        answer = self.answers.get(part)
        if isinstance(answer, BaseException):
            raise answer
        return answer
