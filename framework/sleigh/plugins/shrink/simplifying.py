"""Making a small input as dull as it can be, so that what stays unusual is the cause.

Numbers get small, names get plain, and every other character becomes the commonest of its kind.
"""

import re
from collections import Counter
from collections.abc import Callable
from string import ascii_lowercase

from sleigh.plugins.shrink.cutting import Cutter

_NUMBER = re.compile(r"[0-9]+")
_NAME = re.compile(r"[A-Za-z]{2,12}")
_LONGEST_NUMBER = 18  # A longer run of digits is a row of cells.
_MOST_BISECTIONS = 10


class Simplifier(Cutter):
    def run(self) -> None:
        self._most_pieces = 64
        are_cells = any(
            len(run) > _LONGEST_NUMBER or re.match("0.", run) for run in _NUMBER.findall(self.whole)
        )
        if not are_cells:
            self._lower_together()
            self._lower_each()
        if ("\n" in self.best and self._format.is_grid(self.best.split("\n"))) or are_cells:
            self._flatten(str.isdigit, "01")
        self._rename()
        for is_of_kind in (str.islower, str.isupper):
            commonest = Counter(filter(is_of_kind, self.best)).most_common(1)
            self._flatten(is_of_kind, "".join(char for char, _ in commonest))
        if not are_cells:
            self._find_thresholds()

    def _numbers(self) -> list[int]:
        return sorted(set(map(int, _NUMBER.findall(self.best))), reverse=True)

    def _try_numbers(self, new: dict[int, int]) -> bool:
        return self._try(_NUMBER.sub(lambda found: str(new.get(int(found[0]), found[0])), self.best))

    def _lower_together(self) -> None:
        """Keep the numbers' order, or else the gaps between them."""
        numbers = [number for number in reversed(self._numbers()) if number]
        if numbers and not self._try_numbers({number: rank for rank, number in enumerate(numbers, 1)}):
            self._try_numbers({number: number - numbers[0] + 1 for number in numbers})

    def _lower_each(self) -> None:
        for number in self._numbers():
            targets = (1, 2, 3, *(10**power for power in range(1, len(str(number)))))
            any(self._try_numbers({number: target}) for target in targets[:6] if target < number)
        for index in range(len(_NUMBER.findall(self.best))):
            pieces = re.split(f"({_NUMBER.pattern})", self.best)
            if int(pieces[2 * index + 1]) > 1:
                pieces[2 * index + 1] = "1"
                self._try("".join(pieces))

    def _find_thresholds(self) -> None:
        """The lowest number that fails, such as 256, may name the fault."""
        for number in self._numbers():
            passing = 3
            for _ in range(_MOST_BISECTIONS):
                if (middle := (passing + number) // 2) <= passing:
                    break
                if self._try_numbers({number: middle}):
                    number = middle
                else:
                    passing = middle

    def _rename(self) -> None:
        names = [
            name for name in dict.fromkeys(_NAME.findall(self.best)) if name not in self._format.keywords
        ]
        for name, letter in zip(names, ascii_lowercase, strict=False):
            plain = (letter.upper() if name.isupper() else letter) * len(name)
            if self._format.has_names:
                self._try(re.sub(rf"(?<![A-Za-z]){name}(?![A-Za-z])", plain, self.best))

    def _flatten(self, is_of_kind: Callable[[str], bool], dull: str) -> None:
        """Replace as many characters of a kind as possible with the first dull one, then with the next."""
        words = (found for found in re.finditer("[A-Za-z]+", self.best) if found[0] in self._format.keywords)
        fixed = {index for word in words for index in range(*word.span())}
        for count, char in enumerate(dull, 1):
            unusual = (
                at for at, each in enumerate(self.best) if is_of_kind(each) and each not in dull[:count]
            )
            self._replace_most([index for index in unusual if index not in fixed], char)

    def _replace_most(self, indexes: list[int], char: str) -> None:
        text = self.best

        def fails_with(kept: list[int]) -> bool:
            replaced = set(indexes).difference(kept)
            return self._try("".join(char if at in replaced else each for at, each in enumerate(text)))

        if indexes and not fails_with([]):
            self._drop_runs(indexes, fails_with)
