"""Guessing a puzzle's examples from its page."""

from sleigh.core.days import PARTS, Example
from sleigh.examples.guessing.caveats import scaled_down
from sleigh.examples.guessing.inputs import Input, Inputs
from sleigh.examples.guessing.parts import PartReader
from sleigh.examples.guessing.passages import Paragraph, read_articles

__all__ = ["guess_examples"]


def guess_examples(html: str) -> list[Example]:
    """One example for each distinct input that the page gives an answer for."""
    inputs = Inputs()
    caveats: dict[Input, str] = {}
    for part, passages in zip(PARTS, read_articles(html), strict=False):
        if part == 2:
            inputs.start_part_two()
        paragraphs = [passage for passage in passages if isinstance(passage, Paragraph)]
        remark = scaled_down(sentence for paragraph in paragraphs for sentence in paragraph.sentences)
        for finding in PartReader(passages, inputs).findings():
            finding.input.answers[part] = finding.answer
            caveats[finding.input] = caveats.get(finding.input) or finding.caveat or remark
    return [
        Example(known.text, known.answers, caveat=caveats[known])
        for known in inputs.by_text.values()
        if known.answers
    ]
