"""Submitting from `watch`. If the gate holds an answer back, a key is offered to force it or to wait."""

import time
from dataclasses import dataclass, replace

from sleigh import App, HeldBack, Remedy, Report, SleighError, Submission
from sleigh.plugins.watch.keys import FORCE, MUTE, SUBMIT, WAIT
from sleigh.terminal import Styled, SubmissionView, clock_time, complain, say, warn

_PRESS_D = "Press d to look for a small input that shows why."


@dataclass(frozen=True)
class _Attempt:
    part: int | None
    is_named: bool = False
    force: bool = False
    answer: str | None = None
    """The answer that waits for a lock-out to end."""
    send_at: float = 0


class _LockedOut(Exception):
    def __init__(self, submission: Submission, seconds: float) -> None:
        self.submission, self.seconds = submission, seconds


class Submitter:
    def __init__(self, app: App, part: int | None) -> None:
        self._app = app
        self._first_attempt = _Attempt(part)
        self._offers: dict[str, _Attempt] = {}
        self._ready_at = 0.0
        self.scheduled: _Attempt | None = None
        self.needs_run = False
        """Whether the last attempt found that the run on the screen is out of date."""

    def forget_run(self) -> None:
        """Withdraw the offered keys, which were for the last run's answer."""
        self._offers, self.needs_run = {}, False

    def press(self, key: str, pressed_at: float, report: Report) -> None:
        if pressed_at < self._ready_at:
            return  # The key was pressed before the last verdict was shown, and must not send the next part.
        if key == SUBMIT:
            self._send(self._first_attempt, report, pressed_at)
        elif key == WAIT and self.scheduled:
            self.scheduled = None
            say("It will not be sent.")
        elif key == WAIT and key in self._offers:
            self.scheduled = attempt = self._offers[WAIT]
            say(f"{attempt.answer} will be sent then, if it is still the answer. w calls it off.")
        elif key in self._offers:
            self._send(self._offers[key], report, pressed_at)

    def send_scheduled(self, report: Report | None) -> None:
        attempt, self.scheduled = self.scheduled, None
        assert attempt
        real = [result for result in (report.results if report else []) if result.input == "puzzle"]
        if report and any((r.part, r.outcome.answer) == (attempt.part, attempt.answer) for r in real):
            self._send(attempt, report, time.monotonic())
        else:
            warn(f"Nothing was sent: {attempt.answer} is no longer the answer on the screen.")

    def _send(self, attempt: _Attempt, report: Report, asked_at: float) -> None:
        self._offers = {}
        view = SubmissionView(self._app, _PRESS_D, mute_key=MUTE)
        view.report = report
        try:
            day = replace(report.day, is_named=report.day.is_named or attempt.is_named)
            view.submit(
                replace(report, day=day),
                part=attempt.part,
                force=attempt.force,
                wait=_refuse_to_wait,
                asked_at=asked_at,
            )
            self.scheduled = None
        except _LockedOut as lock_out:
            self._offer_to_wait(attempt, lock_out)
        except HeldBack as held:
            self._offer_remedy(attempt, held)
        except SleighError as error:
            complain(error)
        except KeyboardInterrupt:
            say(Styled("  stopped", "dim"))
        self._ready_at = time.monotonic()

    def _offer_to_wait(self, attempt: _Attempt, lock_out: _LockedOut) -> None:
        submission, send_at = lock_out.submission, time.time() + lock_out.seconds
        waiting = replace(attempt, part=submission.part, answer=submission.answer, send_at=send_at)
        self._offers[WAIT] = waiting
        # If a scheduled answer meets a longer lock-out, it stays scheduled: the user has chosen to wait.
        self.scheduled = waiting if attempt.answer else None
        complain(f"{submission.puzzle} is locked out for {clock_time(lock_out.seconds)}.")
        if not self.scheduled:
            warn(f"Press w to send {submission.answer} when the lock-out ends.")

    def _offer_remedy(self, attempt: _Attempt, held: HeldBack) -> None:
        complain(held.reason)
        if held.verdict:
            warn(_PRESS_D)
        self.needs_run = held.remedy is Remedy.RUN_AGAIN
        if held.remedy in (Remedy.FORCE, Remedy.NAME):
            self._offers[FORCE] = replace(attempt, is_named=True, force=held.remedy is Remedy.FORCE)
            warn("Press f to send it anyway.")


def _refuse_to_wait(submission: Submission, seconds: float) -> None:
    """The gate must not wait, since `watch` has to handle saves and keys meanwhile."""
    raise _LockedOut(submission, seconds)
