"""What the whole input shows that every input keeps to. This stands in where no day has a `fair_input`."""

import re
from collections import Counter
from collections.abc import Callable

Blocks = list[list[str]]
_FEWEST_TO_TELL = 5  # Fewer items may well be distinct, or alike, by chance.
_MOST_SECTIONS = 4


class Promises:
    """Each rule measures something of an input. One that the whole input keeps, a cut input must keep too."""

    def __init__(self, whole: str) -> None:
        blocks = _blocks(whole)
        self._sections = _sections(blocks)
        self._is_square = [_is_grid(block) and len(block) == len(block[0]) for block in blocks]
        self._rules: list[Callable[[Blocks], bool]] = []
        if any(self._is_square):
            self._rules.append(self._squares_stay_square)
        for block in blocks[:_MOST_SECTIONS]:
            self._rules += _rules_of(block, blocks)

    def are_kept(self, text: str) -> bool:
        blocks = _blocks(text)
        return _sections(blocks) == self._sections and all(rule(blocks) for rule in self._rules)

    def _squares_stay_square(self, blocks: Blocks) -> bool:
        is_uniform = all(self._is_square)
        return all(
            len(block) > 1 and {len(block)} == set(map(len, block))
            for index, block in enumerate(blocks)
            if is_uniform or self._is_square[min(index, len(self._is_square) - 1)]
        )


def _blocks(text: str) -> Blocks:
    return [block.split("\n") for block in text.split("\n\n")]


def _sections(blocks: Blocks) -> int:
    """Count the sections. Many blocks are records of one kind, perhaps after a header."""
    has_header = len(blocks) > 1 and len(blocks[0]) != len(blocks[-1])
    is_repeated = len(blocks) > _MOST_SECTIONS or len({len(block) for block in blocks[has_header:]}) == 1
    return 1 + has_header if is_repeated and all(map(any, blocks)) else len(blocks)


def _is_grid(block: list[str]) -> bool:
    """A tall column of equal lines is a list of numbers or words, and no map."""
    is_rectangle = _FEWEST_TO_TELL <= len(block) < 3 * len(block[0]) and len(set(map(len, block))) == 1
    return is_rectangle and not any(" " in row or "," in row for row in block)


def _items(line: str) -> list[str]:
    return re.findall(r"[^\s,|]+", line)


def _rules_of(block: list[str], whole: Blocks) -> list[Callable[[Blocks], bool]]:
    """Return the rules of one of the first blocks. Where there are many, the later ones go by the last."""
    index = whole.index(block)
    are_records = len(whole) > _MOST_SECTIONS and len(block) == len(whole[-1])

    def mine(blocks: Blocks) -> Blocks:
        return blocks[_sections(whole) - 1 :] if are_records else blocks[index : index + 1]

    measures: list[Callable[[list[str]], bool]] = []
    if _is_grid(block):
        lone = {mark for mark, times in Counter("".join(block)).items() if times == 1 and not mark.isdigit()}
        measures.append(lambda rows: len(set(map(len, rows))) == 1)
        if len(lone) <= 2:  # These are a start and an end, which a map cannot do without.
            measures.append(lambda rows: all("".join(rows).count(mark) == 1 for mark in lone))
    else:
        if len(block) >= _FEWEST_TO_TELL:
            measures.append(lambda lines: len(set(lines)) == len(lines))
        lists = sum(len(_items(line)) > 1 for line in block)
        if max(lists, len(_items(block[0]))) >= _FEWEST_TO_TELL:
            measures.append(lambda lines: all(len(set(items)) == len(items) for items in map(_items, lines)))
            measures.append(lambda lines: len(set(items := _items(" ".join(lines)))) == len(items))
    if are_records:
        measures.append(lambda lines: [*map(len, map(_items, lines))] == [*map(len, map(_items, block))])
    kept = [measure for measure in measures if all(map(measure, mine(whole)))]
    return [lambda blocks: all(measure(each) for each in mine(blocks) for measure in kept)]
