"""Sending a candidate's answer, unless a check shows that the guess would be wasted."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from sleigh.core.calendar import clock_time
from sleigh.core.days import PARTS, REFERENCE, Example
from sleigh.core.errors import SiteError, SleighError
from sleigh.core.host import Host
from sleigh.core.results import Submission
from sleigh.core.storage import locked
from sleigh.example_file import store_from_page
from sleigh.gate.candidates import Candidate
from sleigh.gate.doubts import doubts_about_answer, speedup_of_reference, verdict_of_reference
from sleigh.gate.receipts import HeldBack, Receipt, Remedy, shortened
from sleigh.runner.checks import Listener
from sleigh.site.ledger import GIFT_ANSWER, Guess, Ledger, Verdict
from sleigh.site.pages import AnswerReply, PuzzlePage, read_reply
from sleigh.site.site import Site, client_of
from sleigh.worker import RUNNING_A_DAY

_NOT_STORED = "The verdict could not be stored, so Sleigh will not remember it."

Wait = Callable[[Submission, float], None]
"""A function that is called with the seconds left of a lock-out, and returns when they have passed."""


class Gate:
    """One attempt to win a star."""

    def __init__(
        self, host: Host, candidate: Candidate, listener: Listener, *, force: bool, wait: Wait | None
    ) -> None:
        self._host, self._candidate, self._listener = host, candidate, listener
        self._force, self._wait = force, wait
        self._puzzle = candidate.puzzle
        self._site = site = host.service(Site)
        ledgers = [self._ledger, *site.other_ledgers(self._puzzle).values()]
        # A guess that appears later and is not in this set was sent by another process.
        self._seen_guesses = {guess.name for each in ledgers for guess in _finished_guesses(each)}

    @property
    def _ledger(self) -> Ledger:
        return self._site.ledger(self._puzzle)

    def send(self, part: int | None = None) -> Receipt:
        """Send the answer to `part`, by default to the one that the site says is next."""
        if os.environ.get(RUNNING_A_DAY):
            reason = "a day that Sleigh is running may not submit, as it would on every run"
            raise HeldBack(self._puzzle, reason)
        if part not in (None, *PARTS):
            raise SleighError(f"There is no part {part!r}: give 1 or 2.")
        if part and self._candidate.part not in (None, part):
            reason = f"that is an answer to part {self._candidate.part}, not to part {part}"
            raise HeldBack(self._puzzle, reason)
        part = part or self._candidate.part
        self._require_same_account()
        if not self._wait:
            self._require_no_lock_out()
        page = self._site.page(self._puzzle, refresh=True)
        stars = max([page.stars, *self._ledger.accepted()])
        if stars >= (part or 2):
            return self._compare_with_accepted(part, is_complete=stars == 2)
        if part and part > stars + 1:
            raise HeldBack(self._puzzle, "part 1 is not solved yet")
        if stars and not page.has_form and self._host.calendar.is_last(self._puzzle):
            raise HeldBack(self._puzzle, "the last star is a gift, once you have all the others of its year")
        if stars:
            self._store_examples(page)  # Part 1 may have been solved in a browser.
        submission = self._checked_submission(stars + 1, page)
        reply = self._post(submission, page)
        if self._wait and reply.verdict is Verdict.TOO_SOON and self._locked_for():
            reply = self._post(submission, page)
        return self._receipt(submission, reply)

    def _require_same_account(self) -> None:
        """The user may log in to another account while `watch` runs, or during a countdown."""
        before = self._site.account
        self._site.look_for_new_token()
        self._site.require_token("Submitting")
        self._site.identify()
        if before.startswith("user-") and self._site.account != before:
            raise HeldBack(self._puzzle, "the account has changed since the run", Remedy.RUN_AGAIN)

    def _locked_for(self) -> float:
        return max(each.locked_for() for each in self._site.possible_ledgers(self._puzzle))

    def _require_no_lock_out(self) -> None:
        if seconds := self._locked_for():
            raise HeldBack(self._puzzle, f"you are locked out for {clock_time(seconds)}", Remedy.WAIT)

    def _compare_with_accepted(self, part: int | None, *, is_complete: bool) -> Receipt:
        accepted = {p: answer for p, answer in self._host.answers(self._puzzle).items() if part in (None, p)}
        answers = self._candidate.answers_to_solved(accepted) if accepted else {}
        parts = list(answers or accepted or [part or 2])
        differing = [each for each in parts if answers.get(each) != accepted.get(each)]
        part = max(differing or parts)
        answer, solved_with = answers.get(part), accepted.get(part, GIFT_ANSWER)
        return Receipt(
            self._puzzle, part, answer, Verdict.WRONG_LEVEL, accepted=solved_with, is_complete=is_complete
        )

    def _checked_submission(self, part: int, page: PuzzlePage) -> Submission:
        if part == 2 and page.is_gift:
            return Submission(self._puzzle, part, GIFT_ANSWER, None)
        answer = self._candidate.answer(part)
        if objection := self._ledger.objection(part, answer):
            raise HeldBack(self._puzzle, f"{shortened(answer)} is {objection}")
        submission = Submission(self._puzzle, part, answer, self._candidate.day)
        is_repeat = part == 2 and answer == self._host.answers(self._puzzle).get(1)
        objections = list(self._objections(submission))
        doubts = [*self._candidate.doubts(part), *doubts_about_answer(answer, self._examples(page))]
        if self._force and not is_repeat:
            return submission
        verdict = verdict_of_reference(self._host, submission, self._listener.awaiting_reference)
        if is_repeat and verdict is not Verdict.RIGHT:
            advice = "if it is right for both, use a browser"
            raise HeldBack(self._puzzle, f"{shortened(answer)} is the answer to part 1 ({advice})")
        if not self._force:
            self._require_no_doubt(submission, verdict, doubts, objections)
        return submission

    def _objections(self, submission: Submission) -> Iterator[str]:
        """Yield the objections of the plugins and the ledgers. Only `--force` overrides them."""
        part, answer = submission.part, submission.answer
        yield from (f"a plugin objects ({objection})" for objection in self._candidate.objections(part))
        for ledger in self._site.unconfirmed_ledgers(self._puzzle):
            if objection := ledger.objection(part, answer):
                yield f"{shortened(answer)} is {objection}, under another token that may be this account's"
        if self._last_verdict_on(submission) is Verdict.SENT:
            yield f"{shortened(answer)} was sent before, and though its verdict was lost, it won no star"
        yield from self._host.vetoes(submission)

    def _require_no_doubt(
        self, submission: Submission, verdict: Verdict | None, doubts: list[str], objections: list[str]
    ) -> None:
        """Raise HeldBack if a doubt or an objection stands. The reference's approval clears only doubts."""
        if verdict and verdict.is_refusal:
            raise HeldBack.by_reference(submission, verdict, doubts + objections)
        if standing := objections if verdict else doubts + objections:
            raise HeldBack(self._puzzle, "; ".join(standing), Remedy.FORCE)
        if doubts:
            self._host.warn(f"The reference day agrees, so this doubt is dropped: {doubts[0]}.")

    def _examples(self, page: PuzzlePage) -> list[Example]:
        with suppress(SleighError):  # A broken examples file is no reason to keep a typed answer back.
            if self._candidate.own_day and (stored := self._host.examples(self._candidate.own_day)):
                return stored
        return self._host.page_examples(page.html)

    def _last_verdict_on(self, submission: Submission) -> Verdict | None:
        ledgers = self._site.possible_ledgers(self._puzzle)
        verdicts = {(guess.part, guess.answer): guess.verdict for each in ledgers for guess in each.guesses()}
        return verdicts.get((submission.part, submission.answer))

    def _post(self, submission: Submission, page: PuzzlePage) -> AnswerReply:
        if self._wait and (seconds := self._locked_for()):
            self._wait(submission, seconds)
            self._require_same_account()
            if (now := self._checked_submission(submission.part, page)) != submission:
                reason = f"the answer has changed to {shortened(now.answer)} during the wait"
                raise HeldBack(self._puzzle, reason, Remedy.RUN_AGAIN)
        with locked(self._ledger.folder):
            guesses = _finished_guesses(self._ledger)
            if unseen := [guess for guess in guesses if guess.name not in self._seen_guesses]:
                sent = f"{shortened(unseen[-1].answer)} ({unseen[-1].verdict})"
                raise HeldBack(self._puzzle, f"another `aoc submit` has just sent {sent}", Remedy.RUN_AGAIN)
            self._require_no_lock_out()
            if self._last_verdict_on(submission) is Verdict.UNKNOWN:
                self._host.warn(
                    f"{shortened(submission.answer)} got no verdict last time, so it is sent again."
                )
            return self._record_and_post(submission)

    def _record_and_post(self, submission: Submission) -> AnswerReply:
        """The guess is on disk before it leaves, so that not even `kill -9` loses it."""
        recorded: list[Guess] = []

        def record() -> None:
            guess = Guess(submission.part, submission.answer, Verdict.SENT, time.time())
            recorded.append(self._ledger.record(guess))

        def record_verdict(reply: AnswerReply) -> AnswerReply:
            for guess in recorded:
                self._seen_guesses.add(guess.name)
                judged = guess._replace(verdict=reply.verdict, wait_seconds=reply.wait_seconds)
                with self._warn_on_failure(_NOT_STORED):
                    self._ledger.record(judged._replace(at=time.time()))
            return reply

        path = f"/{self._puzzle.year}/day/{self._puzzle.day}/answer"
        form = {"level": str(submission.part), "answer": submission.answer}
        try:
            response = client_of(self._site).request(path, form=form, before_sending=record)
        except SiteError as error:
            record_verdict(AnswerReply(Verdict.UNKNOWN, ""))
            raise SiteError(f"{error}\n{_no_verdict(submission)}") from None
        return record_verdict(read_reply(response.text))

    def _receipt(self, submission: Submission, reply: AnswerReply) -> Receipt:
        puzzle, part, verdict = self._puzzle, submission.part, reply.verdict
        if verdict is Verdict.LOGGED_OUT:
            raise SiteError(client_of(self._site).logged_out_message())
        if verdict is Verdict.UNKNOWN:
            problem = f"The site's reply is not one we know: {reply.text[:300]!r}"
            raise SiteError(f"{problem}\n{_no_verdict(submission)}")
        accepted = page = speedup = None
        if verdict is Verdict.WRONG_LEVEL:
            with self._warn_on_failure("To see whether the part is solved, run `aoc fetch`."):
                accepted = self._site.page(puzzle, refresh=True).answers.get(part)
        if verdict is Verdict.RIGHT and (part, submission.answer) != (2, GIFT_ANSWER):
            with suppress(SleighError):  # Unlike the ledger, the cache may be copied to another machine.
                self._site.cache_answer(puzzle, part, submission.answer)
        if verdict is Verdict.RIGHT and part == 1:
            with self._warn_on_failure("For part 2, run `aoc read` and `aoc examples`."):
                page = self._site.page(puzzle, refresh=True)
                self._store_examples(page)
        if verdict is Verdict.RIGHT and part == 2 and (day := self._candidate.day):
            with self._warn_on_failure("The reference day was not timed."):
                speedup = speedup_of_reference(self._host, day, self._host.last_seconds(day) or 0)
        return Receipt(
            puzzle,
            part,
            submission.answer,
            verdict,
            reply.wait_seconds,
            accepted,
            reply.is_someone_elses,
            is_complete=verdict is Verdict.RIGHT and part == 2,
            page=page,
            speedup=speedup,
        )

    @contextmanager
    def _warn_on_failure(self, advice: str) -> Iterator[None]:
        """Turn any failure into a warning, since the user must see a verdict once it has arrived."""
        try:
            yield
        except (Exception, KeyboardInterrupt) as error:
            self._host.warn(f"{error}\n{advice}".lstrip())

    def _store_examples(self, page: PuzzlePage) -> None:
        day = self._candidate.own_day
        if day and day.in_workspace and day.plugin != REFERENCE and day.examples_path:
            self._listener.stored(day, store_from_page(self._host, day.puzzle, day.examples_path, page))


def _finished_guesses(ledger: Ledger) -> list[Guess]:
    return [guess for guess in ledger.guesses() if guess.verdict is not Verdict.SENT]


def _no_verdict(submission: Submission) -> str:
    what = f"{shortened(submission.answer)} for {submission.puzzle}"
    return f"There is no verdict on {what}. The next `aoc submit` looks at the page, and may send it again."
