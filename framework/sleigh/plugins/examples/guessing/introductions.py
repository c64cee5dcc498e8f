"""How the author announces an example's input."""

import re
from enum import IntEnum

from sleigh.plugins.examples.guessing.passages import VALUE, Paragraph, Sentence
from sleigh.plugins.examples.guessing.shapes import is_number

LOOKS_BACK = re.compile(
    r"\b(above|again|earlier|previous example|from before|as before|the same|original)\b"
    r"|\b(in|for|from|with|using|continuing|of|through) (this|the|these|that) ([\w-]+ ){0,2}examples?\b"
    r"|\bthe (?!following)([\w,-]+ ){0,2}example",
    re.I,
)
_ANNOUNCES = re.compile(
    r"^(for example|for instance):$|\b(an?|another|one (more|last|final)) ([\w,-]+ ){0,3}example\b"
    r"|\bthis ([\w-]+ ){1,2}example\b|\b(some|more|few|other) (\w+ )?examples?\b",
    re.I,
)
_PRESENTS = re.compile(
    r"\b(suppose|consider|imagine|given (the following|this|these)|might look like)\b"
    r"|\bfor (example|instance)\b.*\b(following|(?<!like )this|these|here|below)\b",
    re.I,
)
_HINTS = re.compile(
    r"\bfor (example|instance)\b|^here(.s| is) (an?|another)\b"
    rf"|^this (\w+ ){{1,2}}(has|contains|takes|requires)\b.*{VALUE}",
    re.I,
)
_SUPPOSES = re.compile(r"^(?!.*\b(above|again|same)\b).*\bsuppose\b.*\bthe following\b", re.I)
_MENTIONS = re.compile(r"\b(the following|for example|for instance|like this)\b", re.I)
_SHOWS_RESULT = re.compile(
    r"\b(becomes?|produces?|results?|after(ward)?|then|would|marked|highlighted|proceeds?|corresponds?)\b",
    re.I,
)
_NAMES_INPUT = re.compile(r"\b(your|the) puzzle input\b", re.I)
_INLINE_OPENING = re.compile(r"\b(for example|for instance|suppose|consider)\b|^(if|given)\b", re.I)
_INLINE_LEAD = re.compile(r"\b(is|are|were|was|given|example,|labeled|string|list|input|of) $", re.I)


_SHORTEST_DATA = 12


class Cue(IntEnum):
    """How plainly a block is said to be a new input."""

    NONE = 0
    FAINT = 1
    """Enough only for the first input of a page, and only with a highlighted answer."""
    HINTED = 2
    PRESENTED = 3
    ANNOUNCED = 4
    PUZZLE_INPUT = 5


def cue_of(introduction: Paragraph) -> Cue:
    last = introduction.sentences[-1]
    if last.says(LOOKS_BACK) and not (last.says(_NAMES_INPUT) or last.says(_SUPPOSES)):
        return Cue.NONE
    if any(len(value.text) >= _SHORTEST_DATA and not value.stressed for value in last.values):
        return Cue.NONE  # The data is in the sentence, and the block shows what becomes of it.
    if last.wording.startswith("Visually"):
        return Cue.NONE
    if last.says(_ANNOUNCES):
        cue = Cue.ANNOUNCED
    elif last.says(_PRESENTS):
        cue = Cue.PRESENTED
    elif last.says(_HINTS) and not last.says(_SHOWS_RESULT):
        cue = Cue.HINTED
    elif last.says(_NAMES_INPUT):
        return Cue.PRESENTED
    else:
        is_mentioned = _MENTIONS.search(introduction.wording) and not last.says(_SHOWS_RESULT)
        return Cue.FAINT if is_mentioned else Cue.NONE
    return Cue.PUZZLE_INPUT if _NAMES_INPUT.search(introduction.wording) else cue


def inline_input(sentence: Sentence) -> str | None:
    """The input of a sentence such as "For example, suppose your key is `k`"."""
    for before, value, after in sentence.in_context():
        is_offered = _INLINE_OPENING.search(before) and _INLINE_LEAD.search(before)
        stands_alone = not re.match(rf",? (and )?{VALUE}| and ", after)
        # A short number is a detail of the story.
        is_substantial = len(value.text) > (8 if is_number(value.text) else 2)
        if is_offered and stands_alone and is_substantial and value.is_code:
            return value.text
        break
    return None
