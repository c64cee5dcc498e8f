"""Noticing that an example runs with other parameters than the real input."""

import re

from sleigh.plugins.examples.guessing.passages import Sentence
from sleigh.plugins.examples.guessing.questions import Question

_SPELT = {
    word: str(number)
    for number, word in enumerate(re.findall(r"\w+", "two three four five six seven eight nine ten"), 2)
}
_NUMBER = rf"\d+|{'|'.join(_SPELT)}"
_COUNT = re.compile(rf"\b({_NUMBER}) (?:(?:\w+est|more|full|new) )?([a-z]{{2,}}s)\b", re.I)
_NAMED = re.compile(r"\b([a-z]) ?= ?(-?\d+)\b(?!\.\.)")
_SIZE = re.compile(r"\b\d+x\d+\b")
_NO_UNIT = re.compile(r"has|was|this|does|plus|minus|less|across")
_STOPS_AFTER = re.compile(rf"\bafter (?:\w+ ){{0,3}}?({_NUMBER}) [a-z]", re.I)
_SCALED_DOWN = re.compile(
    r"\b(suppose|assume|however|instead|which|that)\b.*\b(only|just) (\w+ ){0,3}\d"
    r"|\bmerely \d|\b(instead of|rather than) \d"
    r"|\b(smaller|simplified|shorter) (\w+ )?(grid|space|area|size)"
    r"|\d.*\b(actual|real)\b.*\b(larger|bigger)\b",
    re.I,
)
_WRAPPED = re.compile(r"\b(wrapped|line breaks?)\b.*\b(legibility|readability|lines)", re.I)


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
    return _stops_early(sentences, question)


def _stops_early(sentences: list[Sentence], question: Question) -> str:
    """For a count that the question and the example word differently."""
    text = " ".join(sentence.text for sentence in sentences)
    real = [number for number, _ in _COUNT.findall(question.setting) if len(number) > 1 and number.isdigit()]
    stops = _STOPS_AFTER.findall(" ".join(sentence.text for sentence in sentences[-3:]))
    if real and stops and not set(real) & set(re.findall(r"\d+", text)):
        return f"seems to stop after {stops[-1]} here, but after {real[-1]} on the real input"
    return ""


def remark_in(sentence: Sentence) -> str:
    """What the sentence admits about the example: that it was scaled down, or laid out differently."""
    if "example" in sentence.wording and _SCALED_DOWN.search(sentence.text):
        return "The example seems to use smaller sizes or limits."
    if sentence.says(_WRAPPED):
        return "The page seems to wrap lines that the real input keeps whole."
    return ""


def _quantities(text: str) -> dict[str, list[str]]:
    """The numbers of a text, by a template of what they measure: "{} steps"."""
    found: dict[str, list[str]] = {}
    for number, unit in _COUNT.findall(text):
        if not _NO_UNIT.fullmatch(unit):
            found.setdefault(f"{{}} {unit}", []).append(_SPELT.get(number.lower(), number))
    for name, number in _NAMED.findall(text):
        found.setdefault(f"{name}={{}}", []).append(number)
    for size in _SIZE.findall(text):
        found.setdefault("a size of {}", []).append(size)
    return found
