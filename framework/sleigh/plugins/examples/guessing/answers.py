"""Which values could be an answer, and which of them to believe.

A value gets a point of support for each sign that it answers the question. Each sign also occurs beside
other values, so a plain value needs several. A highlighted one needs none, unless it seems beside the point.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from sleigh.plugins.examples.guessing.passages import Marking, Sentence, is_number
from sleigh.plugins.examples.guessing.questions import Question, keywords

STRONG_SIGN = 2
"""The points for a sign that is specific to this puzzle, rather than a turn of phrase."""
# One strong sign is not enough for a plain value. Emphasis makes up the difference.
_NEEDED_SUPPORT = {Marking.PLAIN: STRONG_SIGN + 1, Marking.BOLD: STRONG_SIGN, Marking.HIGHLIGHTED: 0}
_ECHO_REACH = 45  # This is about one clause. Words further back describe something else.

# These are the turns of phrase that state a result.
_STATES = re.compile(r"\b(is|be|are|was|of|get|produc\w+|gives?|takes?)( (only|just|now|still))? $")
_CONCLUDES = re.compile(r"\b(total|answer)\b|^(So|Therefore)\b")
# What a value counts comes after it: "7 red baubles", or "7 is the top score".
_UNIT = re.compile(r" is( [a-z-]+){1,3}|( [a-z-]+){0,2}")
# After these words, a value is a parameter, a premise or a reason. "So" returns from a reason to its result.
_BESIDE_THE_POINT = re.compile(
    r"\b(after|than|within|every) $|\b(suppose|imagine|assume)\b|.\b(because|since)\b(?!.*\bso\b)", re.I
)
# A sentence with one of these has done the multiplying that the question asks for.
_MULTIPLIES = re.compile(r"multipl|produc|total|answer|together|this (is|would be)|[*=]", re.I)
_FACTOR = re.compile(r"\d{1,20}")  # Python refuses to convert a number of unbounded length.


@dataclass(frozen=True)
class Claim:
    text: str
    marking: Marking
    support: int
    needed_support: int
    position: int
    is_factor: bool
    """The question wants a product, and the sentence stops short of multiplying."""
    sentences_read: int = 0

    @property
    def is_highlighted(self) -> bool:
        return self.marking is Marking.HIGHLIGHTED


def candidates(sentence: Sentence, question: Question) -> Iterator[Claim]:
    is_factor = question.wants_product and not _MULTIPLIES.search(sentence.text)
    for before, value, after in sentence.in_context():
        text, marking = value.result, value.marking
        in_brackets = before.rfind("(") > max(0, before.rfind(")"))  # A sentence wholly in brackets counts.
        is_beside_the_point = in_brackets or _BESIDE_THE_POINT.search(before)
        if marking is Marking.HIGHLIGHTED:
            # A number that the question repeats is a parameter, though a short one may be a coincidence.
            is_possible = len(text) <= 2 or text not in question.numbers
        else:
            has_other_role = is_factor or is_beside_the_point
            is_possible = not has_other_role and _may_be_plain(before, text, after, question)
        if is_possible and question.admits(text):
            needed = STRONG_SIGN if is_beside_the_point else _NEEDED_SUPPORT[marking]
            yield Claim(text, marking, _support(before, after, question), needed, len(before), is_factor)


def best(found: list[Claim]) -> Claim | None:
    """The latest among equals, as steps come before their result. All highlighted values are equals."""
    whole = [each for each in reversed(found) if not each.is_factor]
    return max(whole, key=lambda each: (each.marking, each.is_highlighted or each.support), default=None)


def believed(found: list[Claim]) -> Claim | None:
    """The answer among all that is said about one input."""
    factors = [each for each in found if each.is_factor and _FACTOR.fullmatch(each.text)]
    if len(factors) == 2:  # The page leaves the multiplying to the reader.
        product = int(factors[0].text) * int(factors[1].text)
        found = [replace(factors[1], text=str(product), is_factor=False), *found]
    return best([each for each in found if each.support >= each.needed_support])


def _may_be_plain(before: str, text: str, after: str, question: Question) -> bool:
    """Prose is full of code, so it answers only a question about text, or as a number with no other role."""
    if not is_number(text):
        return question.kind == "text"
    is_parameter = len(text) > 1 and text in question.numbers  # A single digit recurs by coincidence.
    has_parameters_unit = keywords("".join(after.split()[:1])) & question.units
    return not (is_parameter or has_parameters_unit or question.is_label(before))


def _support(before: str, after: str, question: Question) -> int:
    unit = _UNIT.match(after)
    counts_what_is_asked = bool(unit and keywords(unit[0]) & question.keywords)
    # A long echo of the question is no more than a strong sign, since the working repeats its words too.
    echoes = min(STRONG_SIGN, len(keywords(before[-_ECHO_REACH:]) & question.keywords))
    is_stated = bool(_STATES.search(before))
    is_concluded = bool(_CONCLUDES.search(before))
    ends_sentence = after in (".", "!", ".)")
    return STRONG_SIGN * counts_what_is_asked + echoes + is_stated + is_concluded + ends_sentence
