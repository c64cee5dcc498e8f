"""Judging a candidate input: whether it is fair, and whether the two days differ on it."""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from sleigh import LoadedDay, Outcome, Status, StepFailed
from sleigh.adapting import is_fair
from sleigh.plugins.shrink.cutting import MOST_SECTIONS, Rows, split_blocks

Params = Mapping[str, Any]
_FEWEST_FOR_A_RULE = 5  # Fewer items may well be distinct, or alike, by chance.
_SHORTEST_LIMIT_SECONDS = 0.4
_HANG_SECONDS = 1.0
_FAIRNESS_SECONDS = 5.0
_NUMBER = re.compile(r"-?[0-9]{1,4000}")


class Solver(Protocol):
    def solve(
        self, text: str, parts: Sequence[int], limit: float | None, params: Params
    ) -> Iterator[Outcome]: ...


class Attempt(NamedTuple):
    outcome: Outcome
    seconds: float
    """The wall-clock time, since a crash reports no time of its own."""

    @classmethod
    def make(cls, day: Solver, text: str, part: int, limit: float | None, params: Params) -> "Attempt":
        started = time.monotonic()
        [outcome] = day.solve(text, [part], limit, params)
        return cls(outcome, time.monotonic() - started)

    @property
    def is_written(self) -> bool:
        return bool(self.outcome.answer or self.outcome.failure)

    @property
    def hit_limit(self) -> bool:
        """Whether the day ran out of time or memory."""
        failure = self.outcome.failure
        return failure is not None and failure.signature in (Status.TIMEOUT, "out of memory")

    @property
    def next_limit(self) -> float:
        """The time limit for a smaller input, which should be no slower than this one."""
        return _HANG_SECONDS if self.hit_limit else _SHORTEST_LIMIT_SECONDS + 3 * self.seconds


class Comparison(NamedTuple):
    """The results of both days on one input."""

    text: str
    params: Params
    mine: Attempt
    trusted: Attempt
    is_generated: bool = False
    """Whether the input comes from `random_input`, and not from the user's input."""

    @property
    def part(self) -> int:
        return self.mine.outcome.part

    @property
    def agrees(self) -> bool:
        return bool(self.trusted.outcome.answer) and self.mine.outcome.answer == self.trusted.outcome.answer

    @property
    def differs(self) -> bool:
        """Whether the trusted day has an answer, and the user's day fails to give it."""
        return bool(self.trusted.outcome.answer and self.signature)

    @property
    def signature(self) -> str | None:
        """How the user's day fails, if it does. Two failures of the same kind have the same signature."""
        ours, theirs = self.mine.outcome, self.trusted.outcome.answer
        if ours.failure:
            return ours.failure.signature
        if theirs in (None, ours.answer):
            return None
        if ours.answer is None:
            return "no answer"
        if theirs and _NUMBER.fullmatch(ours.answer) and _NUMBER.fullmatch(theirs):
            return "too high" if int(ours.answer) > int(theirs) else "too low"
        return "wrong"


class Judge:
    def __init__(
        self,
        mine: Solver,
        trusted: LoadedDay,
        whole: str,
        referee: LoadedDay,
        agreeing: list[Comparison],
        start_seconds: float,
    ) -> None:
        """`agreeing` are the parts that agree on the whole input. `start_seconds` is an example's time."""
        self.mine, self.trusted, self._agreeing, self._start_seconds = mine, trusted, agreeing, start_seconds
        self.referee: LoadedDay | None = referee
        """The day that knows which inputs are fair. It may be the trusted day itself."""
        self._invariants = _Invariants(whole)
        self._slowest_fair = 0.0

    def is_fair(self, text: str, params: Params, part: int) -> bool:
        """Call this on the whole input first. Its time sets the limit for candidates, which may hang."""
        if not (self.referee and self.referee.has("fair_input")):
            return self._invariants.are_kept(text)
        limit = _SHORTEST_LIMIT_SECONDS + 3 * self._slowest_fair if self._slowest_fair else _FAIRNESS_SECONDS
        started = time.perf_counter()
        given = self.referee.params_for("fair_input", {**params, "part": part})
        try:
            has_passed = self.referee.call(is_fair, text, given, limit=limit)
        except StepFailed:  # An input on which `fair_input` fails or hangs is not fair.
            return False
        if has_passed:
            self._slowest_fair = max(self._slowest_fair, time.perf_counter() - started)
        return has_passed

    def compare(self, text: str, params: Params, best: Comparison, seconds_left: float) -> Comparison | None:
        """Run both days, with limits taken from `best`. Return None if the trusted day rejects the input."""
        longest = max(seconds_left, _HANG_SECONDS)
        theirs = Attempt.make(self.trusted, text, best.part, min(best.trusted.next_limit, longest), params)
        answer, usual = theirs.outcome.answer, best.trusted.outcome.answer or best.mine.outcome.answer or ""
        # A day that should give a number and says `inf` has rejected the input too.
        if answer is None or (_NUMBER.fullmatch(usual) and not _NUMBER.fullmatch(answer)):
            if not theirs.hit_limit:
                return None
            return Comparison(text, params, Attempt(Outcome(best.part), best.mine.seconds), theirs)
        ours = Attempt.make(
            self.mine, text, best.part, best.mine.next_limit + 2 * self._start_seconds, params
        )
        return Comparison(text, params, ours, theirs)

    def confirms(self, comparison: Comparison) -> bool:
        """Whether the trusted day and the user's other part are both still right on this input."""
        text, part, params = comparison.text, comparison.part, comparison.params
        if self.referee and self.referee is not self.trusted:
            ruling = Attempt.make(self.referee, text, part, _FAIRNESS_SECONDS, params)
            if ruling.outcome.answer != comparison.trusted.outcome.answer:
                return False
        others = (self.compare(text, each.params, each, _FAIRNESS_SECONDS) for each in self._agreeing)
        return not any(other.differs for other in others if other)


