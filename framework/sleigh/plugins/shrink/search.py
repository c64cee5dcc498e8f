"""The search for a small input on which the user's day fails as it does on the whole one.

Cutting comes first, since it wins on most days. Where it leaves a large input, or the trusted day cannot
finish the whole one, small random inputs are tried at growing sizes, and the first that fails is cut in turn.
"""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from random import Random

from sleigh import LoadedDay, Outcome, StepFailed
from sleigh.adapting import random_input
from sleigh.files import clean
from sleigh.plugins.shrink.cutting import Cutter, Pieces
from sleigh.plugins.shrink.judging import Comparison, Judge, Params

_READABLE_BYTES = 100  # An input of this size is nearly as readable as a smaller one.
_UNWIELDY_BYTES = 400  # Past this, a far smaller input that fails in another way is of more use.
_POLISH_CANDIDATES = 300
_MOST_UNFAIR_IN_A_ROW = 300  # Such an input is valid only as a whole, and the generator will do better.
_FIRST_CUT_SHARE = 0.4  # Cutting has this much of the budget before random inputs get their turn.
_GROWTH_SHARE = 0.75
# The first round is brief, so that a fault which needs a large input is met within the budget.
_SEEDS_BY_ROUND = (range(4), *(range(4 + 40 * number, 44 + 40 * number) for number in range(8)))
_MOST_SLOW_A_SIZE = 2
_LARGEST_SIZE = 2000
_GENERATOR_SECONDS = 5.0
_SLOW_DAY_SECONDS = 4.0  # A day that is too slow for the whole input is given this long to be wrong as well.
_NOTICEABLE_SECONDS = 0.2


class _Enough(Exception):
    pass


