"""Noticing that an example runs with other parameters than the real input, and so would seem to fail."""

import re

from sleigh.plugins.examples.guessing.answers import Question
from sleigh.plugins.examples.guessing.passages import Sentence

# Prose spells out small numbers, and a question may give the same ones in digits.
_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SPELT = {word: str(number) for number, word in enumerate(_WORDS, 2)}
_NUMBER = rf"\d+|{'|'.join(_WORDS)}"
# A quantity is a count ("6 days"), a named value ("y=9", but not the range "y=1..9") or a size ("5x5").
_COUNT = re.compile(rf"\b({_NUMBER}) (?:more |full )?(?!has|was|plus)([a-z]{{2,}}s)\b", re.I)
_NAMED = re.compile(r"\b([a-z]) ?= ?(-?\d+)\b(?!\.\.)")
_SIZE = re.compile(r"\b\d+x\d+\b")
_STOP_REACH = 3  # Only in this many last sentences is "after ten" the end, and not a step on the way.
_STOPS_AFTER = re.compile(rf"\bafter (?:\w+ ){{0,3}}?({_NUMBER}) [a-z]", re.I)
# The author may admit that the example is scaled down, or that its lines are broken to fit the page.
_SCALED_DOWN = re.compile(
    r"\b(suppose|however|instead|which)\b.*\b(only|just) (\w+ ){0,3}\d|\b(instead of|rather than) \d"
    r"|\bsmaller (\w+ )?(grid|space|area)",
    re.I,
)
_WRAPPED = re.compile(r"\b(wrapped|line breaks?)\b.*\b(legibility|readability|lines)", re.I)


def differing_parameter(sentences: list[Sentence], answer: str, question: Question) -> str:
    """Describe a quantity in the question that differs from the last such quantity before the answer."""
    unmatched = _quantities(question.setting)
    for sentence in reversed(sentences):
        for unit, values in _quantities(sentence.text).items():
            used = [value for value in values if value != answer]
            real = unmatched.pop(unit, None) if used else None
            if real and not set(real) & set(used):
                example, actual = unit.format(used[-1]), unit.format(real[-1])
                return f"seems to use {example} here, but {actual} on the real input"
    # The example may word its count differently from the question, and never reach the question's number.
    # A number that the question spells out is part of the story.
    real = [number for number, _ in _COUNT.findall(question.setting) if number.isdigit()]
    stops = _STOPS_AFTER.findall(" ".join(sentence.text for sentence in sentences[-_STOP_REACH:]))
    mentioned = {number for sentence in sentences for number in re.findall(r"\d+", sentence.text)}
    if real and stops and mentioned.isdisjoint(real):
        return f"seems to stop after {stops[-1]} here, but after {real[-1]} on the real input"
    return ""


def remark_in(sentence: Sentence) -> str:
    if "example" in sentence.wording and _SCALED_DOWN.search(sentence.text):
        return "The example seems to use smaller sizes or limits."
    return "The page seems to wrap lines that the real input keeps whole." if sentence.says(_WRAPPED) else ""


def _quantities(text: str) -> dict[str, list[str]]:
    """Return the numbers in a text, keyed by a template of what they measure, such as "{} steps"."""
    found: dict[str, list[str]] = {}
    for number, unit in _COUNT.findall(text):
        found.setdefault(f"{{}} {unit}", []).append(_SPELT.get(number.lower(), number))
    for name, number in _NAMED.findall(text):
        found.setdefault(f"{name}={{}}", []).append(number)
    for size in _SIZE.findall(text):
        found.setdefault("a size of {}", []).append(size)
    return found
