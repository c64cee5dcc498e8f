"""The search for a small input on which the user's day fails as it does on the whole input.

A number of steps is lowered first, which makes every later run quicker. Cutting comes next, since it wins on
most days. If it leaves a large input, or the trusted day cannot finish the whole input, small random inputs
are tried at growing sizes, and the first that fails is then cut. The result is then made dull, and
gets a twin.
"""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from random import Random
from typing import Any

from sleigh import LoadedDay, Outcome, StepFailed
from sleigh.adapting import random_input
from sleigh.files import clean
from sleigh.plugins.shrink.cutting import Cutter, RandomPieces
from sleigh.plugins.shrink.judging import Comparison, Judge, Params
from sleigh.plugins.shrink.parameters import OwnDay
from sleigh.plugins.shrink.simplifying import Simplifier
from sleigh.plugins.shrink.twins import Edit, Twin, edits_of

INTERRUPTED = "it was interrupted"
_READABLE_BYTES = 100  # An input of this size is nearly as readable as a smaller one.
_UNWIELDY_BYTES = 400  # Above this size, a far smaller input that fails in another way is more useful.
_POLISH_CANDIDATES = 200  # Only this many more cuts are tried once the best input is readable.
_MOST_SIMPLIFIED_BYTES, _MOST_SIMPLIFICATIONS = 1000, 150
_MOST_EDITS, _LIKELY_EDITS = 300, 25  # Nine twins in ten are among the first 25 edits.
_MOST_UNFAIR_IN_A_ROW = 300  # More mean that the input is valid only as a whole, so the generator is better.
_FIRST_CUT_SHARE = 0.4  # Cutting has this much of the budget before random inputs get their turn.
_GROWTH_SHARE, _CUT_SHARE, _SIMPLIFYING_SHARE = 0.7, 0.9, 1
# The first round is brief, so that a fault which needs a large input is found within the budget.
_SEEDS_BY_ROUND = (range(4), *(range(4 + 40 * number, 44 + 40 * number) for number in range(8)))
_MOST_SLOW_RUNS_PER_SIZE = 2
_LARGEST_SIZE = 2000
_TWIN_SHARE = 0.1  # This is on top of the rest, which may have used up the budget.
_GENERATOR_SECONDS = 5.0
_SLOW_DAY_SECONDS = 4.0  # If a day is only too slow, a wrong answer is looked for this long.
_NOTICEABLE_SECONDS = 0.2


class _EndOfPhase(Exception):
    pass


