"""The question that closes a part, and the kind of answer that it wants."""

import re
from dataclasses import dataclass

from sleigh.plugins.examples.guessing.passages import Paragraph, Passage, Sentence
from sleigh.plugins.examples.guessing.shapes import is_number

_ASKS_FOR = re.compile(
    r"\b(?:(?P<number>how (many|much|long|far)|sum|product|total|score|multipl\w+|add up|(number|amount) of"
    r"|length|fewest|distance)"
    r"|(?P<text>password|code|message|order|letters|names?|coordinates?|location|path|string|list|checksum))\b",
    re.I,
)
_INTERROGATIVE = re.compile(r"\b(what|which|how|where)\b", re.I)
_MAY_BE_DRAWN = re.compile(r"\b(message|letters|image|display\w*)\b", re.I)
_FILLER = re.compile(
    r"the|and|are|you|your|what|how|many|much|does|that|this|these|for|with|from|will|would|can|have|has|get"
    r"|there|after|all|any|each|its|into|now|puzzle|input|given|using"
)


def keywords(text: str) -> set[str]:
    """The stems of the words that carry meaning."""
    words = re.findall(r"[a-z]{3,}", text.lower())
    return {word.removesuffix("s")[:6] for word in words if not _FILLER.fullmatch(word)}


@dataclass(frozen=True)
class Question:
    paragraph: Paragraph | None
    text: str
    setting: str
    """The whole paragraph, which names the real parameters."""
    keywords: set[str]
    numbers: set[str]
    units: set[str]
    """What those numbers measure."""
    wants_number: bool
    wants_product: bool
    wants_text: bool
    may_be_drawn: bool

    def is_label(self, before: str) -> bool:
        """Whether a number after these words is only a name, like the 1 in a question about "elf 1"."""
        noun = "".join(before.split()[-1:]).lower()
        return bool(keywords(noun)) and re.search(rf"\b{re.escape(noun)} \d\b", self.text) is not None

    def admits(self, answer: str) -> bool:
        if is_number(answer):
            # A short number beside a picture is a size or a pixel, not what the picture spells.
            return not self.may_be_drawn or len(answer) > 4
        return not self.wants_number and re.fullmatch(r"(?=.*\w)[\w,=-]{2,}", answer[:200]) is not None


def _kind_asked_for(text: str) -> str | None:
    """The first telling word decides: "the sum of the codes" is a number, "the code of the sum" is not."""
    start = _INTERROGATIVE.search(text)
    found = _ASKS_FOR.search(text, start.start() if start else 0)
    return found.lastgroup if found else None


def _words_after(pattern: str, text: str) -> set[str]:
    return keywords(" ".join(re.findall(rf"{pattern} ([a-z]+)", text)))


def question_of(passages: list[Passage]) -> Question:
    paragraphs = [passage for passage in passages if isinstance(passage, Paragraph)]
    last = next((paragraph for paragraph in reversed(paragraphs) if "?" in paragraph.wording), None)
    sentences = last.sentences if last else (Sentence(""),)
    text = " ".join(sentence.text for sentence in sentences if "?" in sentence.wording)[-500:]
    setting = " ".join(sentence.text for sentence in sentences if "example" not in sentence.wording)[-1000:]
    kind = _kind_asked_for(text)
    return Question(
        paragraph=last,
        text=text,
        setting=setting,
        keywords=keywords(text),
        numbers=set(re.findall(r"\d+", setting)),
        units=_words_after(r"\d\d", text) - _words_after("[Hh]ow many", text),
        wants_number=kind == "number",
        wants_product=re.search(r"\bmultipl(y|ied|ying)\b", text) is not None,
        wants_text=kind == "text",
        may_be_drawn=kind != "number" and _MAY_BE_DRAWN.search(text) is not None,
    )
