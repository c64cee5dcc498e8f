"""Whether the place where an answer stood is the answer's, as the program's runs on other inputs tell."""

import re
from collections.abc import Mapping, Sequence

from sleigh.plugins.programs.adopt.causes import FIXED_ANSWER, TWO_PLACES
from sleigh.plugins.programs.program_adapter.places import Place


class Hearing:
    """It is of one part. `places` are those that are still in the running, the likeliest first."""

    def __init__(self, places: Sequence[Place], answer: str, *, is_contested: bool) -> None:
        self.places = list(places)
        self._answer, self._is_contested = answer, is_contested
        self._readings: list[Mapping[Place, str]] = []
        self._has_missed_a_change = False

    def hear(self, values: Mapping[Place, str | None], expected: str | None) -> None:
        """Take in what stood at each place on another input, and that input's answer if it is known."""
        if self.is_over:
            return
        read = {place: value for place in self.places if (value := values.get(place))}
        self._readings.append(read)
        self._has_missed_a_change |= bool(read) and expected not in (None, self._answer)
        if right := [place for place, value in read.items() if value == expected != self._answer]:
            self.places = right
        # A way of counting that has found its line on another input is the better for it.
        self.places.sort(key=lambda place: not self._has_moved(place))

    @property
    def is_over(self) -> bool:
        return self._has_moved(self.places[0]) and not self._is_contested

    def objection(self, code: str) -> str | None:
        """Return what speaks against the first place. A crash on another input shows nothing."""
        # A line that never changes, as in `expected: 42`, is no rival.
        rivals = list(filter(self._has_moved, self.places)) if self._is_contested else []
        if any(len({read[place] for place in rivals if place in read}) > 1 for read in self._readings):
            return TWO_PLACES
        if self._has_moved(self.places[0]):
            return None
        is_written = re.search(rf"\b{re.escape(self._answer)}\b", code)
        return FIXED_ANSWER if is_written or self._has_missed_a_change or all(self._readings) else None

    def _has_moved(self, place: Place) -> bool:
        return any(read.get(place, self._answer) != self._answer for read in self._readings)
