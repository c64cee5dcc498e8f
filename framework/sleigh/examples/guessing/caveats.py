"""Noticing that an example runs with other parameters than the real input."""

import re

from sleigh.examples.guessing.passages import Sentence
from sleigh.examples.guessing.questions import Question

_SPELT = {
    word: str(number)
    for number, word in enumerate(re.findall(r"\w+", "two three four five six seven eight nine ten"), 2)
}
_NUMBER = rf"\d+|{'|'.join(_SPELT)}"
_COUNT = re.compile(rf"\b({_NUMBER})(?:th)? (?:(?:\w+est|more|full|new) )?([a-z]{{3,}})", re.I)
_NAMED = re.compile(r"\b([a-z]) ?= ?(-?\d+)\b(?!\.\.)")
_SIZE = re.compile(r"\b\d+x\d+\b")
_NO_UNIT = re.compile(
    r"and|are|for|from|has|that|the|then|what|when|which|will|with|would|how|through|instead"
)
_SCALED_DOWN = re.compile(
    r"\b(only|merely|just) (the )?(\w+ ){0,3}\d+|\b(smaller|simplified|shorter) (\w+ )?(grid|space|area|size)"
    r"|\b(instead of|rather than) \d+|\b(at least|at most|no larger than) \d+ (each|and)"
)
_SUPPOSITION = re.compile(
    r"\b(suppose|assume|however|instead|for (this|the) example|example (\w+ )?which)\b", re.I
)
_WRAPPED = re.compile(r"\b(wrapped|line breaks?|split)\b.*\b(legibility|readability|so it fits)")


def differing_parameter(sentences: list[Sentence], answer: str, question: Question) -> str:
    """Compares the quantities in the question with the latest ones that lead up to the answer."""
    unmatched = _quantities(question.setting)
    for sentence in reversed(sentences):
        for unit, values in _quantities(sentence.text).items():
            used = [value for value in values if value != answer]
            real = unmatched.pop(unit, None) if used else None
            if real and not set(real) & set(used):
                example, actual = unit.format(used[-1]), unit.format(real[-1])
                return f"seems to use {example} here, but {actual} on the real input"
    return ""


def remark_in(sentence: Sentence) -> str:
    """What the sentence admits about the example: that it was scaled down, or laid out differently."""
    if "example" in sentence.wording and sentence.says(_SUPPOSITION) and _SCALED_DOWN.search(sentence.text):
        return "The example seems to use smaller sizes or limits."
    if sentence.says(_WRAPPED):
        return "The page seems to wrap lines that the real input keeps whole."
    return ""


def _quantities(text: str) -> dict[str, list[str]]:
    """The numbers of a text, by a template of what they measure: "{} steps"."""
    found: dict[str, list[str]] = {}
    for number, unit in _COUNT.findall(text):
        if not _NO_UNIT.fullmatch(unit):
            found.setdefault(f"{{}} {unit.removesuffix('s')}s", []).append(_SPELT.get(number.lower(), number))
    for name, number in _NAMED.findall(text):
        found.setdefault(f"{name}={{}}", []).append(number)
    for size in _SIZE.findall(text):
        found.setdefault("a size of {}", []).append(size)
    return found