class Search:
    def __init__(
        self,
        judge: Judge,
        own: OwnDay,
        whole: Comparison,
        start: Comparison,
        budget: float,
        on_progress: Callable[["Search"], None],
    ) -> None:
        """`start` is a failing example, or else `whole`, for which the trusted day may have no answer."""
        self.own, self.whole, self.start, self.best = own, whole, start, start
        self.twin: Twin | None = None
        self.candidates = 0
        self.stopped_by: str | None = None
        self.generator = judge.referee if judge.referee and judge.referee.has("random_input") else None
        self.fails_differently = False
        """Whether the best input is a fallback, as no small input failed as the whole input does."""
        self._fallback: Comparison | None = None
        self._judge, self._on_progress = judge, on_progress
        self._started, self._budget, self._deadline = time.monotonic(), budget, math.inf
        self._quickest_right = math.inf
        self._is_slow = bool(start.mine.outcome.failure and start.mine.outcome.failure.was_advancing)
        self._pieces = RandomPieces(whole.text)
        self._tried: set[int] = set()
        self._slow_runs = self._unfair_in_a_row = 0
        self._polish_left, self._is_simplifying = _POLISH_CANDIDATES, False

    @property
    def has_found(self) -> bool:
        return self.best.trusted.outcome.answer is not None

    @property
    def is_merely_slow(self) -> bool:
        """Whether the day only needs more time, in which case a time-out shows no fault."""
        return self._is_slow and self.best.mine.hit_limit

    @property
    def was_ever_right(self) -> bool:
        return self._quickest_right < math.inf

    @property
    def _is_uncut(self) -> bool:
        return self.best.text == self.whole.text

    def lowered(self, params: Params) -> dict[str, Any]:
        """Return the parameters that differ from those of the whole input."""
        usual = {**self._judge.trusted.defaults(self.best.part), **self.whole.params}
        return {name: value for name, value in params.items() if value != usual.get(name)}

    def run(self) -> None:
        try:
            if self.has_found:
                self.own.match_literals(self._judge.trusted, self.start)
                self._run_phase(self._lower_params, _FIRST_CUT_SHARE)
            if self.best.mine.hit_limit:
                self._run_phase(self._grow, min(_SLOW_DAY_SECONDS / self._budget, _FIRST_CUT_SHARE))
            if self.has_found:
                self._run_phase(self._cut, _FIRST_CUT_SHARE)
            if len(self.best.text) > _READABLE_BYTES or self._is_uncut:
                self._run_phase(self._grow, _GROWTH_SHARE)
                self._settle_for_fallback()
            if self.has_found and not self.is_merely_slow:
                self.own.match_literals(self._judge.trusted, self.best)  # It may agree on this input.
                self._run_phase(self._cut, _CUT_SHARE)
                if self.best is not self.whole:
                    self._finish()
        except KeyboardInterrupt:
            self.stopped_by = INTERRUPTED

    def _run_phase(self, phase: Callable[[], None], share: float) -> None:
        """Run the phase until it ends, or until the search has used this share of its budget."""
        self._deadline, self._unfair_in_a_row = self._started + share * self._budget, 0
        with suppress(_EndOfPhase):
            phase()
        needs_more = len(self.best.text) > _READABLE_BYTES or not self.has_found
        is_unfinished = share == _CUT_SHARE or (share == _GROWTH_SHARE and needs_more)
        if is_unfinished and time.monotonic() >= self._deadline:
            self.stopped_by = "the budget ran out, and --budget raises it"

    def _settle_for_fallback(self) -> None:
        needs_fallback = len(self.best.text) > _UNWIELDY_BYTES if self.has_found else bool(self.generator)
        if self._fallback and needs_fallback and 2 * len(self._fallback.text) < len(self.best.text):
            self.fails_differently = self.best.signature is not None
            self.best, self.stopped_by = self._fallback, None

    def _cut(self) -> None:
        before = None
        while before is not self.best:
            before = self.best
            self._lower_params()
            Cutter(self.best.text, partial(self._try, params=self.best.params), self.whole.text).run()

    def _finish(self) -> None:
        """A twin tells more than dull values do, so those are given up if only the cut input has one."""
        cut = self.best
        self._polish_left, self._is_simplifying = _MOST_SIMPLIFICATIONS, True
        if len(cut.text) <= _MOST_SIMPLIFIED_BYTES:
            self._run_phase(self._simplify, _SIMPLIFYING_SHARE)
        self.twin = self._twin_of(self.best, _MOST_EDITS)
        if not self.twin and self.best is not cut and (twin := self._twin_of(cut, _LIKELY_EDITS)):
            self.best, self.twin = cut, twin

    def _simplify(self) -> None:
        """A duller input may allow further cuts."""
        before = self.best
        Simplifier(self.best.text, partial(self._try, params=self.best.params), self.whole.text).run()
        if self.best is not before:
            self._polish_left = max(self._polish_left, _MOST_SIMPLIFICATIONS // 3)
            self._cut()

    def _lower_params(self) -> None:
        """Find the first step that differs, by ever larger strides and then by bisection."""
        for name, parameter in self.own.parameters.items():
            self._slow_runs, agreeing, differing = 0, 0, self.best.params.get(name, parameter.default)
            while differing - agreeing > 1 and not self._slow_runs:
                value = min(max(agreeing + 1, agreeing * 3 // 2), (agreeing + differing) // 2)
                if self._try(self.best.text, {**self.best.params, name: value}):
                    differing = value
                else:
                    agreeing = value

    def _twin_of(self, best: Comparison, most_edits: int) -> Twin | None:
        deadline = time.monotonic() + _TWIN_SHARE * self._budget
        lowered = (name for name in self.lowered(best.params) if name in self.own.parameters)
        one_fewer = [(Edit(), {**best.params, name: best.params[name] - 1}) for name in lowered]
        edits = ((edit, best.params) for edit in edits_of(best.text, self.whole.text))
        for edit, params in islice(chain(one_fewer, edits), most_edits):
            if (seconds_left := deadline - time.monotonic()) <= 0:
                break
            text = edit.applied_to(best.text)
            if text.strip() and text == clean(text) and self._judge.is_fair(text, params, best.part):
                comparison = self._judge.compare(text, params, best, seconds_left)
                if comparison and comparison.agrees:
                    return Twin(edit, text, params, comparison.mine.outcome.answer or "")
        return None

    def _grow(self) -> None:
        """Try random inputs. Each round tries new seeds at each size, up to the size of the best input."""
        was_found = self.has_found
        with suppress(StepFailed):  # The generator has failed.
            for seeds in _SEEDS_BY_ROUND:
                for size in _growing(_LARGEST_SIZE):
                    if not self._try_size(size, seeds):
                        break
                is_readable = len(self.best.text) <= _READABLE_BYTES and not self._is_uncut
                if self.has_found and (is_readable or not was_found):
                    return

    def _try_size(self, size: int, seeds: range) -> bool:
        """Try a random input for each seed, and return whether a larger size is worth trying too."""
        self._slow_runs, is_small_enough = 0, False
        for seed in seeds:
            params = self._random_params(size, seed)
            if self.generator:
                text = generate(self.generator, seed, size, {**params, "part": self.best.part})
            else:
                text = self._pieces.take(Random(seed), size + seed % (1 + size // 2))
            # An input as long as the whole one will do at first, since it does not spoil the real answer.
            if len(text) < len(self.best.text) + self._is_uncut:
                is_small_enough = True
                self._try(text, params, is_generated=bool(self.generator))
            if self._slow_runs >= _MOST_SLOW_RUNS_PER_SIZE:
                return False
        return is_small_enough

    def _random_params(self, size: int, seed: int) -> Params:
        """Lower the parameters too, since a large number of steps makes a brute force slow on any input."""
        if seed % 4 == 3 or (self.has_found and not self.generator):
            return self.best.params
        random = Random(seed)
        lowered = {
            name: min(self.best.params.get(name, parameter.default), random.randint(1, 3 * size + 1))
            for name, parameter in self.own.parameters.items()
        }
        return {**self.best.params, **lowered}

    def _try(self, text: str, params: Params, *, is_generated: bool = False) -> bool:
        """Test a candidate, and keep it if it beats the best or the fallback. Say if it is now the best."""
        comparison = self._compare(text, params)
        if not (comparison and comparison.differs):
            return False
        if self._is_simplifying and _answer_length(comparison) > _answer_length(self.best):
            return False  # A longer answer is harder to check by hand.
        comparison = comparison._replace(is_generated=is_generated or self.best.is_generated)
        if self._fails_like_best(comparison):
            if self._judge.confirms(comparison) and not _only_lowers_a_limit(comparison, self.best):
                self.best = comparison
        elif self._is_better_fallback(comparison) and self._judge.confirms(comparison):
            self._fallback = comparison
        return self.best is comparison

    def _compare(self, text: str, params: Params) -> Comparison | None:
        """Count a candidate and run both days on it. End the phase when time or candidates run out."""
        slow_deadline = self._started + _SLOW_DAY_SECONDS if self.is_merely_slow else math.inf
        seconds_left = min(self._deadline, slow_deadline) - time.monotonic()
        if seconds_left <= 0 or (self._polish_left <= 0 and self.has_found):
            raise _EndOfPhase
        if not self._admit(text, params):
            return None
        if self.candidates:
            self._on_progress(self)
        self.candidates += 1
        self._polish_left -= self.has_found and (
            len(self.best.text) <= _READABLE_BYTES or self._is_simplifying
        )
        if comparison := self._judge.compare(text, params, self.best, seconds_left):
            self._record_speed(comparison)
        return comparison

    def _admit(self, text: str, params: Params) -> bool:
        """Record a candidate as tried, and say if it is new and fair. Many unfair ones end the phase."""
        if not text or (key := hash((text, repr(params)))) in self._tried:
            return False
        self._tried.add(key)
        is_fair = self._judge.is_fair(text, params, self.best.part)
        self._unfair_in_a_row = 0 if is_fair else self._unfair_in_a_row + 1
        if self.generator and self._unfair_in_a_row > _MOST_UNFAIR_IN_A_ROW:
            raise _EndOfPhase
        return is_fair

    def _record_speed(self, comparison: Comparison) -> None:
        """A day that stays right but takes ever longer on larger inputs is slow, as opposed to hanging."""
        self._slow_runs += comparison.trusted.hit_limit or comparison.mine.hit_limit
        if comparison.mine.outcome.answer and not comparison.signature:
            seconds = Outcome.total_seconds([comparison.mine.outcome])
            self._quickest_right = min(self._quickest_right, seconds)
            self._is_slow |= seconds > max(_NOTICEABLE_SECONDS, 10 * self._quickest_right)

    def _fails_like_best(self, comparison: Comparison) -> bool:
        """If either day did not finish the best input, any wrong answer counts too, but no new crash."""
        best, answer = self.best, comparison.mine.outcome.answer
        if answer and (not best.signature or best.mine.hit_limit):
            return True
        if comparison.text == best.text and (comparison.mine.hit_limit or best.mine.outcome.answer):
            return bool(answer)  # Only the steps are fewer, and the first wrong one may err either way.
        return comparison.signature == self.best.signature and not self.is_merely_slow

    def _is_better_fallback(self, comparison: Comparison) -> bool:
        if comparison.mine.hit_limit and self._is_slow:
            return False
        return not self._fallback or _rank(comparison) < _rank(self._fallback)


def _only_lowers_a_limit(new: Comparison, old: Comparison) -> bool:
    """A parameter that does not change the answer is a limit, whose lowest value would hint at the answer."""
    return new.text == old.text and new.trusted.outcome.answer == old.trusted.outcome.answer


def _answer_length(comparison: Comparison) -> int:
    return len(comparison.trusted.outcome.answer or "")


def _rank(comparison: Comparison) -> tuple[bool, int]:
    """Rank a wrong answer before a crash, which may only mean that the input is too small."""
    return comparison.mine.outcome.answer is None, len(comparison.text)


def generate(day: LoadedDay, seed: int, size: int, params: Params) -> str:
    size_parameter = next(iter(day.keywords("random_input") or {}), "")
    given = day.params_for("random_input", params)
    given.pop(size_parameter, None)
    return clean(day.call(random_input, seed, size, given, limit=_GENERATOR_SECONDS))


def _growing(most: int) -> Iterator[int]:
    """Yield 1, 2, 3, 4, 6, 9, 13 and so on."""
    number = 1
    while number <= most:
        yield number
        number = max(number + 1, number * 3 // 2)
