"""The search for a small input on which the user's day fails as it does on the whole one."""

import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from sleigh import LoadedDay, Outcome, Status
from sleigh.plugins.shrink.cutting import Cutter

_SHORTEST_LIMIT_SECONDS = 0.15
_HANG_SECONDS = 1.0
# An input of this size is as readable as a smaller one, so it is not worth a long wait.
_READABLE_BYTES = 100
_POLISH_SECONDS = 3.0


class Attempt(NamedTuple):
    outcome: Outcome
    seconds: float
    """This goes by the wall clock, since a crash reports no time of its own."""
    params: Mapping[str, Any]

    @classmethod
    def make(
        cls, loaded: LoadedDay, text: str, part: int, limit: float | None, params: Mapping[str, Any]
    ) -> "Attempt":
        started = time.monotonic()
        [outcome] = loaded.solve(text, [part], limit, params)
        return cls(outcome, time.monotonic() - started, params)

    def again(self, loaded: LoadedDay, text: str, seconds_left: float) -> "Attempt":
        """A cut input should be no slower than the one that it was cut from."""
        hung = self.outcome.judge(None) is Status.TIMEOUT
        limit = _HANG_SECONDS if hung else _SHORTEST_LIMIT_SECONDS + 3 * self.seconds
        return self.make(
            loaded, text, self.outcome.part, min(limit, max(seconds_left, _HANG_SECONDS)), self.params
        )


@dataclass(frozen=True)
class Trial:
    """Both days on one input."""

    text: str
    mine: Attempt
    trusted: Attempt

    @property
    def fault(self) -> str | None:
        """Return what is equal for two failures of the same kind, or None if the user's day does not fail."""
        outcome = self.mine.outcome
        if outcome.failure:
            return outcome.failure.fingerprint
        return Status.FAIL if outcome.judge(self.trusted.outcome.answer) is Status.FAIL else None


@dataclass
class Progress:
    best: Trial
    candidates: int = 0
    stopped_by: str | None = None


class _Enough(Exception):
    pass


def _is_like(answer: str | None, usual: str | None) -> bool:
    """A day that owes a number and says `inf` has not accepted the input either."""
    is_number = re.compile(r"-?[0-9]+").fullmatch
    return answer is not None and (bool(is_number(answer)) or not is_number(usual or ""))


def shrink(
    mine: LoadedDay, trusted: LoadedDay, whole: Trial, budget: float, on_progress: Callable[[Progress], None]
) -> Progress:
    progress = Progress(whole)
    started = time.monotonic()

    def still_fails(text: str) -> bool:
        best, spent = progress.best, time.monotonic() - started
        if spent >= budget:
            progress.stopped_by = "the budget ran out"
            raise _Enough
        if len(best.text) <= _READABLE_BYTES and spent > max(_POLISH_SECONDS, 5 * whole.mine.seconds):
            raise _Enough
        on_progress(progress)
        progress.candidates += 1
        theirs = best.trusted.again(trusted, text, budget - spent)
        if _is_like(theirs.outcome.answer, whole.trusted.outcome.answer):
            trial = Trial(text, best.mine.again(mine, text, budget - spent), theirs)
            progress.best = trial if trial.fault == whole.fault else best
        return progress.best is not best

    try:
        Cutter(whole.text, still_fails).run()
    except _Enough:
        pass
    except KeyboardInterrupt:
        progress.stopped_by = "it was interrupted"
    return progress
