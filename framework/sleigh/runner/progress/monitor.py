"""The runner's side of `worker/sampler.py`.

While a step runs, the monitor asks for samples, which give the current line. Before a stop it asks for a few
snapshots, which give the whole stack with its variables.
"""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sleigh.core.results import Progress
from sleigh.worker import sampler
from sleigh.worker.sampler import is_shown

_DUMPED_FRAME = re.compile(r'File "(.*)", line (\d+) in (.*)')
_ESCAPE = re.compile(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4}|U[0-9a-f]{8})")
_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")

_QUIET_SECONDS = 1
_SAMPLE_SECONDS = 0.25
_SNAPSHOTS = 5

Observer = Callable[[Progress | None], None]


@dataclass(frozen=True)
class Sized:
    """Stands for a collection. A short list of whole numbers comes with its items."""

    unit: str
    size: int
    items: Sequence[int] | None

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, index: int) -> int:
        return (self.items or ())[index]


Value = int | float | range | Sized


class FrameState(NamedTuple):
    at: float
    line: int
    variables: Mapping[str, Value]


@dataclass
class Frame:
    file: str
    line: int
    function: str
    depth: int = 1
    """A recursive function has this many frames, of which this one is the outermost."""
    states: list[FrameState] = field(default_factory=list)
    """There is one for each look, if the frame lasted through them all."""


def frames_in_snapshots(snapshots: Sequence[Any]) -> list[Frame]:
    """Return the frames of the last look, outermost first. A comprehension counts as part of its function."""
    frames: list[Frame] = []
    for file, line, function, identity, depth, _ in snapshots[-1][1]:
        states = [
            FrameState(at, seen[1], {name: _value(summary) for name, summary in seen[5].items()})
            for at, stack in snapshots
            for seen in stack
            if seen[3] == identity
        ]
        states = states if len(states) == len(snapshots) else []
        if function not in _COMPREHENSIONS or not frames or frames[-1].file != file:
            frames.append(Frame(file, line, function, depth, states))
        elif states and frames[-1].states:
            frames[-1].states = [
                outer._replace(variables={**outer.variables, **inner.variables})
                for outer, inner in zip(frames[-1].states, states, strict=True)
            ]
    return frames


def _value(summary: Any) -> Value:
    if not isinstance(summary, tuple):
        return summary  # type: ignore[no-any-return]
    return range(*summary[2]) if summary[0] == "range" else Sized(*summary)


def frames_in_dump(dump: str) -> list[Frame]:
    """Read what `faulthandler` wrote. Of the threads that run the user's code, the oldest comes last."""
    for thread in reversed(dump.split("\n\n")):
        places = [
            (_unescaped(file), int(line), _unescaped(function))
            for file, line, function in reversed(_DUMPED_FRAME.findall(thread))
        ]
        if frames := [Frame(*place) for place in dict.fromkeys(places) if is_shown(place[0])]:
            return frames
    return []


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: chr(int(found[1][1:], 16)), text)


class Monitor:
    """One step under watch. `command` reaches the sampler, and `handle` is given whatever comes back."""

    def __init__(self, step: str, command: Callable[[bytes], None], observer: Observer) -> None:
        self._step, self._command, self._observer = step, command, observer
        self._next_sample = time.monotonic() + _QUIET_SECONDS
        self._is_asking = self._is_shown = False
        self._location: tuple[str, int, str] | None = None
        self._snapshots: list[Any] = []
        self._dump = ""  # This is what `faulthandler` has written since the sampler last answered.
        self._dumped: list[Frame] = []
        self._dumped_at = 0.0

    def handle_dump(self, piece: str, library: str) -> None:
        from sleigh.runner.progress.monitor import frames_in_dump

        self._dump, self._dumped_at = self._dump + piece, time.monotonic()
        self._dumped = [frame for frame in frames_in_dump(self._dump) if not frame.file.startswith(library)]
        frames = [frame for frame in self._dumped if sampler.is_users(frame.file)]
        self._location = (frames[-1].file, frames[-1].line, frames[-1].function) if frames else None

    def handle(self, kind: str, body: Any) -> None:
        if kind == "sample":
            self._location, self._is_asking, self._dump = body, False, ""
        elif kind == "snapshot":
            self._snapshots.append(body)
            self._dump = ""

    def tick(self, seconds: float, used_bytes: int, *, is_paused: bool) -> None:
        """Samples go on at a debugger's prompt too, since they keep `faulthandler` quiet."""
        if is_paused or seconds < _QUIET_SECONDS:
            self.hide()
        else:
            self._is_shown = True
            self._observer(Progress(self._step, seconds, used_bytes, self._location))
        if time.monotonic() >= self._next_sample and not self._is_asking:
            self._next_sample, self._is_asking = time.monotonic() + _SAMPLE_SECONDS, True
            self._command(sampler.SAMPLE)

    def hide(self) -> None:
        if self._is_shown:
            self._is_shown = False
            self._observer(None)

    def take_snapshots(self, gap_seconds: float, listen: Callable[[], bool]) -> list[Frame]:
        """`listen` waits a moment for what comes back, and says whether the step can be left to run."""
        from sleigh.runner.progress.monitor import frames_in_snapshots

        due, asked, self._snapshots = time.monotonic(), 0, []
        deadline = due + sampler.OVERDUE_SECONDS + _SNAPSHOTS * gap_seconds
        while len(self._snapshots) < _SNAPSHOTS and time.monotonic() < deadline:
            if asked == len(self._snapshots) and time.monotonic() >= due:
                due, asked = time.monotonic() + gap_seconds, asked + 1
                self._command(sampler.SNAPSHOT)
            if not listen():
                break
            is_in_c = self._dump and time.monotonic() > max(due, self._dumped_at) + _SAMPLE_SECONDS
            if is_in_c:
                break
        return frames_in_snapshots(self._snapshots) if self._snapshots else self._dumped if self._dump else []
