"""The stop report: where a stopped step was, which variables were changing, and how long it had to go."""

import ast
import linecache
import os
import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from sleigh.core.results import Failure
from sleigh.runner.memory import MemoryBound, process_tree_bytes
from sleigh.runner.progress.loops import Loop, LoopProgress, loops_around, time_left
from sleigh.runner.progress.monitor import Frame, Monitor, Sized
from sleigh.worker.file_use import fingerprint

_GAP_SECONDS, _SHORT_GAP_SECONDS, _LONG_GAP_SECONDS = 0.1, 0.02, 0.5
_GROWTH_SECONDS, _GROWTH_BYTES = 0.15, 2**20

_MOST_VARIABLES = 3
_SMALL, _LARGE = 10, 100_000
_SHORTEST_LOOP_WINDOWS = 5
_LONGEST_CODE = 200
_CALLS_FOR_EACH_ITEM = re.compile(r"\b(map|filter|reduce)\(|\bkey ?=")  # Such a loop is in C.
_UNIT_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "year": 31_557_600}


class StopReporter:
    """Takes snapshots for a report. `receive` waits briefly, and is true if the step has ended."""

    def __init__(
        self, monitor: Monitor, memory: MemoryBound, pid: int, receive: Callable[[], object]
    ) -> None:
        self._monitor, self._memory, self._pid, self._receive = monitor, memory, pid, receive
        self._has_ended = False

    def add_report(self, failure: Failure, used_bytes: int, sources: Mapping[Path, int | None]) -> Failure:
        """Add the report to the failure's details. `used_bytes` is given if memory is the cause."""
        started = time.monotonic() - (failure.stopped_after or 0)
        gap = _SHORT_GAP_SECONDS if used_bytes else _GAP_SECONDS
        report = StopReport(self._monitor.take_snapshots(gap, self.poll), sources)
        if used_bytes:
            needed = report.final_bytes(used_bytes, self._measure_growth())
            failure = failure._replace(details=self._memory.failure(used_bytes, needed).details)
        elif report.has_slow_rounds:
            frames = self._monitor.take_snapshots(_LONG_GAP_SECONDS, self.poll)
            report = StopReport(frames, sources) if frames else report
        lines = report.lines(elapsed=time.monotonic() - started)
        details = "\n".join([failure.summary, *lines, *failure.details.splitlines()[1:]])
        return failure._replace(details=details, was_advancing=report.is_advancing)

    def poll(self) -> bool:
        """Wait briefly for the worker's next message. Return whether the step may keep running."""
        self._has_ended = self._has_ended or bool(self._receive())
        return not (self._has_ended or self._memory.is_far_exceeded(self._pid))

    def _measure_growth(self) -> bool:
        before, deadline = process_tree_bytes(self._pid), time.monotonic() + _GROWTH_SECONDS
        while time.monotonic() < deadline:
            if not self.poll():
                return not self._has_ended
        return process_tree_bytes(self._pid) > before + _GROWTH_BYTES


class StopReport:
    def __init__(self, frames: Sequence[Frame], sources: Mapping[Path, int | None]) -> None:
        """`sources` has the fingerprints of the files as they were imported."""
        self._frames = frames
        self._source = {frame.file: _lines_of(frame.file, sources) for frame in frames}
        taken: set[str] = set()
        self._loops = [(frame, loop) for frame in frames for loop in self._loops_of(frame, taken)]
        self._progresses = [loop.progress for _, loop in self._loops if loop.progress]
        histories = (values for frame in frames for values in _histories(frame).values())
        self._sizes = [values for values in histories if isinstance(values[0], Sized)]

    @property
    def is_advancing(self) -> bool:
        """Is the step moving through a finite loop, and so merely slow and not stuck?"""
        is_finite = self._progresses and not any(loop.may_never_end for _, loop in self._loops)
        return any(progress.advance for progress in self._progresses) or bool(is_finite and self._is_growing)

    @property
    def has_slow_rounds(self) -> bool:
        """Would longer gaps between snapshots show a rate? Not if each round has more to do than the last."""
        return bool(self._progresses) and not (
            any(each.has_rate for each in self._progresses) or self._is_growing
        )

    def final_bytes(self, used_bytes: int, is_growing: bool) -> float | None:
        """Estimate the memory that the step would need, or return None if its growth has no known end."""
        if not (is_growing or any(len(sizes[-1]) > len(sizes[0]) for sizes in self._sizes)):
            return used_bytes
        progress = self._loops[0][1].progress if self._loops else None
        if not (progress and progress.has_rate):
            return None
        done = progress.done if progress.is_start_known else min(progress.values[-1], progress.rounds.stop)
        return used_bytes * (1 + (progress.total - progress.done) / done) if done > 0 else None

    @property
    def _is_growing(self) -> bool:
        return any(len(sizes[-1]) >= _LARGE and len(sizes[-1]) != len(sizes[0]) for sizes in self._sizes)

    def lines(self, elapsed: float) -> Iterator[str]:
        """`elapsed` is how long the step has run. The outermost loop that can be read gets the estimate."""
        reported: set[object] = set()
        estimate = self._estimate(elapsed)
        for frame in self._frames:
            last_line = None
            for loop in (loop for owner, loop in self._loops if owner is frame):
                # An inner loop that races through its rounds says nothing.
                progress = loop.progress if loop.progress and (estimate or _is_long(loop.progress)) else None
                if (progress or loop is self._loops[0][1]) and loop.line != last_line:
                    last_line = loop.line
                    yield self._heading(frame, loop.line)
                if progress:
                    reported.add(progress.counter)
                    yield _position(progress) + estimate
                    estimate = ""
            if frame.line != last_line:
                yield self._heading(frame, frame.line)
            if frame.depth > 1:
                yield f"{frame.function} is {frame.depth:,} calls deep"
            descriptions = {name: text for name, text in _describe_variables(frame) if name not in reported}
            for name in list(descriptions)[:_MOST_VARIABLES]:
                reported.add(name)
                yield descriptions[name]

    def _loops_of(self, frame: Frame, taken: set[str]) -> list[Loop]:
        loops: list[Loop] = []
        with suppress(SyntaxError, ValueError, RecursionError):
            if frame.states and frame.function != "<lambda>":
                loops += loops_around(ast.parse("".join(self._source[frame.file])), frame.states, taken)
        if frame is not self._frames[-1] and _CALLS_FOR_EACH_ITEM.search(self._code(frame, frame.line)):
            loops.append(Loop(frame.line, None, may_end_early=False, may_never_end=False))
        return loops

    def _heading(self, frame: Frame, line: int) -> str:
        return (
            f"{os.path.basename(frame.file)}:{line} in {frame.function}   {self._code(frame, line)}".rstrip()
        )

    def _code(self, frame: Frame, line: int) -> str:
        return "".join(self._source[frame.file][line - 1 : line]).strip()[:_LONGEST_CODE]

    def _estimate(self, elapsed: float) -> str:
        loops = [loop for _, loop in self._loops]
        if not self._progresses:
            return ""
        states = self._loops[0][0].states
        if not (
            estimate := time_left(loops, states[-1].at - states[0].at, elapsed, is_growing=self._is_growing)
        ):
            return ""
        may_end_early = next(loop.may_end_early for loop in loops if loop.progress)
        if estimate.is_lower_bound:
            return f": at least {_duration(estimate.seconds)}" + ", if it runs to the end" * may_end_early
        how = "up to" if may_end_early or estimate.is_upper_bound else "about"
        return f": {how} {_duration(estimate.seconds)} at this rate"


