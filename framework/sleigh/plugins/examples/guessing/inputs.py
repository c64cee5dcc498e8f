"""The inputs met so far, and which of them the prose is talking about."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from sleigh.plugins.examples.guessing.introductions import LOOKS_BACK, Cue
from sleigh.plugins.examples.guessing.passages import Sentence
from sleigh.plugins.examples.guessing.shapes import (
    CLOSELY,
    LOOSELY,
    alphabet,
    are_alike,
    initial_state,
    is_redrawn,
    is_trace,
)

_ORDINALS = {"first": 0, "second": 1, "third": 2, "fourth": 3}
_SIZES = {"larger": max, "large": max, "longer": max, "bigger": max, "smaller": min, "small": min}
_NAMED_EXAMPLE = re.compile(r"\b(?:the|this) ((?:(?!the )[\w-]+,? ){1,3})example\b", re.I)
_MAIN_EXAMPLE = re.compile(
    r"\b(?:same|original) (?:\w+ ){0,3}(?:example|(?:as|from) (?:above|before))|\bexample (?:\w+ )?from\b",
    re.I,
)
_COMPARISON = re.compile(r"\b(similar to|unlike|than|compared (to|with)) (in )?the (\w+ ){0,2}example", re.I)
_REMEMBERED = 30


@dataclass(eq=False)
class Input:
    text: str
    cue: Cue
    introduction: str = ""
    is_inline: bool = False
    answers: dict[int, str] = field(default_factory=dict)
    caveats: list[str] = field(default_factory=list)

    @property
    def caveat(self) -> str:
        return " ".join(dict.fromkeys(self.caveats))

    @cached_property
    def has_lines(self) -> bool:
        return "\n" in self.text

    @cached_property
    def alphabet(self) -> Counter[str]:
        return alphabet(self.text)


class Inputs:
    def __init__(self) -> None:
        self.by_text: dict[str, Input] = {}
        self.subject: Input | None = None
        self._main: Input | None = None
        self._nameable: list[Input] = []
        self._blocks: set[str] = set()
        self._lines: set[str] = set()

    def add(self, new: Input) -> Input:
        known = self.by_text.setdefault(new.text, new)
        if known is new and not new.is_inline:
            self._nameable = [*self._nameable[-_REMEMBERED:], new]
            self._lines.update(line.strip() for line in new.text.splitlines())
        return known

    def has_line(self, text: str) -> bool:
        """Whether the text is only a piece of an input: a row of its grid, one of its instructions."""
        return text in self._lines and text not in self.by_text

    def start_part_two(self) -> None:
        answered = [known for known in self.by_text.values() if known.answers]
        self._nameable = [known for known in self._nameable if known.answers] or self._nameable
        choice = self._nameable[::-1] or answered[::-1]
        named = [known for known in choice if known.cue is Cue.PUZZLE_INPUT]
        self.subject = self._main = next(iter(named or choice), None)

    def meet_block(self, text: str, cue: Cue, introduction: Sentence) -> bool:
        """Make the block the subject if it is an input, new or repeated, and say whether it is."""
        start = initial_state(text)
        if self._nameable and text in self._blocks and "example" in introduction.wording:
            cue = max(cue, Cue.PRESENTED)  # Shown twice and called an example: more than a diagram.
        self._blocks.add(text)
        has_input = self.subject is not None and self.subject.cue >= Cue.PRESENTED
        if start and (start in self.by_text or not has_input):
            text, cue = start, Cue.PRESENTED
        elif is_trace(text):
            if cue is Cue.ANNOUNCED and self._main:
                self.subject = self._main  # A fresh example with no input of its own replays the main one.
            return False
        elif not (text in self.by_text or self._is_new(text, cue)):
            return False
        self.subject = self.add(Input(text, cue, introduction.wording.lower()))
        return True

    def _is_new(self, text: str, cue: Cue) -> bool:
        model = self._main or self.subject
        if cue <= Cue.FAINT or model is None:
            return model is None and cue is not Cue.NONE
        if model.is_inline:
            return cue >= Cue.PRESENTED
        is_excerpt = self._lines.issuperset(line.strip() for line in text.splitlines())
        if cue < Cue.ANNOUNCED and (is_excerpt or is_redrawn(text, (self.subject or model).text)):
            return False
        if are_alike(alphabet(text), model.alphabet, LOOSELY if cue >= Cue.ANNOUNCED else CLOSELY):
            return True
        return self._main is None and (cue > model.cue or Cue.PRESENTED <= cue == model.cue)

    def references(self, sentence: Sentence) -> list[tuple[int, Input]]:
        """The earlier inputs that the sentence names, each with its place in the wording."""
        if sentence.says(_COMPARISON):
            return []
        named = [
            (found.start(), known)
            for found in _NAMED_EXAMPLE.finditer(sentence.wording)
            if (known := self._called(found[1].lower()))
        ]
        if named:
            return named
        if self._main and sentence.says(_MAIN_EXAMPLE):
            return [(0, self._main)]
        if self._main and "example" in sentence.wording:
            numbers = set(re.findall(r"\d{3,}", sentence.text))
            return [(0, known) for known in self._nameable if known.answers.get(1) in numbers][:1]
        quoted = [self.by_text[value.text] for value in sentence.values if value.text in self.by_text]
        return [(0, known) for known in quoted[:1] if sentence.says(LOOKS_BACK)]

    def _called(self, name: str) -> Input | None:
        known = self._nameable
        for word in re.findall(r"\w+", name):
            if word in _ORDINALS and _ORDINALS[word] < len(known):
                return known[_ORDINALS[word]]
        for word in re.findall(r"\w+", name):
            if word == "original":
                return self._main or next(iter(known), None)
            if word in _SIZES and known:
                labelled = [each for each in known if f"{name}example" in each.introduction]
                return labelled[-1] if labelled else _SIZES[word](known, key=lambda each: len(each.text))
        return None
