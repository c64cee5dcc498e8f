"""One run of `shrink`: finding out how each part fails, and searching from there."""

import signal
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, partial

from sleigh import (
    REFERENCE,
    App,
    Day,
    Failed,
    LoadedDay,
    Outcome,
    Plan,
    Result,
    Runner,
    SleighError,
    StepFailed,
    Unavailable,
)
from sleigh.plugins.shrink.judging import Attempt, Comparison, Judge
from sleigh.plugins.shrink.parameters import OwnDay
from sleigh.plugins.shrink.search import INTERRUPTED, Search, generate
from sleigh.terminal import count, say, status_line

_TRUSTED_SECONDS = 2.0  # A trusted day that needs more may be a brute force that would never finish.
_OWN_SECONDS, _UNMEASURED_SECONDS = 3.0, 8.0
_SAMPLE_SIZE, _UNRUN_SECONDS = 30, 0.2


class Verdict(StrEnum):
    DIFFERS = "differs"
    AGREES = "agrees"
    SLOW = "slow"
    NOT_RUN = "not run"


@dataclass(frozen=True)
class Finding:
    part: int
    verdict: Verdict
    reason: str = ""
    is_fault: bool = True
    search: Search | None = None
    example: str = ""
    """The name of the failing example from which the search began, if it did."""
    is_validated: bool = False
    """Whether the search was checked by a day that knows which inputs are fair."""
    secret: str | None = None
    """The answer to the whole input."""

    def unless_secret(self, answer: str | None) -> str | None:
        return None if answer == self.secret else answer


