"""Finding the answers on a page: what a part asks for, which values could answer it, and which to believe.

A value gets a point of support for each sign that it answers the question. Each sign also occurs beside
other values, so a plain value needs several. A highlighted value needs none, unless it seems incidental.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from sleigh.plugins.examples.guessing.passages import VALUE, Marking, Passage, Sentence, is_number

# The first of these words after "what", "which" or "how" decides: "the sum of the codes" is a number.
_ASKS_FOR = re.compile(
    r"\b(?:what|which|(?=how))\b.*?\b"
    r"(?:(?P<number>how (many|much|long|far)|sum|product|total|score|multiply|add up|number of|fewest|length)"
    r"|(?P<text>password|code|message|order|letters|names?|coordinates?|location|string))\b",
    re.I,
)
# The answer may have to be read from a picture, beside which a short number is only a size or a pixel.
_MAY_BE_DRAWN = re.compile(r"\b(message|letters|image)\b")
_LONGEST_BESIDE_PICTURE = 4
# A textual answer is one token. A single character is a symbol of the puzzle's notation.
_TOKEN = re.compile(r"(?=.*\w)[\w,=-]{2,}")
# Any question may have these words, so a sentence that repeats them does not echo it.
_FILLER = re.compile(
    r"the|and|are|you|your|what|how|many|does|that|this|for|with|from|will|would|can|have|there|after|all"
)
_LONGEST_QUESTION = 10  # In sentences. It is bounded because every value is compared with the question.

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
_NOT_A_RESULT = re.compile(
    r"\b(after|than|within|every) $|\b(suppose|imagine|assume)\b|.\b(because|since)\b(?!.*\bso\b)", re.I
)
# A sentence with one of these has done the multiplying that the question asks for.
_MULTIPLIES = re.compile(r"multipl|produc|total|answer|together|this (is|would be)|[*=]", re.I)
_FACTOR = re.compile(r"\d{1,20}")  # Python refuses to convert a number of unbounded length.

# An item names its input within its first clause. Several inputs may share an answer: "`a` and `b` both".
_INPUTS = re.compile(rf"[^{VALUE}]{{0,60}}{VALUE}((,? (and )?{VALUE})+(?= (both|all|each)\b))?")
# Here the input is made of several numbers, in a layout that the item does not show.
_ONE_OF_SEVERAL = re.compile(rf",? (and|or) {VALUE}| \w+s[;,]")
# A list that opens like this follows one example step by step, or defines the notation.
_WALKTHROUGH = re.compile(r"(start|first|at first|after|the first)\b", re.I)
_DEFINITION = re.compile(rf"{VALUE} (means|sets)")


def _keywords(text: str) -> set[str]:
    """The words that carry meaning, in the singular."""
    words = re.findall(r"[a-z]{3,}", text.lower())
    return {word.removesuffix("s") for word in words if not _FILLER.fullmatch(word)}


class Question:
    """The last paragraph that asks something. Earlier questions are rhetorical."""

    def __init__(self, passages: list[Passage]) -> None:
        self.paragraph = next((each for each in reversed(passages) if "?" in each.wording), None)
        sentences = self.paragraph.sentences[-_LONGEST_QUESTION:] if self.paragraph else ()
        self.text = " ".join(sentence.text for sentence in sentences if "?" in sentence.wording)
        # The whole paragraph names the real parameters, except where it recalls the example's.
        self.setting = " ".join(sentence.text for sentence in sentences if "example" not in sentence.wording)
        self.numbers = set(re.findall(r"\d+", self.setting))
        self.keywords = _keywords(self.text)
        # The units of its parameters, such as "days" in "after 90 days", unless it asks "how many days".
        # A single digit is more often a label than a parameter.
        self.units = self._words_after(r"\d\d") - self._words_after("[Hh]ow many")
        asked = _ASKS_FOR.search(self.text)
        self.kind = asked.lastgroup if asked else None
        self.wants_product = re.search(r"\bmultipl(y|ied|ying)\b", self.text) is not None

    def is_label(self, before: str) -> bool:
        """Whether a number after these words is only a name, like the 1 in a question about "elf 1"."""
        noun = "".join(before.split()[-1:]).lower()
        return bool(_keywords(noun)) and re.search(rf"\b{re.escape(noun)} \d\b", self.text) is not None

    def admits(self, answer: str) -> bool:
        if self.kind == "number":
            return is_number(answer)
        if is_number(answer):
            return len(answer) > _LONGEST_BESIDE_PICTURE or not _MAY_BE_DRAWN.search(self.text)
        return _TOKEN.fullmatch(answer) is not None

    def _words_after(self, pattern: str) -> set[str]:
        return _keywords(" ".join(re.findall(rf"{pattern} ([a-z]+)", self.text)))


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
        is_incidental = in_brackets or _NOT_A_RESULT.search(before)
        if marking is Marking.HIGHLIGHTED:
            # A number that the question repeats is a parameter, though a short one may be a coincidence.
            is_possible = len(text) <= 2 or text not in question.numbers
        else:
            has_other_role = is_factor or is_incidental
            is_possible = not has_other_role and _may_be_plain(before, text, after, question)
        if is_possible and question.admits(text):
            needed = STRONG_SIGN if is_incidental else _NEEDED_SUPPORT[marking]
            yield Claim(text, marking, _support(before, after, question), needed, len(before), is_factor)


def _best(found: list[Claim]) -> Claim | None:
    """Of equal claims take the latest, as steps come before their result. Highlighted claims are equal."""
    whole = [each for each in reversed(found) if not each.is_factor]
    return max(whole, key=lambda each: (each.marking, each.is_highlighted or each.support), default=None)


def choose_answer(found: list[Claim]) -> Claim | None:
    """Return the answer, if any, among all the claims about one input."""
    factors = [each for each in found if each.is_factor and _FACTOR.fullmatch(each.text)]
    if len(factors) == 2:  # The page leaves the multiplying to the reader.
        product = int(factors[0].text) * int(factors[1].text)
        found = [replace(factors[1], text=str(product), is_factor=False), *found]
    return _best([each for each in found if each.support >= each.needed_support])


def _may_be_plain(before: str, text: str, after: str, question: Question) -> bool:
    """Plain code is common, so it must answer a question about text, or be a number with no other role."""
    if not is_number(text):
        return question.kind == "text"
    is_parameter = len(text) > 1 and text in question.numbers  # A single digit recurs by coincidence.
    has_parameters_unit = _keywords("".join(after.split()[:1])) & question.units
    return not (is_parameter or has_parameters_unit or question.is_label(before))


def _support(before: str, after: str, question: Question) -> int:
    unit = _UNIT.match(after)
    counts_what_is_asked = bool(unit and _keywords(unit[0]) & question.keywords)
    # A long echo of the question is no more than a strong sign, since the working repeats its words too.
    echoes = min(STRONG_SIGN, len(_keywords(before[-_ECHO_REACH:]) & question.keywords))
    is_stated = bool(_STATES.search(before))
    is_concluded = bool(_CONCLUDES.search(before))
    ends_sentence = after in (".", "!", ".)")
    return STRONG_SIGN * counts_what_is_asked + echoes + is_stated + is_concluded + ends_sentence


def listed_examples(items: list[Passage], question: Question) -> dict[str, str]:
    """Return the answers by input, or nothing if the list does not read as a list of examples."""
    if _WALKTHROUGH.match(items[0].wording):
        return {}
    understood = [found for item in items if (found := _example(item, question))]
    examples = {text: answer for texts, answer in understood for text in texts}
    if any(examples[text] != answer for texts, answer in understood for text in texts):
        return {}  # The items vary something other than the input.
    # One item among several may read as an example by chance.
    return examples if len(understood) >= min(2, len(items)) else {}


def _example(item: Passage, question: Question) -> tuple[list[str], str] | None:
    """Return the inputs that a list item opens with, and the answer that it gives for them."""
    first, *rest = item.sentences
    opening = _INPUTS.match(first.wording)
    if not opening or _DEFINITION.match(first.wording):
        return None
    texts = [value.text for value in first.values[: opening[0].count(VALUE)]]
    if is_number(texts[0]) and _ONE_OF_SEVERAL.match(first.wording, opening.end()):
        return None
    found = [each for each in candidates(first, question) if each.position >= opening.end()]
    answer = _best(found + [each for sentence in rest for each in candidates(sentence, question)])
    # The form of the list already says that there is an answer, so a single sign is enough.
    return (texts, answer.text) if answer and (answer.marking or answer.support) else None