def _is_long(progress: LoopProgress) -> bool:
    return progress.advance < progress.total / _SHORTEST_LOOP_WINDOWS


def _position(progress: LoopProgress) -> str:
    counter, value, rounds = progress.counter, progress.values[-1], progress.rounds
    if progress.is_index:
        return f"the loop is at item {value + 1:,} of {progress.total:,}"
    if counter != "_" and rounds.step == 1 and (rounds.start in (0, 1) or not progress.is_start_known):
        return f"{counter} is {value:,} of {rounds.stop - (rounds.start == 1):,}"
    if progress.is_start_known:
        name = "the loop" if counter == "_" else counter
        return f"{name} is in round {progress.done + 1:,} of {progress.total:,}"
    return f"{counter} is {value:,}, on its way down to {rounds.stop:,}"


def _lines_of(file: str, sources: Mapping[Path, int | None]) -> list[str]:
    """Return no lines if the file has changed since its import. A notebook's cell is only in `linecache`."""
    if not os.path.isfile(file):
        return linecache.getlines(file)
    current = fingerprint(file)
    return linecache.updatecache(file) if sources.get(Path(file), current) == current else []


def _histories(frame: Frame) -> dict[str, list[Any]]:
    """Return the values of each variable that kept its type through all states."""
    names = frame.states[-1].variables if frame.states else {}
    histories = {name: [state.variables.get(name) for state in frame.states] for name in names}
    return {name: values for name, values in histories.items() if len(set(map(type, values))) == 1}


def _describe_variables(frame: Frame) -> list[tuple[str, str]]:
    """Large and growing collections come first, then numbers that rise, else those that merely change."""
    ranked = []
    for name, values in _histories(frame).items():
        last, seconds = values[-1], frame.states[-1].at - frame.states[0].at
        numbers = [len(value) for value in values] if isinstance(last, Sized) else values
        is_number = isinstance(last, int | float)
        rises = (is_number or isinstance(last, Sized)) and numbers[-1] > numbers[0]
        rises = rises and all(before <= after for before, after in pairwise(numbers))
        if isinstance(last, Sized) and len(last) >= (_SMALL if rises else _LARGE):
            ranked.append((0, -len(last), name, f"has {len(last):,} {last.unit}" + ", and grows" * rises))
        elif is_number and rises and len(set(numbers)) == len(numbers) > 3:
            rate = _rounded((last - numbers[0]) / seconds)
            ranked.append((1, -last, name, f"is {last:,}, and rises by {rate} a second"))
        elif is_number and len(set(numbers)) > 1:
            ranked.append((2, 0, name, f"is {last:,}"))
    notable = [each for each in ranked if each[0] < 2] or ranked
    return [(name, f"{name} {text}") for _, _, name, text in sorted(notable) if name != "_"]


def _duration(seconds: float) -> str:
    unit = next((unit for unit, size in reversed(_UNIT_SECONDS.items()) if seconds >= 2 * size), "second")
    number = _rounded(max(round(seconds / _UNIT_SECONDS[unit]), 1))
    return f"{number} {unit}{'s' * (number != '1')}"


def _rounded(number: float) -> str:
    """Round to two significant digits, since a rate is no more exact than that."""
    rounded = float(f"{number:.2g}")
    return f"{rounded:,.0f}" if 10 <= rounded < 1e15 else f"{rounded:g}"
