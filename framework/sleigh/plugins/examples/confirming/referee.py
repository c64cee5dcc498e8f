"""Asking the reference day about texts from a page, within a time that a user will wait."""

import time
from collections.abc import Container, Iterable
from itertools import product

from sleigh import LoadedDay
from sleigh.plugins.examples.confirming.shown import Pairing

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

    def with_parameter(self, text: str, answers: Container[str], numbers: Iterable[int]) -> Pairing | None:
        """Find the one keyword that must be one of the numbers for the text to have one of the answers."""
        for number, (name, real) in product(sorted(numbers), self.defaults.items()):
            answer = self.answer(text, **{name: number}) if number < real else None
            if answer and answer in answers and answer != str(number):
                difference = f"{name} = {number} here, but {real} on the real input"
                return Pairing(text, answer, f"Part {self._part} seems to have {difference}.")
        return None
