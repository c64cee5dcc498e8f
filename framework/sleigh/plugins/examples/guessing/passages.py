"""Flattening a page's articles into blocks and paragraphs, whatever the state of the markup."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from bs4 import BeautifulSoup
from bs4.element import NavigableString, PageElement, Tag

VALUE = "\ufffc"
"""Stands for a value in a sentence's wording, so that no pattern mistakes data for prose."""

_BREAKS = {"article", "h2", "li", "ol", "p", "pre", "ul"}
_SENTENCE_END = re.compile(r"(?:(?<=[.!?])|(?<=[.!?][)\"]))\s+(?=[^a-z])")
_STRESSED_NUMBER = re.compile(r"(-?\d+)((?: [a-z]+){0,2}\s*)")
# These bound the cost of the patterns that search a sentence.
_LONGEST_SENTENCE = 1000
_LONGEST_QUOTE = 60


@dataclass(frozen=True)
class Value:
    """Inline code, or a number in emphasis."""

    text: str
    is_code: bool
    stressed: str = ""
    """What is emphasised, if anything."""
    in_phrase: bool = False
    """Whether the emphasis takes in words around it."""


@dataclass(frozen=True)
class Sentence:
    wording: str
    values: tuple[Value, ...] = ()

    @property
    def text(self) -> str:
        """With the values put back, and long ones cut short."""
        texts = (value.text[:_LONGEST_QUOTE] for value in self.values)
        return re.sub(VALUE, lambda _: next(texts), self.wording)

    def says(self, pattern: re.Pattern[str]) -> bool:
        return pattern.search(self.wording) is not None

    def in_context(self) -> Iterator[tuple[str, Value, str]]:
        """Each value, between the wording before it and after it."""
        for value, place in zip(self.values, re.finditer(VALUE, self.wording), strict=True):
            yield self.wording[: place.start()], value, self.wording[place.end() :]


@dataclass(frozen=True)
class Paragraph:
    sentences: tuple[Sentence, ...]
    in_list: bool

    @property
    def wording(self) -> str:
        return " ".join(sentence.wording for sentence in self.sentences)


@dataclass(frozen=True)
class Block:
    text: str
    in_list: bool


Passage = Paragraph | Block


@dataclass(frozen=True)
class _Place:
    """The elements around a piece of text, by identity. Zero means none."""

    article: int = 0
    passage: int = 0
    in_block: bool = False
    in_list: bool = False
    code: int = 0
    emphasis: int = 0

    def inside(self, tag: Tag) -> "_Place":
        if tag.name in _BREAKS:
            article = id(tag) if tag.name == "article" else self.article
            in_list = tag.name == "li" or (self.in_list and tag.name != "article")
            return _Place(article, id(tag), tag.name == "pre", in_list)
        if tag.name == "code":
            return replace(self, code=id(tag))
        return replace(self, emphasis=id(tag)) if tag.name == "em" else self


_Piece = tuple[_Place, str]


def read_articles(html: str) -> list[list[Passage]]:
    articles: dict[int, list[Passage]] = {}
    for _, group in groupby(_pieces(BeautifulSoup(html, "html.parser")), lambda piece: piece[0].passage):
        pieces = list(group)
        place, text = pieces[0][0], "".join(text for _, text in pieces)
        # An unclosed article swallows the user's own answer.
        if place.article and text.strip() and not text.startswith("Your puzzle answer was"):
            passages = articles.setdefault(place.article, [])
            if place.in_block:
                passages.append(Block(text.replace("\r\n", "\n").strip("\n"), place.in_list))
            else:
                passages.append(Paragraph(tuple(_sentences(pieces)), place.in_list))
    return list(articles.values())


def _pieces(page: Tag) -> Iterator[_Piece]:
    # Not recursive: unclosed tags nest without limit.
    pending: list[tuple[PageElement, _Place]] = [(page, _Place())]
    while pending:
        element, place = pending.pop()
        if type(element) is NavigableString:
            yield place, str(element)
        elif isinstance(element, Tag) and "puzzle-input" not in element.get_attribute_list("class"):
            if element.name == "br" and not place.in_block:  # In a block it only wraps a long line.
                yield place, "\n"
            inner = place.inside(element)
            pending.extend((child, inner) for child in reversed(element.contents))


def _sentences(pieces: list[_Piece]) -> Iterator[Sentence]:
    wording, values = _set_values_apart(pieces)
    start = 0
    for sentence in _SENTENCE_END.split(" ".join(wording.split())):
        end = start + sentence.count(VALUE)
        is_prose = len(sentence) <= _LONGEST_SENTENCE
        yield Sentence(sentence, tuple(values[start:end])) if is_prose else Sentence("")
        start = end


def _set_values_apart(pieces: list[_Piece]) -> tuple[str, list[Value]]:
    wording, values = [], []
    phrases = {place.emphasis for place, text in pieces if text.strip() and not place.code} - {0}
    for (code, _), group in groupby(
        pieces, lambda piece: (piece[0].code, piece[0].code or piece[0].emphasis)
    ):
        run = list(group)
        text = "".join(text for _, text in run).replace(VALUE, "")
        stressed = [text for place, text in run if place.emphasis]
        if code:
            wording.append(VALUE)
            in_phrase = run[0][0].emphasis in phrases
            values.append(Value(re.sub(r"\n+", "\n", text), True, "".join(stressed[-1:]).strip(), in_phrase))
        elif stressed and (number := _STRESSED_NUMBER.fullmatch(text)):
            wording.append(VALUE + number[2])
            values.append(Value(number[1], False, number[1]))
        else:
            wording.append(text)
    return "".join(wording), values
