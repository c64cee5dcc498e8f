"""One run of `shrink`: comparing each part on the whole input, and searching on the first that differs."""

import signal
from contextlib import ExitStack

from sleigh import REFERENCE, App, Day, Failed, LoadedDay, Outcome, Plan, Runner, SleighError, StepFailed
from sleigh.plugins.shrink.judging import Attempt, Comparison, Judge
from sleigh.plugins.shrink.search import INTERRUPTED, Search, generate
from sleigh.terminal import count, say, status_line

_TRUSTED_SECONDS = 2.0  # A trusted day that needs more may be a brute force that would never finish.
_OWN_SECONDS = 3.0
_SAMPLE_SIZE, _UNRUN_SECONDS = 30, 0.2


class Session:
    def __init__(
        self, app: App, stack: ExitStack, mine: Day, trusted: Day, plan: Plan, timeout: float | None
    ) -> None:
        self._app, self._stack, self._plan = app, stack, plan
        self._mine, self._trusted = mine, trusted
        self._own_limit = timeout or _OWN_SECONDS
        self._own_runner = stack.enter_context(app.runner())
        self._ours, self._theirs = self._load(mine, self._own_runner), self._load(trusted)
        self.is_too_slow = False
        """Whether a part was too slow for the whole input, and showed no other fault."""
        self.is_validated = False
        """Whether the search was checked by a day that knows which inputs are fair."""

    def find(self, text: str, budget: float) -> Search | None:
        """Return the search that found a difference. If there is none, say how each part went."""
        limit = self._plan.input_limit
        if self._trusted.plugin != REFERENCE:
            limit = min(_TRUSTED_SECONDS, limit or _TRUSTED_SECONDS)
        comparisons = [self._compare_on_whole(text, part, limit) for part in self._plan.parts]
        answered = (each for each in comparisons if each.trusted.outcome.answer and each.mine.outcome.answer)
        agreeing = [each for each in answered if not each.differs]
        slow = [each for each in comparisons if each.trusted.hit_limit and _is_written(each.mine.outcome)]
        for comparison in comparisons:
            if comparison in slow:
                say(f"Part {comparison.part}: {self._trusted.author} is slow, so small pieces come first.")
                if (search := self._search(comparison, agreeing, budget / 2 / len(slow))).has_found:
                    return search
                if search.stopped_by == INTERRUPTED:
                    raise KeyboardInterrupt
                comparison = self._compare_on_whole(text, comparison.part, self._plan.input_limit)
            if comparison.differs:
                if comparison.mine.hit_limit:
                    _say_stop(comparison)
                if not (search := self._search(comparison, agreeing, budget)).is_merely_slow:
                    return search
                self.is_too_slow = True
                result = "was wrong on no small input" if search.was_ever_right else "finished no small input"
                say(f"Part {comparison.part}: yours is merely slow, and {result}.")
            else:
                say(f"Part {comparison.part}: {self._describe(comparison)}.")
        if any(comparison.trusted.outcome.failure and comparison not in slow for comparison in comparisons):
            raise Failed(
                f"{self._trusted.author} does not accept this input, so there is nothing to shrink against."
            )
        return None

    def find_among_generated(self, budget: float) -> Search | None:
        """Search without the real input. A large generated one shows the format instead, and is never run."""
        if not self._theirs.has("random_input"):
            raise SleighError(f"{self._trusted.author} has no generator of inputs for {self._mine.puzzle}.")
        parts = [part for part in self._plan.parts if self._ours.has(f"part{part}")]
        for part in sorted(set(self._plan.parts) - set(parts)):
            say(f"Part {part}: yours is not written yet.")
        for part in parts:
            text = generate(self._theirs, 0, _SAMPLE_SIZE, {"part": part})
            unrun = Attempt(Outcome(part), _UNRUN_SECONDS)
            search = self._search(Comparison(text, {}, unrun, unrun), [], budget / len(parts))
            if search.has_found:
                return search
            if search.stopped_by == INTERRUPTED:
                raise KeyboardInterrupt
            ending = f", but {search.stopped_by}" if search.stopped_by else ""
            say(f"Part {part}: {describe_progress(search).lower()}{ending}.")
        return None

    def _describe(self, comparison: Comparison) -> str:
        if comparison.trusted.hit_limit:
            return f"no piece shows a difference, and {self._trusted.author} cannot finish the whole input"
        if failure := comparison.trusted.outcome.failure:
            return f"{self._trusted.author} fails ({failure.masked.summary})"
        if comparison.trusted.outcome.answer is None:
            return f"{self._trusted.author} has no answer"
        return "the two agree" if comparison.mine.outcome.answer else "yours is not written yet"

    def _compare_on_whole(self, text: str, part: int, trusted_limit: float | None) -> Comparison:
        params = self._plan.params
        theirs = Attempt.make(self._theirs, text, part, trusted_limit, params)
        with self._own_runner.observing(lambda progress: None):  # A time-out then says where the day was.
            ours = Attempt.make(self._ours, text, part, self._own_limit, params)
        return Comparison(text, params, ours, theirs)

    def _search(self, whole: Comparison, agreeing: list[Comparison], budget: float) -> Search:
        answer = whole.trusted.outcome.answer
        accepted = None if self._plan.files else self._app.answers(self._mine.puzzle).get(whole.part)
        if accepted and answer and answer != accepted:
            raise Failed(
                f"{self._trusted.author} does not give the accepted answer itself. Try --against another."
            )
        referee = self._referee(whole)
        judge = Judge(self._ours, self._theirs, whole.text, referee, agreeing)
        if not judge.is_fair(whole.text, whole.params, whole.part):
            judge.referee = None  # This is not a real input, so only its own invariants can be kept.
        is_reference = referee is not self._theirs or self._trusted.plugin == REFERENCE
        self.is_validated = judge.referee is not None and (referee.has("fair_input") or is_reference)
        previous_handler = signal.signal(signal.SIGINT, _interrupt_once)
        try:
            with status_line() as show:
                search = Search(judge, whole, budget, lambda search: show(describe_progress(search)))
                search.run()
        finally:
            signal.signal(signal.SIGINT, previous_handler)
        return search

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


def _say_stop(comparison: Comparison) -> None:
    if failure := comparison.mine.outcome.failure:
        problem = "is too slow for" if failure.was_advancing else "does not finish"
        say(f"Part {comparison.part}: yours {problem} the input: ", failure.details.replace("\n", "\n  "))


def _is_written(outcome: Outcome) -> bool:
    return bool(outcome.answer or outcome.failure)


def _interrupt_once(*_: object) -> None:
    """Ignore a second Ctrl-C, which would lose the best input so far."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt
