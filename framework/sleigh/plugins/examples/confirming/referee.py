"""Asking the reference day about texts from a page, within a time that a user will wait."""

import time
from collections.abc import Iterable

from sleigh import LoadedDay

# The slowest examples are as much work as a real input, which takes the reference a few seconds.
_SECONDS_FOR_A_PART = 6


class Referee:
    def __init__(self, reference: LoadedDay, part: int) -> None:
        self._reference = reference
        self._part = part
        self._deadline = time.monotonic() + _SECONDS_FOR_A_PART
        self.defaults = reference.numeric_defaults(part)

    def answer(self, text: str, **params: int) -> str | None:
        """Return the reference's answer, or None if it refuses the text or the time is up."""
        seconds = self._deadline - time.monotonic()
        if seconds <= 0:
            return None
        (outcome,) = self._reference.solve(text, [self._part], seconds, params)
        return outcome.answer

    def parameter_for(self, text: str, answer: str, numbers: Iterable[int]) -> str:
        """Say which one parameter must be which of the numbers for the text to have that answer, if any."""
        for number in sorted(numbers):
            for name, real in self.defaults.items():
                if number < real and str(number) != answer and self.answer(text, **{name: number}) == answer:
                    difference = f"{name} = {number} here, but {real} on the real input"
                    return f"Part {self._part} seems to have {difference}."
        return ""
