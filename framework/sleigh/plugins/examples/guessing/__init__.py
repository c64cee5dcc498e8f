"""Guessing a puzzle's examples from its page.

Nothing on a page marks an example, so each part is read from top to bottom, keeping track of the input that
the prose is about. A false example is worse than none: in doubt, nothing is guessed.

- A block is an input if its introduction says so: "For example:", "suppose", "a larger example". Any other
  block is decoration or a diagram. A later input must look like the earlier one without being a redrawing
  of it, or be introduced more plainly. Of a traced simulation, only the initial state counts.
- An input can be inline: in a sentence that supposes it, or at the start of each item in a list of
  examples. Items that pass or fail a test count 1 or 0; items that the prose sums up are the lines of one
  input.
- "The first example", "the larger example" and "the same example" return to an earlier input. Part 2 starts
  on the main input of part 1.
- An input's answer is the last highlighted value said about it. Failing that, it is the plain value whose
  surroundings best echo the question, if they do so well enough. Steps in lists, asides, the question's own
  numbers, rows of the input and values of the wrong kind for the question are never answers. If the
  question wants a product and just two factors are highlighted, they are multiplied.
- An example gets a caveat if a quantity leading up to its answer differs from the question's, or if the
  prose says that it was scaled down or wrapped.
"""

from sleigh import PARTS, Example
from sleigh.plugins.examples.guessing.inputs import Inputs
from sleigh.plugins.examples.guessing.parts import PartReader
from sleigh.plugins.examples.guessing.passages import read_articles

__all__ = ["guess_examples"]


def guess_examples(html: str) -> list[Example]:
    """One example for each distinct input that the page gives an answer for."""
    inputs = Inputs()
    for part, passages in zip(PARTS, read_articles(html), strict=False):
        if part == 2:
            inputs.start_part_two()
        for finding in PartReader(passages, inputs).findings():
            finding.input.answers[part] = finding.answer
            if finding.differing_parameter:
                finding.input.caveats.append(f"Part {part} {finding.differing_parameter}.")
    return [
        Example(known.text, known.answers, caveat=known.caveat)
        for known in inputs.by_text.values()
        if known.answers
    ]
