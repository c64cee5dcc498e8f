"""Repeated times of one step, and what can honestly be said of them."""

import statistics
from dataclasses import dataclass

_WIDE_SPREAD = 0.1
_LEAST_CHANGE = 0.1
_JITTER_SECONDS = 100e-6  # Page faults alone add this much to a step, or take it away.
_FEWEST_TO_COMPARE = 3


@dataclass(frozen=True)
class Samples:
    seconds: list[float]

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)

    @property
    def quartiles(self) -> tuple[float, float]:
        if len(self.seconds) == 1:
            return self.median, self.median
        low, _, high = statistics.quantiles(self.seconds, method="inclusive")
        return low, high

    @property
    def spread(self) -> float:
        """Return half the range that holds the middle half of the times, in seconds."""
        low, high = self.quartiles
        return (high - low) / 2

    @property
    def is_noisy(self) -> bool:
        return self.spread > max(_WIDE_SPREAD * self.median, _JITTER_SECONDS)

    def change_from(self, before: "Samples") -> str:
        """Return `faster`, `slower`, `same` (within the noise), or `unknown` (too few runs).

        A significance test would call a machine's drift between two sessions real, given enough runs. So
        the medians must lie apart by twice both spreads together, and by more than such drift.
        """
        if min(len(self.seconds), len(before.seconds)) < _FEWEST_TO_COMPARE:
            return "unknown"
        drift = _LEAST_CHANGE * min(self.median, before.median)
        if abs(self.median - before.median) <= max(2 * (self.spread + before.spread), drift, _JITTER_SECONDS):
            return "same"
        return "faster" if self.median < before.median else "slower"
