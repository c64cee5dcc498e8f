"""Deciding whether a candidate is a fair input on which the user's day shows its fault."""

import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sleigh import LoadedDay, Outcome, Status, StepFailed
from sleigh.adapting import is_fair
from sleigh.plugins.shrink.promises import Promises

Params = Mapping[str, Any]
_SHORTEST_LIMIT_SECONDS = 0.4
_HANG_SECONDS = 1.0
_FAIRNESS_SECONDS = 5.0
_NUMBER = re.compile(r"-?[0-9]{1,4000}")


class Attempt(NamedTuple):
    outcome: Outcome
    seconds: float
    """This goes by the wall clock, since a crash reports no time of its own."""

    @classmethod
    def make(cls, day: LoadedDay, text: str, part: int, limit: float | None, params: Params) -> "Attempt":
        started = time.monotonic()
        [outcome] = day.solve(text, [part], limit, params)
        return cls(outcome, time.monotonic() - started)

    @property
    def is_too_much(self) -> bool:
        """Did it run out of time or memory?"""
        failure = self.outcome.failure
        return failure is not None and failure.fingerprint in (Status.TIMEOUT, "out of memory")

    @property
    def next_limit(self) -> float:
        """A smaller input should be no slower than this one."""
        return _HANG_SECONDS if self.is_too_much else _SHORTEST_LIMIT_SECONDS + 3 * self.seconds


class Duel(NamedTuple):
    """Both days on one input."""

    text: str
    params: Params
    mine: Attempt
    trusted: Attempt

    @property
    def part(self) -> int:
        return self.mine.outcome.part

    @property
    def fault(self) -> str | None:
        """Return what is equal for two failures of the same kind, or None if the user's day does not fail."""
        ours, theirs = self.mine.outcome, self.trusted.outcome.answer
        if ours.failure:
            return ours.failure.fingerprint
        if ours.answer is None or theirs in (None, ours.answer):
            return None
        if theirs and _NUMBER.fullmatch(ours.answer) and _NUMBER.fullmatch(theirs):
            return "too high" if int(ours.answer) > int(theirs) else "too low"
        return "wrong"


@dataclass
class Judge:
    mine: LoadedDay
    trusted: LoadedDay
    whole: str
    referee: LoadedDay | None = None
    """The day that knows which inputs are fair. It may be the trusted day itself."""
    sound_parts: Sequence[Duel] = ()
    """The parts that agree on the whole input."""
    _promises: Promises = field(init=False)
    _slowest_fair: float = field(init=False, default=0)

    def __post_init__(self) -> None:
        self._promises = Promises(self.whole)

    def is_fair(self, text: str, params: Params, part: int) -> bool:
        """Ask about the whole input first. A damaged program may hang, and that time shows when it has."""
        if not (self.referee and self.referee.has("fair_input")):
            return self._promises.are_kept(text)
        limit = _SHORTEST_LIMIT_SECONDS + 3 * self._slowest_fair if self._slowest_fair else _FAIRNESS_SECONDS
        started = time.perf_counter()
        given = self.referee.params_for("fair_input", {**params, "part": part})
        try:
            has_passed = self.referee.call(is_fair, text, given, limit=limit)
        except StepFailed:  # A text on which it fails or hangs is not fair.
            return False
        if has_passed:
            self._slowest_fair = max(self._slowest_fair, time.perf_counter() - started)
        return has_passed

    def duel(self, text: str, params: Params, like: Duel, seconds_left: float) -> Duel | None:
        """Run both days, unless the trusted one does not accept the input.

        `like` is the last failing duel.
        """
        most = max(seconds_left, _HANG_SECONDS)
        theirs = Attempt.make(self.trusted, text, like.part, min(like.trusted.next_limit, most), params)
        answer, usual = theirs.outcome.answer, like.trusted.outcome.answer or like.mine.outcome.answer or ""
        # A day that owes a number and says `inf` has not accepted the input either.
        if answer is None or (_NUMBER.fullmatch(usual) and not _NUMBER.fullmatch(answer)):
            return Duel(text, params, like.mine, theirs) if theirs.is_too_much else None
        ours = Attempt.make(self.mine, text, like.part, min(like.mine.next_limit, most), params)
        return Duel(text, params, ours, theirs)

    def confirms(self, duel: Duel) -> bool:
        """A fault counts only if the other part and the trusted day are still right on this input."""
        if self.referee and self.referee is not self.trusted:
            ruling = Attempt.make(self.referee, duel.text, duel.part, _FAIRNESS_SECONDS, duel.params)
            if ruling.outcome.answer != duel.trusted.outcome.answer:
                return False
        others = (self.duel(duel.text, sound.params, sound, _FAIRNESS_SECONDS) for sound in self.sound_parts)
        return not any(other.trusted.outcome.answer and other.fault for other in others if other)
