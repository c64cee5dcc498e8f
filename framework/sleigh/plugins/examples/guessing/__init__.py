"""Guessing a puzzle's examples from its page.

Nothing on a page marks an example, so `parts` reads each part from top to bottom and keeps track of the
input that the prose is about. A false example is worse than none: in doubt, nothing is guessed.

`passages` turns the markup into sentences and blocks. `introductions`, `inputs` and `lists` find the inputs,
and `likeness` holds them against the real one. `questions` and `answers` find their answers, and
`caveats` notices when an example has other parameters.

Where a pattern skips over words, it skips only a few, so that its two ends belong to one phrase.
"""

from sleigh import PARTS, Example
from sleigh.plugins.examples.guessing.inputs import Inputs
from sleigh.plugins.examples.guessing.likeness import RealInput
from sleigh.plugins.examples.guessing.parts import PartReader
from sleigh.plugins.examples.guessing.passages import read_articles

__all__ = ["guess_examples"]


def guess_examples(html: str, real_input: str = "") -> list[Example]:
    """One example for each distinct input that the page gives an answer for."""
    inputs = Inputs(RealInput(real_input))
    for part, passages in zip(PARTS, read_articles(html), strict=False):
        inputs.start_part()
        for known, answer, differing_parameter in PartReader(passages, inputs).findings():
            known.answers[part] = answer
            if differing_parameter:
                known.caveats.append(f"Part {part} {differing_parameter}.")
    return [
        Example(known.text, known.answers, caveat=" ".join(dict.fromkeys(known.caveats)))
        for known in inputs.by_text.values()
        if known.answers
    ]
