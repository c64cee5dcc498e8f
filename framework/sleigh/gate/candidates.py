"""Candidates, which supply the answer to send: a typed answer, a finished run, or a day yet to run."""

import re
from collections.abc import Iterator
from dataclasses import replace

from sleigh.core.calendar import Puzzle
from sleigh.core.days import REFERENCE, Day
from sleigh.core.errors import SleighError
from sleigh.core.host import Host
from sleigh.core.results import Answer, Outcome, Report, Result
from sleigh.core.selection import Selection
from sleigh.core.storage import digest
from sleigh.gate.doubts import doubts_about_examples, reference_for
from sleigh.gate.receipts import HeldBack, Remedy, shortened
from sleigh.runner.checks import Listener, Plan, check_day
from sleigh.runner.connection import Streams
from sleigh.runner.runner import Runner
from sleigh.site.site import Site
from sleigh.worker.answers import answer_text
from sleigh.worker.failures import Refusal
from sleigh.worker.file_use import fingerprint


class TypedAnswer:
    """An answer that the user has typed. `FinishedRun` says what each member is for."""

    part = None

    def __init__(self, host: Host, puzzle: Puzzle, value: object) -> None:
        self._host, self.puzzle, self.day = host, puzzle, None
        self.own_day = host.own_day(puzzle)
        whole = re.fullmatch(r"\s*(-?[0-9]{1,15})\.0+\s*", value) if isinstance(value, str) else None
        try:  # The text "12.0" counts as 12, as the float does.
            self._answer, _ = answer_text(whole[1] if whole else value)
        except Refusal as refusal:
            raise SleighError(f"Nothing was sent for {puzzle}: {refusal}") from None

    def answer(self, part: int) -> str:
        return self._answer

    def doubts(self, part: int) -> Iterator[str]:
        ledgers = self._host.service(Site).possible_ledgers(self.puzzle)
        part1_guesses = (guess.answer for each in ledgers for guess in each.guesses() if guess.part == 1)
        if part == 2 and self._answer in part1_guesses:
            yield f"{shortened(self._answer)} was a guess for part 1"

    def objections(self, part: int) -> list[str]:
        if not self.own_day:  # Plugins object to a result, and a result needs a day.
            return []
        return self._host.announce(
            Result(self.own_day, "puzzle", None, Outcome(part, self._answer))
        ).objections

    def answers_to_solved(self, accepted: dict[int, str]) -> dict[int, str]:
        matching = [part for part in accepted if accepted[part] == self._answer]
        return {max(matching or accepted): self._answer}


class FinishedRun:
    """A run whose answer must have been on the screen at the time `asked_at`, by `time.monotonic`."""

    part: int | None = None  # This is set if the answer is for one part only.

    def __init__(self, host: Host, report: Report, asked_at: float) -> None:
        self._host, self._report, self._asked_at = host, report, asked_at
        self.puzzle, self.day = report.day.puzzle, report.day
        self.own_day = self.day if self.day.in_workspace else host.own_day(self.puzzle)
        _require_named_or_main(host, report.day)

    def answer(self, part: int) -> str:
        """Return the current answer, or raise HeldBack. The gate calls this again after any wait."""
        result = self._result(part)
        if result.at > self._asked_at:
            raise HeldBack(self.puzzle, "you asked before the answer was shown")
        if change := self._what_changed(part):
            raise HeldBack(self.puzzle, change, Remedy.RUN_AGAIN)
        return result.outcome.answer or ""

    def doubts(self, part: int) -> Iterator[str]:
        """Yield the doubts that depend on where the answer came from."""
        yield from doubts_about_examples(self._report, part)
        yield from self._result(part).doubts
        served = self._host.service(Site).text(self.puzzle)
        if digest(served.encode()) != self._report.input_digest:
            yield "the input that a plugin supplied is not the one that the site has for you"

    def objections(self, part: int) -> list[str]:
        return self._result(part).objections

    def answers_to_solved(self, accepted: dict[int, str]) -> dict[int, str]:
        """Return the answers to parts that are already solved, to be compared with the accepted ones."""
        real = (result for result in self._report.results if result.input == "puzzle")
        return {r.part: r.outcome.answer for r in real if r.part in accepted and r.outcome.answer}

    def _result(self, part: int) -> Result:
        if self._report.problem:
            raise self._report.problem
        result = next((r for r in self._report.results if r.part == part and r.input == "puzzle"), None)
        if result is None:
            raise HeldBack(self.puzzle, f"part {part} has not run on your own input")
        if result.outcome.answer is None:
            state = "failed" if result.outcome.failure else "is not written yet"
            raise HeldBack(self.puzzle, f"part {part} {state}")
        return result

    def _what_changed(self, part: int) -> str | None:
        for path, old_fingerprint in self._report.sources.items():
            if fingerprint(path) != old_fingerprint:
                return f"{path.name} has changed since the run"
        if function := self._report.redefined():
            return f"{function} has changed since the run"
        if digest(self._host.input(self.puzzle).encode()) != self._report.input_digest:
            return "the run was on another input than this account's"
        examples = (each for each in self._host.examples(self.day) if part in each.answers)
        if any(each not in self._report.examples for each in examples):
            return f"part {part} has an example that has not run yet"
        return None


