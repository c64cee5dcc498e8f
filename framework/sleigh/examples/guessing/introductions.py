"""How the author announces an example's input."""

import re
from enum import IntEnum

from sleigh.examples.guessing.passages import VALUE, Paragraph, Sentence

LOOKS_BACK = re.compile(
    r"\b(above|again|earlier|previous example|from before|as before|the same|original)\b"
    r"|\b(in|for|from|with|using|continuing|of|through) (this|the|these|that) ([\w-]+ ){0,2}examples?\b"
    r"|\bthe (?!following)([\w,-]+ ){0,2}example",
    re.I,
)
_ANNOUNCES = re.compile(
    r"^(for example|for instance):$|\b(an?|another|one (more|last|final)) ([\w,-]+ ){0,3}example\b"
    r"|\bthis ([\w-]+ ){1,2}example\b|\b(some|more|few) (\w+ )?examples?\b",
    re.I,
)
_PRESENTS = re.compile(
    r"\b(suppose|consider|imagine|given)\b|\bfor (example|instance)\b.*\b(following|this|these|here|below)\b"
    r"|\bmight look like\b",
    re.I,
)
_HINTS = re.compile(
    r"\bfor (example|instance)\b|^here(['’]s| is) (an?|another)\b|\bthe following\b"  # noqa: RUF001
    rf"|^this (\w+ ){{1,2}}(has|contains|takes|requires)\b.*{VALUE}",
    re.I,
)
_SHOWS_RESULT = re.compile(
    r"\b(becomes?|produces?|results?|after(ward)?|then|would|marked|highlighted|proceeds?|corresponds?)\b",
    re.I,
)
_NAMES_INPUT = re.compile(r"\b(your|the) puzzle input\b", re.I)
_INLINE_OPENING = re.compile(r"\b(for example|for instance|suppose|consider)\b|^(if|given)\b", re.I)
_INLINE_LEAD = re.compile(r"\b(is|are|were|was|given|example,|labeled|string|list|input|of) $", re.I)


class Cue(IntEnum):
    """How plainly a block is said to be a new input."""

    NONE = 0
    HINTED = 1
    PRESENTED = 2
    ANNOUNCED = 3
    PUZZLE_INPUT = 4


def cue_of(introduction: Paragraph) -> Cue:
    last = introduction.sentences[-1]
    if last.says(LOOKS_BACK) and not last.says(_NAMES_INPUT):
        return Cue.NONE
    if last.says(_ANNOUNCES):
        cue = Cue.ANNOUNCED
    elif last.says(_PRESENTS):
        cue = Cue.PRESENTED
    elif last.says(_HINTS) and not last.says(_SHOWS_RESULT):
        cue = Cue.HINTED
    else:
        return Cue.PRESENTED if last.says(_NAMES_INPUT) else Cue.NONE
    return Cue.PUZZLE_INPUT if _NAMES_INPUT.search(introduction.wording) else cue


def inline_input(sentence: Sentence) -> str | None:
    """The input of a sentence such as "For example, suppose your key is `k`"."""
    for before, value, after in sentence.in_context():
        is_offered = _INLINE_OPENING.search(before) and _INLINE_LEAD.search(before)
        stands_alone = not re.match(rf",? (and )?{VALUE}| and ", after)
        if is_offered and stands_alone and value.is_code and len(value.text) > 2:
            return value.text
        break
    return None
