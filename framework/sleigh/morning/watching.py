"""The loop of `aoc watch`: run on each save, submit on a key."""

import subprocess
import sys
import threading
from collections import deque
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from sleigh.core.app import App
from sleigh.core.days import Day
from sleigh.core.errors import SleighError
from sleigh.core.results import DayReport
from sleigh.morning.saves import Saves
from sleigh.morning.submitting import Submission
from sleigh.morning.vetting import HeldBack, answer_in, require_own
from sleigh.runner.checks import Plan
from sleigh.runner.isolation import Cancelled
from sleigh.runner.process import Wiring
from sleigh.runner.solver import Runner
from sleigh.site.gateway import Site
from sleigh.ui.keyboard import Keyboard
from sleigh.ui.running import run_in_view
from sleigh.ui.terminal import Styled, complain, say

RUN, SUBMIT, TOGGLE, QUIT = "r", "s", "e", "q"


class Watch:
    """Saves and keys arrive on other threads. All work is done in turn on this one."""

    def __init__(self, app: App, day: Day, plan: Plan, plugin: str | None) -> None:
        self._app, self._day, self._plan, self._plugin = app, day, plan, plugin
        self._keyboard = Keyboard(self._request)
        self._requests = deque([RUN])
        self._changed = threading.Condition()
        self._idle_runner: Runner | None = None
        self._busy_runner: Runner | None = None
        self._report: DayReport | None = None

    def run(self) -> None:
        files = self._plan.files
        input_file = Path(files.name(self._day.puzzle)).resolve() if files else None
        try:
            with self._keyboard, Saves(self._day, input_file, lambda: self._request(RUN)):
                while (request := self._next_request()) != QUIT:
                    self._app.service(Site).look_for_new_token()
                    if request == SUBMIT:
                        self._submit()
                    else:
                        self._run_day()
                    if not self._requests:
                        self._say_keys()
        finally:
            for runner in filter(None, (self._idle_runner, self._busy_runner)):
                runner.close()

    def _request(self, request: str) -> None:
        if request not in (RUN, SUBMIT, TOGGLE, QUIT):
            return
        with self._changed:
            if request == TOGGLE:
                self._plan = replace(self._plan, real_input=not self._plan.real_input)
            if request != SUBMIT and QUIT not in self._requests:
                self._requests.clear()  # A key pressed before a save was meant for the old code.
                if self._busy_runner:
                    self._busy_runner.cancel()
            self._requests.append(request)
            self._changed.notify()

    def _next_request(self) -> str:
        with self._changed:
            while not self._requests:
                self._changed.wait(0.5)  # Windows delivers Ctrl-C only between waits.
            return self._requests.popleft()

    def _run_day(self) -> None:
        self._report = None
        with self._changed:
            if set(self._requests) - {SUBMIT}:
                return
            runner = self._busy_runner = self._idle_runner or self._new_runner()
        say()
        try:
            self._report = run_in_view(self._app, runner, self._day, self._plan)
        except Cancelled:
            say(Styled("  cancelled", "dim"))
        with self._changed:
            self._busy_runner = None
        if runner.cancelled:
            runner.close()
            self._keyboard.lend(False)
        self._idle_runner = self._new_runner() if runner.cancelled else runner
        with suppress(SleighError):  # The run has reported it.
            self._idle_runner.warm_up(self._day)

    def _new_runner(self) -> Runner:
        stdin = None if sys.stdin.isatty() else subprocess.DEVNULL
        return Runner(Wiring(stdin=stdin, on_debugger=self._keyboard.lend))

    def _submit(self) -> None:
        try:
            require_own(self._day, self._plugin)
            part = self._plan.parts[0] if len(self._plan.parts) == 1 else None
            Submission(self._app, self._day.puzzle, self._day).send(self._shown_answer, part)
        except SleighError as error:
            complain(error)
        with self._changed:  # A key that bounced must not send the next part too.
            self._requests = deque(request for request in self._requests if request != SUBMIT)

    def _shown_answer(self, part: int) -> str:
        if not self._report:
            raise HeldBack("the last run did not finish.")
        ran = {(r.name, r.expected) for r in self._report.results if r.input == "example" and r.part == part}
        due = {
            (each.name, each.answers[part]) for each in self._app.examples(self._day) if part in each.answers
        }
        answer = answer_in(self._report, part)
        if due - ran:
            raise HeldBack(f"part {part} has an example that has not run yet. Press s again once it has.")
        return answer

    def _say_keys(self) -> None:
        mode = "examples only" if self._plan.real_input else "real input too"
        keys = f"  s submit, r run again, e {mode}, q quit" if sys.stdin.isatty() else ""
        say(Styled(f"Watching.{keys}", "dim"))
