"""Choosing among everything that a part says about its inputs."""

from dataclasses import dataclass

from sleigh.examples.guessing.answers import Candidate, Marking
from sleigh.examples.guessing.inputs import Input
from sleigh.examples.guessing.introductions import Cue

_ENOUGH_SUPPORT = 3
_AMPLE_SUPPORT = 4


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
            return self.answer.support >= 0
        needed = _AMPLE_SUPPORT if self.subject.cue is Cue.FAINT else _ENOUGH_SUPPORT
        return self.answer.support + self.answer.marking >= needed

    @property
    def rank(self) -> tuple[int, ...]:
        return not self.is_step, *self.answer.rank


def believed(claims: list[Claim]) -> list[Claim]:
    """The best claim about each input, the latest among equals."""
    best: dict[Input, Claim] = {}
    for claim in claims:
        if claim.is_credible and claim.rank >= best.get(claim.subject, claim).rank:
            best[claim.subject] = claim
    # Where answers are highlighted, the plain values before them belong to warm-ups.
    warm_up = max((claim.sentences_read for claim in best.values() if claim.is_highlighted), default=0)
    return [claim for claim in best.values() if claim.is_highlighted or claim.sentences_read > warm_up]