class _Invariants:
    """The properties of the whole input that a candidate must keep, where no day has a `fair_input`."""

    def __init__(self, whole: str) -> None:
        blocks = split_blocks(whole)
        self._section_count = _count_sections(blocks)
        self._is_square = [_is_grid(block) and len(block) == len(block[0]) for block in blocks]
        self._rules = [_rule_of(block, blocks) for block in blocks[:MOST_SECTIONS]]
        self._rules.append(self._squares_stay_square)

    def are_kept(self, text: str) -> bool:
        blocks = split_blocks(text)
        return _count_sections(blocks) == self._section_count and all(rule(blocks) for rule in self._rules)

    def _squares_stay_square(self, blocks: list[Rows]) -> bool:
        return all(
            len(block) > 1 and {len(block)} == set(map(len, block))
            for index, block in enumerate(blocks)
            if self._is_square[min(index, len(self._is_square) - 1)]
        )


def _count_sections(blocks: list[Rows]) -> int:
    """Many blocks, or blocks of one length, are one section of records, perhaps after a header."""
    has_header = len(blocks) > 1 and len(blocks[0]) != len(blocks[-1])
    is_repeated = len(blocks) > MOST_SECTIONS or len({len(block) for block in blocks[has_header:]}) == 1
    return 1 + has_header if is_repeated and all(map(any, blocks)) else len(blocks)


def _is_grid(block: Rows) -> bool:
    """A tall column of equally long lines is a list of numbers or words, and not a grid."""
    is_rectangle = _FEWEST_FOR_A_RULE <= len(block) < 3 * len(block[0]) and len(set(map(len, block))) == 1
    return is_rectangle and not any(" " in row or "," in row for row in block)


def _items(line: str) -> list[str]:
    return re.findall(r"[^\s,|]+", line)


def _rule_of(block: Rows, whole: list[Rows]) -> Callable[[list[Rows]], bool]:
    """Return a check that a candidate keeps this block's properties. For a record, it covers all records."""
    index = whole.index(block)
    is_record = len(whole) > MOST_SECTIONS and len(block) == len(whole[-1])
    covered = slice(_count_sections(whole) - 1, None) if is_record else slice(index, index + 1)
    checks: list[Callable[[Rows], bool]] = []
    if _is_grid(block):
        unique = {
            cell for cell, times in Counter("".join(block)).items() if times == 1 and not cell.isdigit()
        }
        checks.append(lambda rows: len(set(map(len, rows))) == 1)
        if len(unique) <= 2:  # These are a start and an end, which a map cannot do without.
            checks.append(lambda rows: all("".join(rows).count(cell) == 1 for cell in unique))
    else:
        if len(block) >= _FEWEST_FOR_A_RULE:
            checks.append(_are_distinct)
        lists = sum(len(_items(line)) > 1 for line in block)
        if max(lists, len(_items(block[0]))) >= _FEWEST_FOR_A_RULE:
            checks.append(lambda lines: all(_are_distinct(_items(line)) for line in lines))
            checks.append(lambda lines: _are_distinct(_items(" ".join(lines))))
    if is_record:
        checks.append(lambda lines: [*map(len, map(_items, lines))] == [*map(len, map(_items, block))])
    kept = [check for check in checks if all(map(check, whole[covered]))]
    return lambda blocks: all(check(each) for each in blocks[covered] for check in kept)


def _are_distinct(items: list[str]) -> bool:
    return len(set(items)) == len(items)
