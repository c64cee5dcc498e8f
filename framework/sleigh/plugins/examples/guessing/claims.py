"""Choosing among everything that a part says about its inputs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from sleigh.plugins.examples.guessing.answers import Candidate, Marking
from sleigh.plugins.examples.guessing.inputs import Input
from sleigh.plugins.examples.guessing.introductions import Cue
from sleigh.plugins.examples.guessing.shapes import is_number

_ENOUGH_SUPPORT = 3
_LEAST_SUPPORT = -1


@dataclass(frozen=True)
class Claim:
    """That a value is the answer for an input."""

    subject: Input
    answer: Candidate
    sentences_read: int
    is_step: bool
    """Made in a list, where the author shows the working."""

    @property
    def is_highlighted(self) -> bool:
        return self.answer.marking is Marking.HIGHLIGHTED

    @property
    def is_credible(self) -> bool:
        if self.is_highlighted:
            return self.answer.support >= _LEAST_SUPPORT
        return self.subject.cue > Cue.FAINT and self.answer.support + self.answer.marking >= _ENOUGH_SUPPORT

    @property
    def rank(self) -> tuple[int, ...]:
        return not self.is_step, *self.answer.rank


def believed(claims: list[Claim]) -> list[Claim]:
    """The best claim about each input, the latest among equals."""
    best: dict[Input, Claim] = {}
    for claim in [*_products(claims), *(claim for claim in claims if not claim.answer.is_factor)]:
        if claim.is_credible and claim.rank >= best.get(claim.subject, claim).rank:
            best[claim.subject] = claim
    # Where answers are highlighted, the plain values before them belong to warm-ups.
    warm_up = max((claim.sentences_read for claim in best.values() if claim.is_highlighted), default=0)
    return [claim for claim in best.values() if claim.is_highlighted or claim.sentences_read > warm_up]


def _products(claims: list[Claim]) -> Iterator[Claim]:
    """Where the page highlights exactly two factors and leaves the multiplying to the reader."""
    factors: dict[Input, list[Claim]] = {}
    for claim in claims:
        if claim.answer.is_factor and not claim.is_step:
            factors.setdefault(claim.subject, []).append(claim)
    for pair in factors.values():
        texts = [claim.answer.text for claim in pair]
        if len(pair) == 2 and all(is_number(text) and len(text) < 100 for text in texts):
            product = str(int(texts[0]) * int(texts[1]))
            yield replace(pair[1], answer=replace(pair[1].answer, text=product))
