"""Which values of a sentence could be an answer, and how likely each is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from sleigh.plugins.examples.guessing.passages import VALUE, Sentence, Value
from sleigh.plugins.examples.guessing.questions import Question, keywords
from sleigh.plugins.examples.guessing.shapes import is_number

_RESULT_FOLLOWS = re.compile(
    r"(\b(is|be|are|was|were|of|or|get|produc\w+|gives?|becomes?|results? in|yields?|takes?|therefore)|=)"
    r"( (only|just|now|also|still|exactly))?,? $"
)
_CONCLUSION = re.compile(r"\b(total|answer|in all|altogether)\b|^(So|Therefore|Thus|Finally)\b|, so\b")
_SETTING_FOLLOWS = re.compile(r"\b(after|than|within|every|each|of the first)( exactly| only)? $", re.I)
_PRODUCT = re.compile(r"multipl|produc|total|answer|together|gives|this (is|would be)|[*=]", re.I)
_PREMISE = re.compile(r"\b(suppose|imagine|assume)\b", re.I)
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
    is_factor: bool
    """The question wants a product, and the sentence stops short of multiplying."""

    @property
    def rank(self) -> tuple[Marking, int]:
        # Among highlighted values, order decides: the steps come before the result.
        return self.marking, 0 if self.marking is Marking.HIGHLIGHTED else self.support


def candidates(sentence: Sentence, question: Question) -> Iterator[Candidate]:
    is_factor = question.wants_product and not _PRODUCT.search(sentence.text)
    for before, value, after in sentence.in_context():
        text, marking = _stated(value)
        support = _support(before, after, question) + ("=" in value.text) + (not is_number(text))
        if marking is Marking.HIGHLIGHTED:
            # A long number that the question repeats is a parameter. A short one may be a coincidence.
            is_possible = len(text) <= 2 or text not in question.numbers
        else:
            is_possible = not is_factor and _may_go_unmarked(before, text, after, question)
        if is_possible and question.admits(text):
            yield Candidate(text, marking, support, len(before), is_factor)


def _may_go_unmarked(before: str, text: str, after: str, question: Question) -> bool:
    if not is_number(text):
        return question.wants_text
    is_parameter = len(text) > 1 and text in question.numbers
    has_parameters_unit = keywords("".join(after.split()[:1])) & question.units
    return not (is_parameter or has_parameters_unit or question.is_label(before))


def _stated(value: Value) -> tuple[str, Marking]:
    """The value itself, or the result if it is a calculation."""
    text = value.text.rpartition(" = ")[2].strip()
    if re.fullmatch(r"[\d+*() -]+=-?\d+", text):
        text = text.rpartition("=")[2]
    if value.stressed != text:
        return text, Marking.PLAIN
    return text, Marking.HIGHLIGHTED if value.is_code and not value.in_phrase else Marking.BOLD


def _support(before: str, after: str, question: Question) -> int:
    lead = before.rpartition(VALUE)[2]
    unit = re.match(r" is( [a-z-]+){1,3}|( [a-z-]+){0,2}", after)
    in_parentheses = before.count("(") > before.count(")") and not before.startswith("(")
    has_asked_unit = bool(unit and keywords(unit[0]) & question.keywords)
    return (
        2 * has_asked_unit
        + min(2, len(keywords(before[-45:]) & question.keywords))
        + bool(_RESULT_FOLLOWS.search(lead))
        + bool(_CONCLUSION.search(before))
        + (after in (".", "!", ".)"))
        - 3 * bool(_SETTING_FOLLOWS.search(lead))
        - 3 * bool(_REASON.search(before, 1))
        - 3 * bool(_PREMISE.search(before))
        - 3 * in_parentheses
        - 2 * before.endswith((f"{VALUE}, ", f"{VALUE}, and ", f"{VALUE} and "))
    )
