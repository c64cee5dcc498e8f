"""Everything on a page that could be an example's input or its answer."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from sleigh.files import clean
from sleigh.plugins.examples.guessing.passages import Marking, Passage

Solve = Callable[[str], str | None]

_NUMBER = re.compile(r"(?<![\w.])-?[0-9]{1,18}\b")

_CAPTIONED = re.compile(r"\A.*:\n((?:.+\n?)+)")
_TELLING_LENGTH = 3  # A shorter answer could stand somewhere further down the page by chance.


class Pairing(NamedTuple):
    input: str
    answer: str
    caveat: str = ""


def spellings(text: str) -> list[str]:
    """Return the text, and what it would be if the page has wrapped, joined or captioned its lines."""
    text = clean(text)
    under_caption = [clean(picture) for picture in _CAPTIONED.findall(text)]
    return list(dict.fromkeys([text, text.replace(",\n", ","), text.replace(", ", "\n"), *under_caption]))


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
        answered = [
            (said[answer], Pairing(text, answer))
            for text, said in self.blocks().items()
            if (answer := solve(text)) in said
        ]
        if answered:
            return [max(answered, key=lambda each: each[0])[1]]
        return list(self._answered_inline(solve))

    def blocks(self) -> dict[str, dict[str, Marking]]:
        """Return each block that may be an input, with the values that the prose gives after it."""
        own = [(each.block, place) for place, each in enumerate(self._passages) if each.block]
        found: dict[str, dict[str, Marking]] = {}
        for block, place in [*((block, 0) for block in self._earlier_inputs), *own]:
            for text in spellings(block):
                found.setdefault(text, _values(self._passages[place:]))
        return found

    def _answered_inline(self, solve: Solve) -> Iterator[Pairing]:
        for index, passage in enumerate(self._passages):
            values = [value for sentence in passage.sentences for value in sentence.values]
            below = {each for each in _values(self._passages[index + 1 :]) if len(each) >= _TELLING_LENGTH}
            for place, value in enumerate(values):
                said = (below | {later.result for later in values[place + 1 :]}) - {value.text}
                for text in spellings(value.text) if said else []:
                    if (answer := solve(text)) in said:
                        yield Pairing(text, answer)
                        break


def _values(passages: list[Passage]) -> dict[str, Marking]:
    """Return each value that may be an answer, with the strongest marking that it has anywhere.

    A question holds no answer, and almost any prose has a plain 0 or 1.
    """
    sentences = (each for passage in passages for each in passage.sentences if not each.wording.endswith("?"))
    values = sorted((value for each in sentences for value in each.values), key=lambda value: value.marking)
    return {
        value.result: value.marking for value in values if value.marking or value.result not in ("0", "1")
    }
