"""Which values of a sentence could be an answer, and how likely each is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from sleigh.examples.guessing.passages import VALUE, Sentence, Value
from sleigh.examples.guessing.questions import Question, keywords
from sleigh.examples.guessing.shapes import is_number

_RESULT_FOLLOWS = re.compile(
    r"(\b(is|be|are|was|were|of|get|produc\w+|gives?|becomes?|results? in|yields?|takes?|therefore|still|or)|=)"
    r"( (only|just|now|also|exactly))?,? $"
)
_CONCLUSION = re.compile(r"\b(total|answer|in all|altogether)\b|^(So|Therefore|Thus|Finally)\b|, so\b")
_SETTING_FOLLOWS = re.compile(r"\b(after|than|within|every|each|of the first)( exactly| only)? $", re.I)
_REASON = re.compile(r"\b(because|since)\b(?!.*\bso\b)")


class Marking(IntEnum):
    PLAIN = 0
    BOLD = 1
    HIGHLIGHTED = 2
    """Code in emphasis: how the author has marked answers since about 2019."""


@dataclass(frozen=True)
class Candidate:
    text: str
    marking: Marking
    support: int
    """How much the words around it make it sound like the answer."""
    position: int

    @property
    def rank(self) -> tuple[Marking, int]:
        return self.marking, 0 if self.marking is Marking.HIGHLIGHTED else self.support


def candidates(sentence: Sentence, question: Question) -> Iterator[Candidate]:
    for before, value, after in sentence.in_context():
        text, marking = _stated(value)
        if not question.admits(text):
            continue
        if marking is not Marking.HIGHLIGHTED:
            is_setting = text in question.numbers and len(text) > 1
            if is_setting or not (is_number(text) or question.wants_text):
                continue
        support = _support(before, after, question) + ("=" in value.text)
        if question.wants_text and not is_number(text):
            support += 1
        yield Candidate(text, marking, support, len(before))


def _stated(value: Value) -> tuple[str, Marking]:
    """The value itself, or the result if it is a calculation."""
    text = value.text.rpartition(" = ")[2].strip()
    if re.fullmatch(r"[\d+*() -]+=-?\d+", text):
        text = text.rpartition("=")[2]
    if value.stressed != text:
        return text, Marking.PLAIN
    return text, Marking.HIGHLIGHTED if value.is_code else Marking.BOLD


def _support(before: str, after: str, question: Question) -> int:
    lead = before.rpartition(VALUE)[2]
    unit = re.match(r"( [a-z-]+){0,2}", after)
    in_parentheses = before.count("(") > before.count(")") and not before.startswith("(")
    return (
        2 * bool(unit and keywords(unit[0]) & question.keywords)
        + min(2, len(keywords(lead[-60:]) & question.keywords))
        + bool(_RESULT_FOLLOWS.search(lead))
        + bool(_CONCLUSION.search(before))
        + (after in (".", "!", ".)"))
        - 3 * bool(_SETTING_FOLLOWS.search(lead))
        - 3 * bool(_REASON.search(before, 1))
        - 3 * in_parentheses
    )
