"""A program of a `[tool.sleigh.programs]` table.

It runs where it lies, with the input in its working folder.
"""

from __future__ import annotations

import os
import re
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

from sleigh.adapting import OutsideDay, Refusal, Solved, note_read, program_environment, surroundings

from .building import built
from .evidence import Evidence, not_taken
from .launching import Run, keep_quiet, launch, show
from .printout import Printout
from .reading import read_answers
from .sources import text_of, with_all_they_name

_HOLD_SECONDS = 0.5
_TRIAL_SECONDS = 2
_ADVICE = "It is on standard input, and in input.txt in the working folder. `aoc adopt` finds other ways."
_SPLITS_AT_NEWLINES = re.compile(rb"""split\w*\([^\n]{0,40}['"/]\\(r\??\\)?n['"/]""", re.IGNORECASE)
_MINDS_THE_LAST = re.compile(rb"strip|trim|filter|\bif\b|:-1\]", re.IGNORECASE)


class Program(OutsideDay):
    def __init__(
        self,
        run: list[str],
        build: list[str],
        names: dict[str, Any],
        sources: str,
        builds: str,
        places: dict[int, dict[str, Any]],
        final_newline: bool | None,
    ) -> None:
        def fill(words: list[str], out: Path) -> list[str]:
            return [word.format(**names, out=out, python=sys.executable) for word in words]

        file, root, out = Path(names["file"]), Path(names["root"]), Path()
        if build:
            out = built(file, [root, Path(sources)], Path(builds), lambda out: fill(build, out), note_read)
        self._command = fill(run, out)
        if os.path.dirname(self._command[0]):  # It will run in another folder.
            self._command[0] = str(root / self._command[0])
        for source in with_all_they_name({file}, root):
            note_read(source)
        self._places = places
        self._ending = "" if final_newline is False else "\n"
        self._may_trip_on_newline = final_newline is None and any(
            _SPLITS_AT_NEWLINES.search(line) and not _MINDS_THE_LAST.search(line)
            for line in text_of(file).splitlines()
        )

    def parse(self, text: str, **params: object) -> Solved:
        with _Echo() as echo:
            solved = self._solve(text + self._ending, params, echo.say)
        if not self._may_trip_on_newline:
            return solved
        # The site serves a final newline, but this program's owner may have saved the input without one.
        other = self._solve(text, params, keep_quiet)
        if _has_failed(solved) != _has_failed(other):
            return other if _has_failed(solved) else solved
        for part, answer in solved.answers.items():
            if not _has_failed(solved) and answer != other.answers.get(part):
                advice = "Say which the program expects, with final_newline = true or false in its table."
                solved.answers[part] = Refusal(f"its answer depends on the input's final newline\n{advice}")
        return solved

    def _solve(self, content: str, params: dict[str, object], echo: Callable[[IO[str], str], None]) -> Solved:
        def run_on_nothing() -> Run:
            with surroundings("", params) as empty:
                return launch(
                    self._command,
                    empty.parent,
                    empty,
                    program_environment(),
                    echo=keep_quiet,
                    should_stop=lambda seconds, _: seconds > _TRIAL_SECONDS,
                )

        with surroundings(content, params) as file:
            evidence = Evidence(file)
            run = launch(self._command, file.parent, file, program_environment(), echo=echo)
            solved, own_files = read_answers(run, self._places), evidence.logged("own")
            has_answered = any(not isinstance(answer, Exception) for answer in solved.answers.values())
            if has_answered and content.strip() and not evidence.shows_input_taken(run, run_on_nothing):
                raise not_taken(_ADVICE, own_files)
        if own_files:  # It may have read ours only to wait for a key, or for one of its parts.
            solved.doubtful = frozenset(solved.answers)
        return solved


def _has_failed(solved: Solved) -> bool:
    return any(isinstance(answer, Exception) for answer in solved.answers.values())


class _Echo:
    """Shows prints at once. Answers are shown by the runner, so here only if the program goes on for long."""

    def __init__(self) -> None:
        self._printout = Printout()
        self._timers: list[threading.Timer] = []

    def __enter__(self) -> _Echo:
        return self

    def __exit__(self, *_: object) -> None:
        for timer in self._timers:
            timer.cancel()
            timer.join()

    def say(self, stream: IO[str], line: str) -> None:
        if stream is sys.stdout and len(self._timers) < 2 and self._printout.add(line):
            self._timers.append(threading.Timer(_HOLD_SECONDS, show, [stream, line]))
            self._timers[-1].start()
        else:
            show(stream, line)


adapt = Program
