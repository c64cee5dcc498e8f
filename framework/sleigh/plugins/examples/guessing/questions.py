"""The question that closes a part, and the kind of answer that it wants."""

import re

from sleigh.plugins.examples.guessing.passages import Passage, is_number

# The first telling word of the question proper decides: "the sum of the codes" is a number.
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
_LONGEST_QUESTION = 10  # This many sentences are plenty, and every value is compared with them.


def keywords(text: str) -> set[str]:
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
        self.keywords = keywords(self.text)
        # These are the units of its parameters, like the days of "after 90 days", unless it counts them.
        # A single digit is more often a label than a parameter.
        self.units = self._words_after(r"\d\d") - self._words_after("[Hh]ow many")
        asked = _ASKS_FOR.search(self.text)
        self.kind = asked.lastgroup if asked else None
        self.wants_product = re.search(r"\bmultipl(y|ied|ying)\b", self.text) is not None

    def is_label(self, before: str) -> bool:
        """Whether a number after these words is only a name, like the 1 in a question about "elf 1"."""
        noun = "".join(before.split()[-1:]).lower()
        return bool(keywords(noun)) and re.search(rf"\b{re.escape(noun)} \d\b", self.text) is not None

    def admits(self, answer: str) -> bool:
        if self.kind == "number":
            return is_number(answer)
        if is_number(answer):
            return len(answer) > _LONGEST_BESIDE_PICTURE or not _MAY_BE_DRAWN.search(self.text)
        return _TOKEN.fullmatch(answer) is not None

    def _words_after(self, pattern: str) -> set[str]:
        return keywords(" ".join(re.findall(rf"{pattern} ([a-z]+)", self.text)))
