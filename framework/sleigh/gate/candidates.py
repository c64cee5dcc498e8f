"""The three sources of an answer: the user's keyboard, a run that they have seen, and a day yet to run."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace

from sleigh.core.calendar import Puzzle
from sleigh.core.days import REFERENCE, Day
from sleigh.core.errors import SleighError
from sleigh.core.host import Host
from sleigh.core.results import Answer, Outcome, Report, Result
from sleigh.core.selection import main_day, own_day
from sleigh.core.storage import digest
from sleigh.gate import doubts
from sleigh.gate.doubts import reference_for
from sleigh.gate.receipts import HeldBack, Remedy, brief
from sleigh.runner.checks import Listener, Plan, check_day
from sleigh.runner.connection import Streams
from sleigh.runner.runner import Runner
from sleigh.site.site import Site
from sleigh.worker.answers import answer_text
from sleigh.worker.failures import Refusal
from sleigh.worker.file_use import fingerprint


class Candidate(ABC):
    puzzle: Puzzle
    day: Day | None
    """Whose code gives the answer, if any does."""
    home: Day | None
    """The day whose examples belong to the puzzle."""
    part: int | None = None
    """The one part that it answers, if it is known to answer only one."""

    @abstractmethod
    def answer(self, part: int) -> str:
        """Return the present answer, or raise HeldBack. This is asked again after any wait."""

    @abstractmethod
    def doubts(self, part: int) -> Iterator[str]:
        """Yield what speaks against the answer, given where it came from."""

    @abstractmethod
    def objections(self, part: int) -> list[str]:
        """Return what plugins have against the answer."""

    @abstractmethod
    def claims(self, accepted: dict[int, str]) -> dict[int, str]:
        """Return what it says of parts that are solved, to be compared with their accepted answers."""


class TypedAnswer(Candidate):
    def __init__(self, host: Host, puzzle: Puzzle, value: object) -> None:
        self._host, self.puzzle, self.day, self.home = host, puzzle, None, own_day(host, puzzle)
        whole = re.fullmatch(r"\s*(-?[0-9]{1,15})\.0+\s*", value) if isinstance(value, str) else None
        try:  # A float that is copied from a print means what the float does.
            self._answer, _ = answer_text(whole[1] if whole else value)
        except Refusal as refusal:
            raise SleighError(f"Nothing was sent for {puzzle}: {refusal}") from None

    def answer(self, part: int) -> str:
        return self._answer

    def doubts(self, part: int) -> Iterator[str]:
        site = self._host.service(Site)
        ledgers = [site.ledger(self.puzzle), *site.ledgers_in_doubt(self.puzzle)]
        if part == 2 and any((1, self._answer) == guess[:2] for each in ledgers for guess in each.guesses()):
            yield f"{brief(self._answer)} was a guess for part 1"

    def objections(self, part: int) -> list[str]:
        if not self.home:  # Plugins object to a result, and a result needs a day.
            return []
        return self._host.announce(Result(self.home, "puzzle", None, Outcome(part, self._answer))).objections

    def claims(self, accepted: dict[int, str]) -> dict[int, str]:
        return {max(accepted, key=lambda part: (accepted[part] == self._answer, part)): self._answer}


class FinishedRun(Candidate):
    """A run that was on the screen at the moment `asked_at`, by `time.monotonic`."""

    day: Day

    def __init__(self, host: Host, report: Report, asked_at: float) -> None:
        self._host, self._report, self._asked_at = host, report, asked_at
        self.puzzle, self.day = report.day.puzzle, report.day
        self.home = self.day if self.day.in_workspace else own_day(host, self.puzzle)
        _require_own(host, report.day)

    def answer(self, part: int) -> str:
        result = self._result(part)
        if result.at > self._asked_at:
            raise HeldBack(self.puzzle, "you asked before the answer was shown")
        if change := self._change(part):
            raise HeldBack(self.puzzle, change, Remedy.RUN_AGAIN)
        return result.outcome.answer or ""

    def doubts(self, part: int) -> Iterator[str]:
        yield from doubts.about_examples(self._report, part)
        yield from self._result(part).doubts
        served = self._host.service(Site).text(self.puzzle)
        if digest(served.encode()) != self._report.input_digest:
            yield "the input that a plugin supplied is not the one that the site has for you"

    def objections(self, part: int) -> list[str]:
        return self._result(part).objections

    def claims(self, accepted: dict[int, str]) -> dict[int, str]:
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

    def _change(self, part: int) -> str | None:
        """Return what has changed since the run, if anything has."""
        for path, then in self._report.sources.items():
            if fingerprint(path) != then:
                return f"{path.name} has changed since the run"
        if function := self._report.redefined():
            return f"{function} has changed since the run"
        if digest(self._host.input(self.puzzle).encode()) != self._report.input_digest:
            return "the run was on another input than this account's"
        due = (each for each in self._host.examples(self.day) if part in each.answers)
        if any(each not in self._report.examples for each in due):
            return f"part {part} has an example that has not run yet"
        return None


class ReportedAnswer(FinishedRun):
    """One answer out of a report, such as `report.answers[1]`."""

    def __init__(self, host: Host, puzzle: Puzzle, answer: Answer) -> None:
        if (its_puzzle := answer.report.day.puzzle) != puzzle:
            raise HeldBack(puzzle, f"{brief(answer)} is an answer to {its_puzzle}")
        super().__init__(host, answer.report, asked_at=float("inf"))
        self.part = answer.part


class PendingRun(FinishedRun):
    """A day that runs when its answer is asked for, and again if anything changes during a wait."""

    def __init__(self, host: Host, day: Day, listener: Listener, streams: Streams, *, force: bool) -> None:
        super().__init__(host, Report(day), asked_at=float("inf"))
        self._listener, self._streams, self._force = listener, streams, force

    def answer(self, part: int) -> str:
        if not self._report.results or self._change(part):
            self._host.service(Site).input(self.puzzle)  # The site's own copy then comes before aocd's.
            is_final = not (self._force or reference_for(self._host, self.puzzle, self.day))
            self._run(Plan([part], shows_doubtful=True, needs_passing_examples=is_final))
            failing = next(doubts.about_examples(self._report, part), None)
            if failing and not (self._force or part in self._report.answers):
                raise HeldBack(self.puzzle, failing, Remedy.FORCE)
        return self._result(part).outcome.answer or ""

    def claims(self, accepted: dict[int, str]) -> dict[int, str]:
        self._run(Plan(sorted(accepted), examples=False))
        if failed := next((result for result in self._report.results if result.outcome.failure), None):
            raise HeldBack(self.puzzle, f"part {failed.part} is already solved, but now it fails")
        return super().claims(accepted)

    def _run(self, plan: Plan) -> None:
        with Runner(self._host, self._streams) as runner:
            self._report = check_day(self._host, runner, self.day, plan, self._listener)


def _require_own(host: Host, day: Day) -> None:
    """Only the user's main day is sent without being named."""
    if day.is_named:
        return
    if day.plugin == REFERENCE or not day.in_workspace:
        raise HeldBack(day.puzzle, f"this day is {day.plugin}'s, not yours", Remedy.NAME, day.plugin)
    rivals = [each for each in host.days_of(day.puzzle) if each.in_workspace]
    if day.variant or not rivals or replace(main_day(rivals), code=day.code) != day:
        raise HeldBack(day.puzzle, f"{day.path.name} is not your main day", Remedy.NAME, day.author)
