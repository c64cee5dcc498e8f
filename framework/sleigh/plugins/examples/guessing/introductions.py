"""How the author announces an example's input."""

import re
from enum import IntEnum

from sleigh.plugins.examples.guessing.passages import VALUE, Passage, Sentence, is_number

# A sentence about an input that was already shown leads to a diagram of it, and not to a new input.
LOOKS_BACK = re.compile(
    r"\b(above|again|earlier|(from|as) before|the same|original)\b"
    r"|\b((in|for|from|with|using) (this|these)|the(?! following)) ([\w,-]+ ){0,2}example",
    re.I,
)
# A supposition about what follows brings new data, even where it mentions "the example".
_SUPPOSES = re.compile(r"^(?!.*\b(above|again|same)\b).*\bsuppose\b.*\bthe following\b", re.I)
# These three tell the cues apart, and `Cue` says what each of them means.
_ANNOUNCES = re.compile(
    r"^for (example|instance):$|\b(an?|another|one last) ([\w,-]+ ){0,3}example\b"
    r"|\bthis ([\w-]+ ){1,2}example\b|\b(some|more|few) (\w+ )?examples?\b",
    re.I,
)
_PRESENTS = re.compile(
    r"\b(suppose|consider|imagine|given (the following|this|these)|might look like|your puzzle input)\b"
    r"|\bfor (example|instance)\b.*\b(following|(?<!like )this|these|below)\b",
    re.I,
)
_HINTS = re.compile(
    rf"\bfor (example|instance)\b|^here(.s| is) an?\b|^this (\w+ ){{1,2}}has\b.*{VALUE}", re.I
)
# These words say that the block shows what became of an input, which outweighs a mere hint.
_SHOWS_RESULT = re.compile(r"\b(becomes?|produces?|results?|after|then|would|marked|highlighted)\b", re.I)
_SHORTEST_DATA = 12  # Shorter code in an introduction is a parameter or a symbol, and not a whole input.
# A sentence offers its first value as an input, unless the value is only the first of several.
_OFFERS = re.compile(
    rf"^[^{VALUE}]*\b(for example|for instance|suppose)\b[^{VALUE}]*\b(is|are|was|were|given|string|list) "
    rf"{VALUE}(?!, {VALUE}|,? and )",
    re.I,
)
# Anything shorter than these is a detail of the story, which is full of numbers.
_SHORTEST_INLINE_TEXT = 3
_SHORTEST_INLINE_NUMBER = 9


class Cue(IntEnum):
    """How plainly a block is said to be a new input."""

    NONE = 0
    HINTED = 1
    """The words suit an illustration just as well."""
    PRESENTED = 2
    """The reader is asked to take the block as given."""
    ANNOUNCED = 3
    """The block is called an example."""
    PUZZLE_INPUT = 4
    """The paragraph also says that the real input looks like it."""


def cue_of(introduction: Passage) -> Cue:
    last = introduction.sentences[-1]
    holds_the_data = any(len(value.text) >= _SHORTEST_DATA for value in last.values)
    looks_back = last.says(LOOKS_BACK) and not last.says(_SUPPOSES)
    if holds_the_data or looks_back or last.wording.startswith("Visually"):
        return Cue.NONE  # The block only illustrates an input that was given elsewhere.
    if last.says(_ANNOUNCES):
        cue = Cue.ANNOUNCED
    elif last.says(_PRESENTS):
        cue = Cue.PRESENTED
    elif last.says(_HINTS) and not last.says(_SHOWS_RESULT):
        cue = Cue.HINTED
    else:
        return Cue.NONE
    return Cue.PUZZLE_INPUT if "your puzzle input" in introduction.wording.lower() else cue


def inline_input(sentence: Sentence) -> str | None:
    """The input of a sentence such as "For example, suppose your key is `k-9`"."""
    text = sentence.values[0].text if sentence.says(_OFFERS) else ""
    shortest = _SHORTEST_INLINE_NUMBER if is_number(text) else _SHORTEST_INLINE_TEXT
    return text if len(text) >= shortest else None