class Search:
    def __init__(
        self, judge: Judge, start: Comparison, budget: float, on_progress: Callable[["Search"], None]
    ) -> None:
        """`start` is the comparison on the whole input, in which the trusted day may have given no answer."""
        self.best = start
        self.candidates = 0
        self.stopped_by: str | None = None
        self.is_made_up = False
        """Whether the best input comes from `random_input`, and not from the user's."""
        self.fails_differently = False
        """Whether the best input was taken for want of a small one with the whole input's fault."""
        self._other: tuple[Comparison, bool] | None = None
        self._judge, self._on_progress = judge, on_progress
        self._started, self._budget, self._deadline = time.monotonic(), budget, math.inf
        self._fault = start.fault
        self._quickest_right = math.inf
        self._is_slow = bool(start.mine.outcome.failure and start.mine.outcome.failure.was_advancing)
        self._polished, self._pieces = 0, Pieces(judge.whole)
        self._tried: set[int] = set()
        self._slow = self._unfair_in_a_row = 0
        self._generator = judge.referee if judge.referee and judge.referee.has("random_input") else None
        ours, theirs = (_numeric_defaults(day, start.part) for day in (judge.mine, judge.trusted))
        shared = (name for name in ours if theirs.get(name) == ours[name])
        self._keywords = {name: start.params.get(name, ours[name]) for name in shared}

    @property
    def has_found(self) -> bool:
        return self.best.trusted.outcome.answer is not None

    @property
    def is_merely_slow(self) -> bool:
        """Does the day only need more time? Then an input on which it times out shows nothing."""
        return self._is_slow and self.best.mine.is_too_much

    @property
    def has_generator(self) -> bool:
        return self._generator is not None

    @property
    def was_ever_right(self) -> bool:
        return self._quickest_right < math.inf

    @property
    def _is_uncut(self) -> bool:
        return self.best.text == self._judge.whole

    def run(self) -> None:
        try:
            if self.best.mine.is_too_much:
                with self._until(min(_SLOW_DAY_SECONDS / self._budget, _FIRST_CUT_SHARE)):
                    self._grow()
            if self.has_found:
                with self._until(_FIRST_CUT_SHARE):
                    self._cut()
            if len(self.best.text) > _READABLE_BYTES or self._is_uncut:
                with self._until(_GROWTH_SHARE):
                    self._grow()
                self._settle_for_another_fault()
            if self.has_found:
                with self._until(1):
                    self._cut()
        except KeyboardInterrupt:
            self.stopped_by = "it was interrupted"

    @contextmanager
    def _until(self, share: float) -> Iterator[None]:
        self._deadline, self._unfair_in_a_row = self._started + share * self._budget, 0
        with suppress(_Enough):
            yield
        is_wanting = len(self.best.text) > _READABLE_BYTES or not self.has_found
        is_unfinished = share == 1 or (share == _GROWTH_SHARE and is_wanting)
        if is_unfinished and time.monotonic() >= self._deadline:
            self.stopped_by = "the budget ran out, and --budget raises it"

    def _settle_for_another_fault(self) -> None:
        is_wanting = len(self.best.text) > _UNWIELDY_BYTES if self.has_found else self.has_generator
        if self._other and is_wanting and 2 * len(self._other[0].text) < len(self.best.text):
            self.fails_differently, self.stopped_by = self._fault is not None, None
            self.best, self.is_made_up = self._other
            self._fault = self.best.fault

    def _cut(self) -> None:
        """Smaller keywords come first, since they make every later run quicker."""
        before = None
        while before is not self.best:
            before = self.best
            self._lower_keywords()
            Cutter(self.best.text, partial(self._accepts, params=self.best.params), self._judge.whole).run()

    def _lower_keywords(self) -> None:
        for name, default in self._keywords.items():
            for value in _growing(self.best.params.get(name, default) - 1):
                if self._accepts(self.best.text, {**self.best.params, name: value}):
                    break

    def _grow(self) -> None:
        """Each round tries more seeds at each size, until the inputs are no smaller than the best."""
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
        """Say whether a larger size is worth trying too."""
        self._slow, is_small_enough = 0, False
        for seed in seeds:
            params = self._params_for(size, seed)
            if self._generator:
                text = generated(self._generator, seed, size, {**params, "part": self.best.part})
            else:
                text = self._pieces.take(Random(seed), size + seed % (1 + size // 2))
            # Where all inputs are of one size, another one at least does not spoil the answer.
            if len(text) < len(self.best.text) + self._is_uncut:
                is_small_enough = True
                self._accepts(text, params, is_made_up=self.has_generator)
            if self._slow >= _MOST_SLOW_A_SIZE:
                return False
        return is_small_enough

    def _params_for(self, size: int, seed: int) -> Params:
        """A brute force may be slow because of a keyword, such as the number of steps, on any input."""
        if seed % 4 == 3 or (self.has_found and not self._generator):
            return self.best.params
        random = Random(seed)
        lowered = {
            name: min(self.best.params.get(name, value), random.randint(1, 3 * size + 1))
            for name, value in self._keywords.items()
        }
        return {**self.best.params, **lowered}

    def _accepts(self, text: str, params: Params, *, is_made_up: bool = False) -> bool:
        slow_deadline = self._started + _SLOW_DAY_SECONDS if self.is_merely_slow else math.inf
        left = min(self._deadline, slow_deadline) - time.monotonic()
        if left <= 0 or (self._polished >= _POLISH_CANDIDATES and self.has_found):
            raise _Enough
        if not text or (key := hash((text, repr(params)))) in self._tried:
            return False
        self._tried.add(key)
        is_fair = self._judge.is_fair(text, params, self.best.part)
        self._unfair_in_a_row = 0 if is_fair else self._unfair_in_a_row + 1
        if self._generator and self._unfair_in_a_row > _MOST_UNFAIR_IN_A_ROW:
            raise _Enough
        if self._unfair_in_a_row:
            return False
        if self.candidates:
            self._on_progress(self)
        self.candidates += 1
        self._polished += self.has_found and len(self.best.text) <= _READABLE_BYTES
        comparison = self._judge.compare(text, params, self.best, left)
        if comparison:
            self._note_pace(comparison)
        if not (comparison and comparison.trusted.outcome.answer and comparison.fault):
            return False
        if not self._is_the_fault(comparison):
            is_best_other = not self._other or _rank(comparison) < _rank(self._other[0])
            if (
                is_best_other
                and not (comparison.mine.is_too_much and self._is_slow)
                and self._judge.confirms(comparison)
            ):
                self._other = comparison, is_made_up or self.is_made_up
            return False
        if not self._judge.confirms(comparison):
            return False
        if text == self.best.text and comparison.trusted.outcome.answer == self.best.trusted.outcome.answer:
            return False  # The keyword is a mere limit, and its lowest value would hint at the answer.
        self.best, self._fault = comparison, comparison.fault
        self.is_made_up |= is_made_up
        return True

    def _note_pace(self, comparison: Comparison) -> None:
        """A day that is right on larger inputs too, but takes ever longer, is slow and does not hang."""
        self._slow += comparison.trusted.is_too_much or comparison.mine.is_too_much
        if comparison.mine.outcome.answer and not comparison.fault:
            seconds = Outcome.total_seconds([comparison.mine.outcome])
            self._quickest_right = min(self._quickest_right, seconds)
            self._is_slow |= seconds > max(_NOTICEABLE_SECONDS, 10 * self._quickest_right)

    def _is_the_fault(self, comparison: Comparison) -> bool:
        """With no verdict on the whole input, any wrong answer will do, but no crash that is new."""
        if (
            comparison.fault
            and comparison.mine.outcome.answer
            and (not self._fault or self.best.mine.is_too_much)
        ):
            return True
        return bool(self._fault) and comparison.fault == self._fault and not self.is_merely_slow


def _numeric_defaults(day: LoadedDay, part: int) -> dict[str, int]:
    """Return the keywords of `parse` and of a part whose defaults are whole numbers."""
    declared = (day.keywords(function) or {} for function in ("parse", f"part{part}"))
    return {name: value for each in declared for name, value in each.items() if type(value) is int}


def _rank(comparison: Comparison) -> tuple[bool, int]:
    """A wrong answer tells more than a crash, which may only be for want of a real input's size."""
    return comparison.mine.outcome.answer is None, len(comparison.text)


def generated(day: LoadedDay, seed: int, size: int, params: Params) -> str:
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