class ReportedAnswer(FinishedRun):
    """One answer out of a report, such as `report.answers[1]`."""

    def __init__(self, host: Host, puzzle: Puzzle, answer: Answer) -> None:
        if (its_puzzle := answer.report.day.puzzle) != puzzle:
            raise HeldBack(puzzle, f"{shortened(answer)} is an answer to {its_puzzle}")
        super().__init__(host, answer.report, asked_at=float("inf"))
        self.part = answer.part


class PendingRun(FinishedRun):
    """A day that runs when its answer is asked for, and again if anything changes during a wait."""

    def __init__(self, host: Host, day: Day, listener: Listener, streams: Streams, *, force: bool) -> None:
        super().__init__(host, Report(day), asked_at=float("inf"))
        self._listener, self._streams, self._force = listener, streams, force

    def answer(self, part: int) -> str:
        if not self._report.results or self._what_changed(part):
            self._host.service(Site).input(self.puzzle)  # Once cached, this is preferred to aocd's copy.
            examples_decide = not (self._force or reference_for(self._host, self.puzzle, self.day))
            self._run(Plan([part], shows_doubtful=True, needs_passing_examples=examples_decide))
            failing = next(doubts_about_examples(self._report, part), None)
            if failing and not (self._force or part in self._report.answers):
                raise HeldBack(self.puzzle, failing, Remedy.FORCE)
        return self._result(part).outcome.answer or ""

    def answers_to_solved(self, accepted: dict[int, str]) -> dict[int, str]:
        self._run(Plan(sorted(accepted), examples=False))
        if failed := next((result for result in self._report.results if result.outcome.failure), None):
            raise HeldBack(self.puzzle, f"part {failed.part} is already solved, but now it fails")
        return super().answers_to_solved(accepted)

    def _run(self, plan: Plan) -> None:
        with Runner(self._host, self._streams) as runner:
            self._report = check_day(self._host, runner, self.day, plan, self._listener)


Candidate = TypedAnswer | FinishedRun


def _require_named_or_main(host: Host, day: Day) -> None:
    """Raise HeldBack unless this is the user's main day, or the user has named it."""
    if day.is_named:
        return
    if day.plugin == REFERENCE or not day.in_workspace:
        raise HeldBack(day.puzzle, f"this day is {day.plugin}'s, not yours", Remedy.NAME, day.plugin)
    own_days = [each for each in host.days_of(day.puzzle) if each.in_workspace]
    if day.variant or not own_days or replace(Selection.main_day(own_days), code=day.code) != day:
        raise HeldBack(day.puzzle, f"{day.path.name} is not your main day", Remedy.NAME, day.author)
