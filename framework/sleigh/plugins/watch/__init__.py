"""`aoc watch`: run on each save, and act on each key."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import typer

from sleigh import App, Cancelled, Day, Plan, Runner, SleighError, Status, Streams, options
from sleigh.adapting import fingerprint
from sleigh.plugins.watch.keys import HINT, MUTE, QUIT, RUN, SENDING, SHRINK, TOGGLE, Keys
from sleigh.plugins.watch.saves import Saves
from sleigh.plugins.watch.submitting import Submitter
from sleigh.plugins.watch.view import WatchView, begin_run
from sleigh.terminal import (
    Keyboard,
    Styled,
    clock_time,
    complain,
    has_keyboard,
    say,
    say_hints,
    say_muted,
    status_line,
    warn,
)

_LOCK_OUT_OVER, _SAVED = "the lock-out is over", "a file has changed"
_POLL_SECONDS = 0.2  # Windows delivers Ctrl-C only between waits.


def watch(
    context: typer.Context,
    year: options.Year = None,
    day: options.OneDay = None,
    part: options.Part = None,
    examples_only: options.ExamplesOnly = False,
    input_patterns: options.InputPatterns = None,
    params: options.Params = None,
    plugin: options.PluginName = None,
    variant: options.Variant = None,
    timeout: options.Timeout = None,
    memory: options.Memory = None,
    python: options.Python = None,
) -> None:
    """Run the day again on each save; the key s submits."""
    app = options.app_of(context, year, memory)
    selection = app.choose(year, day, plugin=plugin, variant=variant, python=python)
    plan = options.plan_of(part, input_patterns, timeout, params)
    # A doubtful answer is shown, since the gate checks it before it is sent.
    plan = replace(plan, real_input=not examples_only, shows_doubtful=True)
    given = {"python": python, "memory": memory, "timeout": timeout}
    shrink_options = [f"--{name}={value}" for name, value in given.items() if value]
    shrink_options += [f"--param={each}" for each in params or []]
    if input_patterns:  # `shrink` takes only one.
        shrink_options.append(f"--input={os.path.abspath(input_patterns[0])}")
    _Watch(app, selection.day(or_last_saved=True), plan, shrink_options).run()


class _Watch:
    """Saves and keys arrive on other threads. All work is done in turn on this one."""

    def __init__(self, app: App, day: Day, plan: Plan, shrink_options: list[str]) -> None:
        self._shrink_options = shrink_options
        self._app, self._day, self._plan = app, day, plan
        self._keys = Keys(self._request, lambda: say(Styled("Typing is ignored here.", "dim")))
        self._keyboard = Keyboard(self._on_key, self._on_key)
        files = (each.files for each in plan.for_each_input() if each.files)
        inputs = [Path(each.name(day.puzzle)).absolute() for each in files]
        self._saves = Saves(day, inputs, lambda: self._request(_SAVED, time.monotonic()))
        self._only_part = plan.parts[0] if len(plan.parts) == 1 else None
        self._submitter = Submitter(app, self._only_part)
        self._requests = deque([(RUN, 0.0)])
        self._changed = threading.Condition()
        self._runner = self._new_runner()
        self._is_running = False
        self._slow_examples: set[tuple[str, int]] = set()
        self._view = WatchView(app)
        self._keeps_screen = False

    def run(self) -> None:
        try:
            with self._keyboard, self._saves:
                while (request := self._next_request())[0] != QUIT:
                    examples = self._examples_fingerprint()
                    self._handle(*request)
                    # A key that adds an example starts a run, which must not clear what that key has shown.
                    self._keeps_screen = request[0] != _SAVED and examples != self._examples_fingerprint()
                    if not self._requests:
                        self._say_keys()
        finally:
            self._runner.close()

    def _examples_fingerprint(self) -> int | None:
        return fingerprint(self._day.examples_path) if self._day.examples_path else None

    def _on_key(self, typed: str = "") -> None:
        self._keys.feed(typed, time.monotonic())

    def _handle(self, request: str, asked_at: float) -> None:
        if request == RUN:
            self._slow_examples.clear()
        if request in (RUN, _SAVED, TOGGLE):
            self._run_day()
        elif request == SHRINK:
            self._shrink()
        elif request in (HINT, MUTE):
            try:
                {HINT: self._hint, MUTE: self._mute}[request]()
            except SleighError as error:
                complain(error)
        else:
            self._submit(request, asked_at)

    def _submit(self, request: str, asked_at: float) -> None:
        if report := self._view.report:
            outputs = self._saves.outputs  # Changes to these must not make the gate call the run out of date.
            report.sources = {path: value for path, value in report.sources.items() if path not in outputs}
        if request == _LOCK_OUT_OVER:
            self._submitter.send_scheduled(report)
        elif report:
            self._submitter.press(request, asked_at, report)
        if self._submitter.needs_run:
            self._request(_SAVED, time.monotonic())

    def _request(self, request: str, asked_at: float) -> None:
        with self._changed:
            if any(waiting == QUIT for waiting, _ in self._requests):
                return
            if request in SENDING and self._is_running and not self._had_shown_new_answer(asked_at):
                warn("Nothing was sent: the day is still running.")
                return
            if request == TOGGLE:
                self._plan = replace(self._plan, real_input=not self._plan.real_input)
            if request not in SENDING:
                self._requests.clear()  # A key that was pressed before a save was meant for the old code.
            if self._is_running:
                self._runner.cancel()
            self._requests.append((request, asked_at))
            self._changed.notify()

    def _had_shown_new_answer(self, moment: float) -> bool:
        """Part 1 can be sent while a slow part 2 runs, which cancels that run."""
        results = self._view.report.results if self._view.report else []
        return any(r.input == "puzzle" and r.status is Status.UNCHECKED and r.at < moment for r in results)

    def _next_request(self) -> tuple[str, float]:
        with self._changed, status_line(once_in_pipe=True) as show:
            while not self._requests:
                if scheduled := self._submitter.scheduled:
                    if time.time() >= scheduled.send_at:
                        return _LOCK_OUT_OVER, 0
                    show(f"Sending {scheduled.answer} in {clock_time(scheduled.send_at - time.time())}")
                self._changed.wait(_POLL_SECONDS)
            return self._requests.popleft()

    def _run_day(self) -> None:
        self._app.site.look_for_new_token()
        self._submitter.forget_run()
        with self._changed:
            self._view = WatchView(self._app)
            self._is_running, self._keys.is_after_debugger = not self._requests, False
        if not self._is_running:
            return
        try:
            self._saves.run_begins(self._runner)
            begin_run(on_clear_screen=not self._keeps_screen)
            self._reread_settings()
            plan = self._plan_of_next_run()
            self._view.first_part = plan.parts[0]
            self._app.run(self._day, plan, self._view, self._runner)
            if self._reread_settings():  # The settings were first read while the editor was writing them.
                self._request(RUN, time.monotonic())
        except SleighError as error:
            complain(error)
        except (Cancelled, KeyboardInterrupt):
            say(Styled("  stopped", "dim"))
        # A new runner for each run ends whatever the day has left running.
        with self._changed:
            self._is_running = False
            finished, self._runner = self._runner, self._new_runner()
        finished.close()
        self._saves.run_ends()
        self._keyboard.lend(False)
        self._record_slow_examples()
        with suppress(SleighError):  # The run has reported it.
            self._runner.warm_up(self._day, like=finished)

    def _plan_of_next_run(self) -> Plan:
        is_part1_solved = len(self._plan.parts) > 1 and 1 in self._app.answers(self._day.puzzle)
        parts = (2, 1) if is_part1_solved else self._plan.parts
        return replace(self._plan, parts=parts, slow_examples=frozenset(self._slow_examples))

    def _record_slow_examples(self) -> None:
        results = self._view.report.results if self._view.report else []
        examples = (result for result in results if result.input == "example")
        timed_out = {(r.name, r.part): r.status is Status.TIMEOUT for r in examples if r.name}
        if any(timed_out.get(example) for example in self._slow_examples):
            say(Styled("  An example that was too slow has only a second, until you press r.", "dim"))
        self._slow_examples -= timed_out.keys()
        self._slow_examples |= {example for example, is_slow in timed_out.items() if is_slow}

    def _mute(self) -> None:
        """Mute a failing example, preferably one of a solved part. The change to its file triggers a run."""
        report, accepted = self._view.report, self._app.answers(self._day.puzzle)
        failing = report.failing_examples if report else []
        failing.sort(key=lambda result: result.part not in accepted)
        if not (report and failing and failing[0].example):
            warn("No example fails.")
            return
        say_muted(failing[0].example, self._app.mute_example(report, failing[0].example))

    def _hint(self) -> None:
        say()
        say_hints(self._app.hint(self._day.puzzle, self._only_part), again=HINT)

    def _shrink(self) -> None:
        """Run `aoc shrink` as a child process, which has the terminal and Ctrl-C to itself."""
        words = [*map(str, self._day.puzzle), "--plugin", self._day.author, *self._shrink_options]
        words += ["--part", str(self._only_part)] if self._only_part else []
        self._keyboard.lend(True)
        previous_handler = signal.signal(signal.SIGINT, lambda *_: None)
        try:
            say()
            subprocess.run([sys.executable, "-P", "-m", "sleigh", "shrink", *words], cwd=self._app.folder)
        finally:
            signal.signal(signal.SIGINT, previous_handler)
            self._keyboard.lend(False)

    def _reread_settings(self) -> bool:
        """Reload the table or the recipe of a program, and return whether it has changed."""
        day = self._day
        for current in [] if day.is_module else self._app.moved_to(self._app.folder).days_of(day.puzzle):
            if current.author == day.author:
                self._day = replace(day, code=replace(current.code, python=day.code.python))
        return self._day != day

    def _new_runner(self) -> Runner:
        stdin = None if has_keyboard() else subprocess.DEVNULL
        return self._app.runner(Streams(stdin=stdin, on_debugger=self._lend_terminal))

    def _lend_terminal(self, is_open: bool) -> None:
        self._keys.is_after_debugger = True
        self._keyboard.lend(is_open)

    def _say_keys(self) -> None:
        mode = "examples only" if self._plan.real_input else "real input too"
        submit = "" if self._plan.files else "s submit, "
        mute = "x mute, " if self._view.report and self._view.report.failing_examples else ""
        has_hints = self._app.plugins.call("sleigh_hints", app=self._app, puzzle=self._day.puzzle, part=1)
        hint = "h hint, " if has_hints else ""
        keys = f"  {submit}r run, e {mode}, d shrink, {hint}{mute}q quit" if has_keyboard() else ""
        say(Styled(f"Watching.{keys}", "dim"))
