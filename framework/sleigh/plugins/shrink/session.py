"""Going through the parts until one shows a fault, and searching for its smallest input."""

import signal
from contextlib import ExitStack

from sleigh import REFERENCE, App, Day, Failed, LoadedDay, Outcome, Plan, Runner, SleighError, StepFailed
from sleigh.plugins.shrink.judging import Attempt, Comparison, Judge
from sleigh.plugins.shrink.search import Search, generated
from sleigh.terminal import count, say, status_line

_PATIENCE_SECONDS = 2.0  # A trusted day that needs more may be a brute force that would never finish.
_OWN_PATIENCE_SECONDS = 3.0
_SAMPLE_SIZE, _UNRUN_SECONDS = 30, 0.2


class Session:
    def __init__(
        self,
        app: App,
        stack: ExitStack,
        mine: Day,
        trusted: Day,
        plan: Plan,
        text: str,
        timeout: float | None,
    ) -> None:
        self._app, self._stack, self._plan, self._text = app, stack, plan, text
        self._mine, self._trusted = mine, trusted
        self._own_limit = timeout or _OWN_PATIENCE_SECONDS
        self._own_runner = stack.enter_context(app.runner())
        self._ours, self._theirs = self._load(mine, self._own_runner), self._load(trusted)
        self.is_too_slow = False
        """Whether a part was stopped on the whole input, and nothing else is known against it."""
        self.whole: Comparison | None = None
        """The comparison on the whole input of the part that differs."""
        self.is_vouched_for = False
        """Whether a day that knows the puzzle's promises has passed the result."""

    def find(self, budget: float) -> Search | None:
        """Return the search that found a difference. If there is none, say how each part went."""
        limit = self._plan.input_limit
        if self._trusted.plugin != REFERENCE:
            limit = min(_PATIENCE_SECONDS, limit or _PATIENCE_SECONDS)
        comparisons = [self._on_whole(part, limit) for part in self._plan.parts]
        sound = [d for d in comparisons if d.trusted.outcome.answer and d.mine.outcome.answer and not d.fault]
        slow = [
            comparison
            for comparison in comparisons
            if comparison.trusted.is_too_much and _is_written(comparison)
        ]
        for comparison in comparisons:
            if comparison in slow:
                say(f"Part {comparison.part}: {self._trusted.author} is slow, so small pieces come first.")
                if (search := self._search(comparison, sound, budget / 2 / len(slow))).has_found:
                    return search
                if search.stopped_by == "it was interrupted":
                    raise KeyboardInterrupt
                comparison = self._on_whole(comparison.part, self._plan.input_limit)
            if comparison.trusted.outcome.answer and comparison.fault:
                if comparison.mine.is_too_much:
                    _say_stop(comparison)
                if not (search := self._search(comparison, sound, budget)).is_merely_slow:
                    return search
                self.is_too_slow = True
                news = "was wrong on no small input" if search.was_ever_right else "finished no small input"
                say(f"Part {comparison.part}: yours is merely slow, and {news}.")
                continue
            say(f"Part {comparison.part}: {self._news_of(comparison)}.")
        if any(comparison.trusted.outcome.failure and comparison not in slow for comparison in comparisons):
            raise Failed(
                f"{self._trusted.author} does not accept this input, so there is nothing to shrink against."
            )
        return None

    def find_among_generated(self, budget: float) -> Search | None:
        """A large generated input stands in for the real one, to show the format. It is never run."""
        if not self._theirs.has("random_input"):
            raise SleighError(f"{self._trusted.author} has no generator of inputs for {self._mine.puzzle}.")
        parts = [part for part in self._plan.parts if self._ours.has(f"part{part}")]
        for part in sorted(set(self._plan.parts) - set(parts)):
            say(f"Part {part}: yours is not written yet.")
        for part in parts:
            self._text = generated(self._theirs, 0, _SAMPLE_SIZE, {"part": part})
            unrun = Attempt(Outcome(part), _UNRUN_SECONDS)
            search = self._search(Comparison(self._text, {}, unrun, unrun), [], budget / len(parts))
            if search.has_found:
                return search
            if search.stopped_by == "it was interrupted":
                raise KeyboardInterrupt
            ending = f", but {search.stopped_by}" if search.stopped_by else ""
            say(f"Part {part}: {status_of(search).lower()}{ending}.")
        return None

    def _news_of(self, comparison: Comparison) -> str:
        if comparison.trusted.is_too_much:
            return f"no piece shows a difference, and {self._trusted.author} cannot finish the whole input"
        if failure := comparison.trusted.outcome.failure:
            return f"{self._trusted.author} fails ({failure.masked.summary})"
        if comparison.trusted.outcome.answer is None:
            return f"{self._trusted.author} has no answer"
        return "the two agree" if comparison.mine.outcome.answer else "yours is not written yet"

    def _on_whole(self, part: int, trusted_limit: float | None) -> Comparison:
        text, params = self._text, self._plan.params
        theirs = Attempt.make(self._theirs, text, part, trusted_limit, params)
        with self._own_runner.observing(lambda progress: None):
            return Comparison(
                text, params, Attempt.make(self._ours, text, part, self._own_limit, params), theirs
            )

    def _search(self, whole: Comparison, sound: list[Comparison], budget: float) -> Search:
        answer = whole.trusted.outcome.answer
        accepted = None if self._plan.files else self._app.answers(self._mine.puzzle).get(whole.part)
        if accepted and answer and answer != accepted:
            raise Failed(
                f"{self._trusted.author} does not give the accepted answer itself. Try --against another."
            )
        referee: LoadedDay | None = self._referee(whole)
        judge = Judge(self._ours, self._theirs, self._text, referee, sound)
        if not judge.is_fair(self._text, whole.params, whole.part):
            # This is no real input, so only what it shows itself can be kept.
            judge.referee = referee = None
        self.whole = whole
        self.is_vouched_for = referee is not None and (
            referee.has("fair_input") or referee is not self._theirs or self._trusted.plugin == REFERENCE
        )
        usual_handler = signal.signal(signal.SIGINT, _interrupt_once)
        try:
            with status_line() as show:
                search = Search(judge, whole, budget, lambda search: show(status_of(search)))
                search.run()
        finally:
            signal.signal(signal.SIGINT, usual_handler)
        return search

    def _referee(self, whole: Comparison) -> LoadedDay | None:
        """The reference may judge for a friend's day, if the two agree on the whole input."""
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


def status_of(search: Search) -> str:
    tried = count(search.candidates, "candidate")
    if not search.has_found:
        return f"No difference in {tried}"
    return f"{count(len(search.best.text.encode()), 'byte')} after {tried}"


def _say_stop(comparison: Comparison) -> None:
    if failure := comparison.mine.outcome.failure:
        news = "is too slow for" if failure.was_advancing else "does not finish"
        say(f"Part {comparison.part}: yours {news} the input: ", failure.details.replace("\n", "\n  "))


def _is_written(comparison: Comparison) -> bool:
    return bool(comparison.mine.outcome.answer or comparison.mine.outcome.failure)


def _interrupt_once(*_: object) -> None:
    """A second Ctrl-C must not cost the best so far."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt
