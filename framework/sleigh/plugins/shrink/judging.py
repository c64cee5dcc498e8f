"""What the whole input shows that every input keeps to. This stands in where no day has a `fair_input`."""

import re
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sleigh import LoadedDay, Outcome, Status, StepFailed
from sleigh.adapting import is_fair

Blocks = list[list[str]]
_FEWEST_TO_TELL = 5  # Fewer items may well be distinct, or alike, by chance.
_MOST_SECTIONS = 4

Params = Mapping[str, Any]
_SHORTEST_LIMIT_SECONDS = 0.4
_HANG_SECONDS = 1.0
_FAIRNESS_SECONDS = 5.0
_NUMBER = re.compile(r"-?[0-9]{1,4000}")


class Invariants:
    """Each rule measures something of an input. One that the whole input keeps, a cut input must keep too."""

    def __init__(self, whole: str) -> None:
        blocks = _blocks(whole)
        self._sections = _sections(blocks)
        self._is_square = [_is_grid(block) and len(block) == len(block[0]) for block in blocks]
        self._rules: list[Callable[[Blocks], bool]] = []
        if any(self._is_square):
            self._rules.append(self._squares_stay_square)
        for block in blocks[:_MOST_SECTIONS]:
            self._rules += _rules_of(block, blocks)

    def are_kept(self, text: str) -> bool:
        blocks = _blocks(text)
        return _sections(blocks) == self._sections and all(rule(blocks) for rule in self._rules)

    def _squares_stay_square(self, blocks: Blocks) -> bool:
        is_uniform = all(self._is_square)
        return all(
            len(block) > 1 and {len(block)} == set(map(len, block))
            for index, block in enumerate(blocks)
            if is_uniform or self._is_square[min(index, len(self._is_square) - 1)]
        )


def _blocks(text: str) -> Blocks:
    return [block.split("\n") for block in text.split("\n\n")]


def _sections(blocks: Blocks) -> int:
    """Count the sections. Many blocks are records of one kind, perhaps after a header."""
    has_header = len(blocks) > 1 and len(blocks[0]) != len(blocks[-1])
    is_repeated = len(blocks) > _MOST_SECTIONS or len({len(block) for block in blocks[has_header:]}) == 1
    return 1 + has_header if is_repeated and all(map(any, blocks)) else len(blocks)


def _is_grid(block: list[str]) -> bool:
    """A tall column of equal lines is a list of numbers or words, and no map."""
    is_rectangle = _FEWEST_TO_TELL <= len(block) < 3 * len(block[0]) and len(set(map(len, block))) == 1
    return is_rectangle and not any(" " in row or "," in row for row in block)


def _items(line: str) -> list[str]:
    return re.findall(r"[^\s,|]+", line)


def _rules_of(block: list[str], whole: Blocks) -> list[Callable[[Blocks], bool]]:
    """Return the rules of one of the first blocks. Where there are many, the later ones go by the last."""
    index = whole.index(block)
    are_records = len(whole) > _MOST_SECTIONS and len(block) == len(whole[-1])

    def mine(blocks: Blocks) -> Blocks:
        return blocks[_sections(whole) - 1 :] if are_records else blocks[index : index + 1]

    measures: list[Callable[[list[str]], bool]] = []
    if _is_grid(block):
        lone = {mark for mark, times in Counter("".join(block)).items() if times == 1 and not mark.isdigit()}
        measures.append(lambda rows: len(set(map(len, rows))) == 1)
        if len(lone) <= 2:  # These are a start and an end, which a map cannot do without.
            measures.append(lambda rows: all("".join(rows).count(mark) == 1 for mark in lone))
    else:
        if len(block) >= _FEWEST_TO_TELL:
            measures.append(lambda lines: len(set(lines)) == len(lines))
        lists = sum(len(_items(line)) > 1 for line in block)
        if max(lists, len(_items(block[0]))) >= _FEWEST_TO_TELL:
            measures.append(lambda lines: all(len(set(items)) == len(items) for items in map(_items, lines)))
            measures.append(lambda lines: len(set(items := _items(" ".join(lines)))) == len(items))
    if are_records:
        measures.append(lambda lines: [*map(len, map(_items, lines))] == [*map(len, map(_items, block))])
    kept = [measure for measure in measures if all(map(measure, mine(whole)))]
    return [lambda blocks: all(measure(each) for each in mine(blocks) for measure in kept)]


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
        return failure is not None and failure.signature in (Status.TIMEOUT, "out of memory")

    @property
    def next_limit(self) -> float:
        """A smaller input should be no slower than this one."""
        return _HANG_SECONDS if self.is_too_much else _SHORTEST_LIMIT_SECONDS + 3 * self.seconds


class Comparison(NamedTuple):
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
            return ours.failure.signature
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
    sound_parts: Sequence[Comparison] = ()
    """The parts that agree on the whole input."""
    _invariants: Invariants = field(init=False)
    _slowest_fair: float = field(init=False, default=0)

    def __post_init__(self) -> None:
        self._invariants = Invariants(self.whole)

    def is_fair(self, text: str, params: Params, part: int) -> bool:
        """Ask about the whole input first. A damaged program may hang, and that time shows when it has."""
        if not (self.referee and self.referee.has("fair_input")):
            return self._invariants.are_kept(text)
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

    def compare(self, text: str, params: Params, like: Comparison, seconds_left: float) -> Comparison | None:
        """Run both days, unless the trusted one does not accept the input.

        `like` is the last failing comparison.
        """
        most = max(seconds_left, _HANG_SECONDS)
        theirs = Attempt.make(self.trusted, text, like.part, min(like.trusted.next_limit, most), params)
        answer, usual = theirs.outcome.answer, like.trusted.outcome.answer or like.mine.outcome.answer or ""
        # A day that owes a number and says `inf` has not accepted the input either.
        if answer is None or (_NUMBER.fullmatch(usual) and not _NUMBER.fullmatch(answer)):
            return Comparison(text, params, like.mine, theirs) if theirs.is_too_much else None
        ours = Attempt.make(self.mine, text, like.part, min(like.mine.next_limit, most), params)
        return Comparison(text, params, ours, theirs)

    def confirms(self, comparison: Comparison) -> bool:
        """A fault counts only if the other part and the trusted day are still right on this input."""
        if self.referee and self.referee is not self.trusted:
            ruling = Attempt.make(
                self.referee, comparison.text, comparison.part, _FAIRNESS_SECONDS, comparison.params
            )
            if ruling.outcome.answer != comparison.trusted.outcome.answer:
                return False
        others = (
            self.compare(comparison.text, sound.params, sound, _FAIRNESS_SECONDS)
            for sound in self.sound_parts
        )
        return not any(other.trusted.outcome.answer and other.fault for other in others if other)