class Session:
    def __init__(
        self, app: App, stack: ExitStack, mine: Day, trusted: Day, plan: Plan, timeout: float | None
    ) -> None:
        self._app, self._stack, self._plan, self._timeout = app, stack, plan, timeout
        self._mine, self._trusted, self._long_limit = mine, trusted, timeout or _UNMEASURED_SECONDS
        self._parts = [part for part in plan.parts if part in app.calendar.parts(mine.puzzle)] or plan.parts
        self._own_runner = stack.enter_context(app.runner())
        self._ours, self._theirs = self._load(mine, self._own_runner), self._load(trusted)
        self._saved_at = self._last_save()
        started = time.monotonic()
        self._examples = app.run(mine, Plan(self._parts, real_input=False, example_limit=self._long_limit))
        # This is by the clock, and so includes the day's start. It is 0 if no example gets an answer.
        self._quick_seconds = next((r.at - started for r in self._examples.results if r.outcome.answer), 0)

    def has_been_saved(self) -> bool:
        """Has the user saved the day or a helper since the start?"""
        return self._last_save() > self._saved_at

    def _last_save(self) -> int:
        return max((path.stat().st_mtime_ns for path in self._own_runner.sources if path.exists()), default=0)

    def whole_input(self) -> str | None:
        """Return None if the input cannot be had, but an example fails."""
        try:
            return self._plan.text(self._app, self._mine.puzzle)
        except Unavailable:
            if not self._examples.failing_examples:
                raise
        return None

    def findings(self, text: str | None, budget: float) -> Iterator[Finding]:
        """Yield a finding for each part. Without a `text`, failing examples and made-up inputs are tried."""
        on_whole = cache(partial(self._compare_on_whole, text or ""))
        for part in self._parts:
            own = OwnDay(self._ours, partial(self._load, self._mine) if self._mine.is_module else None)
            own.match_keywords(self._theirs, part)
            if found := self._failing_example(own, part):
                yield self._find_from_example(own, *found, text, budget)
            elif text is None:
                yield self._find_among_generated(own, part, budget / len(self._parts))
            else:
                whole = on_whole(part)
                others = [] if whole.agrees else [on_whole(each) for each in self._parts if each != part]
                yield self._find_in_whole(own, whole, [each for each in others if each.agrees], budget)

    def _failing_example(self, own: OwnDay, part: int) -> tuple[str, Comparison] | None:
        """Return the shortest example that fails, if the trusted day confirms its answer."""
        failing = [(each.example, each.outcome) for each in self._examples.failing_examples if each.example]
        for example, outcome in sorted(failing, key=lambda pair: len(pair[0].input)):
            if outcome.part == part and not (outcome.failure and outcome.failure.was_advancing):
                theirs = Attempt.make(self._theirs, example.input, part, _UNMEASURED_SECONDS, example.params)
                if theirs.outcome.answer == example.answers[part]:
                    ours = Attempt(outcome, self._quick_seconds + Outcome.total_seconds([outcome]))
                    return example.name, Comparison(example.input, example.params, ours, theirs)
        return None

    def _find_from_example(
        self, own: OwnDay, name: str, start: Comparison, text: str | None, budget: float
    ) -> Finding:
        """Without a `text` the example stands in for the whole input, and its answer is no secret."""
        unanswered = start._replace(params={}, trusted=Attempt(Outcome(start.part), 0))
        whole = self._unrun(text, start.part) if text else unanswered
        return replace(self._search(own, whole, start, [], budget), example=name)

    def _find_in_whole(
        self, own: OwnDay, whole: Comparison, agreeing: list[Comparison], budget: float
    ) -> Finding:
        part, author, has_compared = whole.part, self._trusted.author, False
        if whole.trusted.hit_limit and whole.mine.is_written:
            say(f"Part {part}: {author} is slow, so small pieces come first.")
            if (finding := self._search(own, whole, whole, agreeing, budget / 2)).verdict is Verdict.DIFFERS:
                return finding
            has_compared = finding.verdict is not Verdict.NOT_RUN
            theirs = Attempt.make(self._theirs, whole.text, part, self._plan.input_limit, whole.params)
            whole = whole._replace(trusted=theirs)
        if not (whole.mine.is_written or part in self._examples.answered_parts):
            return self._unwritten(part)
        if whole.trusted.hit_limit and not has_compared:
            advice = (
                "If it has a number of steps, make that a keyword in both days, so that it can be lowered"
            )
            return Finding(part, Verdict.NOT_RUN, f"{author} finishes no piece of the input. {advice}")
        if whole.trusted.hit_limit:
            reason = f"no piece shows a difference, and {author} cannot finish the whole input"
            return Finding(part, Verdict.NOT_RUN, reason, is_fault=False)
        if failure := whole.trusted.outcome.failure:
            reason = f"{author} does not accept this input ({failure.masked.summary})"
            return Finding(part, Verdict.NOT_RUN, reason)
        if not whole.trusted.is_written:
            return Finding(part, Verdict.NOT_RUN, f"{author} has no answer", is_fault=False)
        if whole.agrees:
            return Finding(part, Verdict.AGREES, "the two agree", is_fault=False)
        if whole.mine.hit_limit and (failure := whole.mine.outcome.failure):
            say(f"Part {part}: yours is too slow for the input: ", failure.details.replace("\n", "\n  "))
        return self._search(own, whole, whole, agreeing, budget)

    def _find_among_generated(self, own: OwnDay, part: int, budget: float) -> Finding:
        """A large generated input shows the format instead of the real one, and is never run."""
        if not self._theirs.has("random_input"):
            raise SleighError(f"{self._trusted.author} has no generator of inputs for {self._mine.puzzle}.")
        smallest, text = (generate(self._theirs, 0, size, {"part": part}) for size in (1, _SAMPLE_SIZE))
        first = Attempt.make(self._ours, smallest, part, self._long_limit, {})
        if not first.is_written:
            return self._unwritten(part)
        unrun = Attempt(Outcome(part), _UNRUN_SECONDS)
        sample = Comparison(text, {}, unrun._replace(seconds=_UNRUN_SECONDS + first.seconds), unrun)
        return self._search(own, sample, sample, [], budget)

    def _unwritten(self, part: int) -> Finding:
        """A plugin may know better why there is no answer, as for a part that `adopt` has refused."""
        remarks = self._app.announce(Result(self._mine, "file", None, Outcome(part))).remarks
        reason = "yours is " + (" ".join(remarks) or "not written yet")
        return Finding(part, Verdict.NOT_RUN, reason, is_fault=bool(remarks))

    def _unrun(self, text: str, part: int) -> Comparison:
        """Return the comparison on the whole input, without running the user's day."""
        limit = self._plan.input_limit
        if self._trusted.plugin != REFERENCE:
            limit = min(_TRUSTED_SECONDS, limit or _TRUSTED_SECONDS)
        theirs = Attempt.make(self._theirs, text, part, limit, self._plan.params)
        return Comparison(text, self._plan.params, Attempt(Outcome(part), 0), theirs)

    def _compare_on_whole(self, text: str, part: int) -> Comparison:
        """The limit follows the day's time on an example, or in its last run."""
        measured = max(self._quick_seconds, self._app.last_seconds(self._mine) or 0)
        limit = self._timeout or (round(_OWN_SECONDS + 3 * measured) if measured else _UNMEASURED_SECONDS)
        with self._own_runner.observing(lambda progress: None):  # A time-out then says where the day was.
            ours = Attempt.make(self._ours, text, part, limit, self._plan.params)
        return self._unrun(text, part)._replace(mine=ours)

    def _search(
        self, own: OwnDay, whole: Comparison, start: Comparison, agreeing: list[Comparison], budget: float
    ) -> Finding:
        part, answer = whole.part, whole.trusted.outcome.answer
        is_users_input = not self._plan.files and whole.text == self._app.site.cached_text(self._mine.puzzle)
        accepted = self._app.answers(self._mine.puzzle).get(part) if is_users_input else None
        if accepted and answer and answer != accepted:
            raise Failed(
                f"{self._trusted.author} does not give the accepted answer itself. Try --against another."
            )
        referee = self._referee(whole)
        judge = Judge(own, self._theirs, whole.text, referee, agreeing, self._quick_seconds)
        if not judge.is_fair(whole.text, whole.params, part):
            judge.referee = None  # This is not a real input, so only its own invariants can be kept.
        previous_handler = signal.signal(signal.SIGINT, _interrupt_once)
        try:
            with status_line() as show:
                search = Search(
                    judge, own, whole, start, budget, lambda search: show(describe_progress(search))
                )
                search.run()
        finally:
            signal.signal(signal.SIGINT, previous_handler)
        if not search.has_found and search.stopped_by == INTERRUPTED:
            raise KeyboardInterrupt
        if not search.has_found:
            reason = ", but ".join(filter(None, [describe_progress(search).lower(), search.stopped_by]))
            return Finding(part, Verdict.AGREES if search.was_ever_right else Verdict.NOT_RUN, reason, False)
        is_slow = search.is_merely_slow or self._only_starts_slowly(own, search)
        if is_slow or (search.best is whole and whole.mine.hit_limit):
            cause = "is merely slow" if is_slow else "is too slow for the input or never ends on it"
            result = "was wrong on no small input" if search.was_ever_right else "finished no small input"
            advice = "To wait longer for the whole input, add --timeout SECONDS"
            return Finding(part, Verdict.SLOW, f"yours {cause}, and {result}. {advice}")
        is_reference = referee is not self._theirs or self._trusted.plugin == REFERENCE
        is_validated = judge.referee is not None and (referee.has("fair_input") or is_reference)
        return Finding(part, Verdict.DIFFERS, search=search, is_validated=is_validated, secret=answer)

    def _only_starts_slowly(self, own: OwnDay, search: Search) -> bool:
        """A time-out is no fault if the day has never been timed, and is right when it has longer."""
        best = search.best
        if not best.mine.hit_limit or search.was_ever_right or self._quick_seconds or best is search.whole:
            return False
        attempt = Attempt.make(own, best.text, best.part, self._long_limit, best.params)
        return best._replace(mine=attempt).agrees

    def _referee(self, whole: Comparison) -> LoadedDay:
        """Return the day that decides what is fair: the reference if it agrees, else the trusted day."""
        reference = self._app.reference_day(self._mine.puzzle)
        is_compared = reference and reference.path in (self._trusted.path, self._mine.path)
        if not reference or is_compared or self._theirs.has("fair_input"):
            return self._theirs
        referee = self._load(reference)
        ruling = Attempt.make(referee, whole.text, whole.part, self._plan.input_limit, whole.params)
        answer = ruling.outcome.answer
        is_same_puzzle = answer is not None and answer == whole.trusted.outcome.answer
        return referee if is_same_puzzle else self._theirs

    def _load(self, day: Day, runner: Runner | None = None) -> LoadedDay:
        runner = runner or self._stack.enter_context(self._app.runner())
        try:
            return self._stack.enter_context(runner.load(day, self._plan.input_limit))
        except StepFailed as failed:
            cause = failed.failure if day is self._mine else failed.failure.masked
            raise Failed(f"{day.author} cannot be loaded: {cause.details}") from None


def describe_progress(search: Search) -> str:
    tried = count(search.candidates, "candidate")
    if not search.has_found:
        return f"No difference in {tried}"
    return f"{count(len(search.best.text.encode()), 'byte')} after {tried}"


def _interrupt_once(*_: object) -> None:
    """Ignore a second Ctrl-C, which would lose the best input so far."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt
