"""Flattening a page's articles into blocks and paragraphs, whatever the state of the markup."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import groupby

from bs4 import BeautifulSoup
from bs4.element import NavigableString, PageElement, Tag

VALUE = "\ufffc"
"""Stands for a value in a sentence's wording, so that no pattern mistakes data for prose."""

_STARTS_PASSAGE = {"li", "p", "pre"}
# A full stop may be inside a bracket or a quote. Before a lower-case letter, it ends an abbreviation.
_SENTENCE_END = re.compile(r"(?:(?<=[.!?])|(?<=[.!?][)\"]))\s+(?=[^a-z])")
# Emphasis on a number may take in its unit, as in "7 red baubles".
_NUMBER_AND_UNIT = re.compile(r"(-?\d+)((?: [a-z]+){0,2}\s*)")
# A calculation stands for its result. Without spaces, an equals sign may be data, so it needs digits around.
_WORKING = re.compile(r"^.* = |^[\d+*() -]+=(?=-?\d+$)")
# Anything longer is not prose, and would make the patterns that search a sentence slow.
_LONGEST_SENTENCE = 1000


class Marking(IntEnum):
    PLAIN = 0
    BOLD = 1
    HIGHLIGHTED = 2
    """Code in emphasis of its own, which is how the author has marked answers since about 2019."""


@dataclass(frozen=True)
class Value:
    """Inline code, or a number in emphasis."""

    text: str
    result: str
    marking: Marking


@dataclass(frozen=True)
class Sentence:
    wording: str
    values: tuple[Value, ...] = ()

    @property
    def text(self) -> str:
        """The wording with its values put back, cut to a length that is quick to search."""
        values = iter(self.values)
        return re.sub(VALUE, lambda _: next(values).text, self.wording)[:_LONGEST_SENTENCE]

    def says(self, pattern: re.Pattern[str]) -> bool:
        return pattern.search(self.wording) is not None

    def in_context(self) -> Iterator[tuple[str, Value, str]]:
        """Each value, between the wording before it and after it."""
        for value, match in zip(self.values, re.finditer(VALUE, self.wording), strict=True):
            yield self.wording[: match.start()], value, self.wording[match.end() :]


@dataclass(frozen=True)
class Passage:
    """A paragraph of sentences, or a preformatted block, which has none."""

    in_list: bool
    sentences: tuple[Sentence, ...] = ()
    block: str = ""

    @property
    def wording(self) -> str:
        return " ".join(sentence.wording for sentence in self.sentences)


@dataclass(frozen=True)
class _Context:
    """The elements around a piece of text, by identity. Zero means none."""

    article: int = 0
    passage: int = 0
    in_block: bool = False
    in_list: bool = False
    code: int = 0
    emphasis: int = 0

    def inside(self, tag: Tag) -> "_Context":
        if tag.name == "article":
            return _Context(id(tag), id(tag))
        if tag.name in _STARTS_PASSAGE:
            return _Context(self.article, id(tag), tag.name == "pre", tag.name == "li" or self.in_list)
        if tag.name == "code":
            return replace(self, code=id(tag))
        return replace(self, emphasis=id(tag)) if tag.name == "em" else self


def is_number(text: str) -> bool:
    return re.fullmatch(r"-?[0-9]+", text) is not None


def read_articles(html: str) -> list[list[Passage]]:
    articles: dict[int, list[Passage]] = {}
    for _, group in groupby(_pieces(BeautifulSoup(html, "html.parser")), lambda piece: piece[0].passage):
        pieces = list(group)
        context, text = pieces[0][0], "".join(text for _, text in pieces)
        # If an article is not closed, the user's own answer ends up inside it.
        if context.article and text.strip() and not text.startswith("Your puzzle answer was"):
            passages = articles.setdefault(context.article, [])
            if context.in_block:
                passages.append(Passage(context.in_list, block=text.replace("\r\n", "\n").strip("\n")))
            else:
                passages.append(Passage(context.in_list, tuple(_sentences(pieces))))
    return list(articles.values())


def _pieces(page: Tag) -> Iterator[tuple[_Context, str]]:
    """The text of a page, except the user's own input, which the site marks with a class."""
    # This is not recursive, because unclosed tags nest without limit.
    pending: list[tuple[PageElement, _Context]] = [(page, _Context())]
    while pending:
        element, context = pending.pop()
        if type(element) is NavigableString:
            yield context, str(element)
        elif isinstance(element, Tag) and "puzzle-input" not in element.get_attribute_list("class"):
            if element.name == "br" and not context.in_block:  # In a block, <br> only wraps a long line.
                yield context, "\n"
            inner = context.inside(element)
            pending.extend((child, inner) for child in reversed(element.contents))


def _sentences(pieces: list[tuple[_Context, str]]) -> Iterator[Sentence]:
    wording, values = _extract_values(pieces)
    remaining = iter(values)
    for sentence in _SENTENCE_END.split(" ".join(wording.split())):
        own = tuple(next(remaining) for _ in range(sentence.count(VALUE)))
        yield Sentence(sentence, own) if len(sentence) <= _LONGEST_SENTENCE else Sentence("")


def _extract_values(pieces: list[tuple[_Context, str]]) -> tuple[str, list[Value]]:
    wording, values = "", []
    stressed_phrases = {context.emphasis for context, text in pieces if text.strip() and not context.code}
    for _, group in groupby(pieces, lambda piece: piece[0].code or piece[0].emphasis):
        run = list(group)
        context, text = run[0][0], "".join(text for _, text in run).replace(VALUE, "")
        if context.code:
            result = _WORKING.sub("", text).strip()
            stressed = [(each.emphasis, text.strip()) for each, text in run if each.emphasis]
            marking = Marking.PLAIN
            if stressed and stressed[-1][1] == result:
                marking = Marking.BOLD if stressed[-1][0] in stressed_phrases else Marking.HIGHLIGHTED
            wording += VALUE
            values.append(Value(re.sub(r"\n+", "\n", text), result, marking))
        elif context.emphasis and (number := _NUMBER_AND_UNIT.fullmatch(text)):
            wording += VALUE + number[2]
            values.append(Value(number[1], number[1], Marking.BOLD))
        else:
            wording += text
    return wording, values
