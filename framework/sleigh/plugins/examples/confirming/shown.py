"""Everything on a page that could be an example's input or its answer."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from sleigh.files import clean
from sleigh.plugins.examples.guessing.passages import Marking, Passage

Solve = Callable[[str], str | None]

_NUMBER = re.compile(r"(?<![\w.])-?[0-9]{1,18}\b")


class Pairing(NamedTuple):
    input: str
    answer: str
    caveat: str = ""


def spellings(text: str) -> list[str]:
    """Return the text, and what it would be if the page has wrapped its line or run its lines together."""
    text = clean(text)
    return list(dict.fromkeys([text, text.replace(",\n", ","), text.replace(", ", "\n")]))


class ShownPart:
    """The last of some articles. Its examples may take their input from an earlier one."""

    def __init__(self, articles: list[list[Passage]], known_inputs: list[str]) -> None:
        *earlier, self._passages = articles
        self._earlier_inputs = known_inputs + [
            each.block for article in earlier for each in article if each.block
        ]
        prose = " ".join(
            sentence.text for article in articles for each in article for sentence in each.sentences
        )
        self.numbers = set(map(int, _NUMBER.findall(prose)))

    def search(self, solve: Solve) -> list[Pairing]:
        """Return the input whose answer the prose stresses most, or else the short inputs that it lists."""
        found = list(self._answered_blocks(solve))
        if found:
            return [max(found, key=lambda each: each[0])[1]]
        return list(self._answered_inline(solve))

    def _answered_blocks(self, solve: Solve) -> Iterator[tuple[Marking, Pairing]]:
        own = [(each.block, place) for place, each in enumerate(self._passages) if each.block]
        tried = set()
        for block, place in [*((block, 0) for block in self._earlier_inputs), *own]:
            said = _values(self._passages[place:])
            for text in spellings(block):
                if text not in tried and (answer := solve(text)) in said:
                    yield said[answer], Pairing(text, answer)
                tried.add(text)

    def _answered_inline(self, solve: Solve) -> Iterator[Pairing]:
        for passage in self._passages:
            values = [value for sentence in passage.sentences for value in sentence.values]
            for place, value in enumerate(values[:-1]):
                said = {later.result for later in values[place + 1 :]} - {value.text}
                for text in spellings(value.text):
                    if (answer := solve(text)) in said:
                        yield Pairing(text, answer)
                        break


def _values(passages: list[Passage]) -> dict[str, Marking]:
    """Return each value in the prose, with the strongest marking that it has anywhere."""
    values = (value for each in passages for sentence in each.sentences for value in sentence.values)
    return {value.result: value.marking for value in sorted(values, key=lambda value: value.marking)}
