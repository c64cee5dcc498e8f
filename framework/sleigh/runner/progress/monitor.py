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

_DUMPED_FRAME = re.compile(r'File "(.*)", line (\d+) in (.*)')
_ESCAPE = re.compile(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4}|U[0-9a-f]{8})")
_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")

_QUIET_SECONDS = 1
_SAMPLE_SECONDS = 0.25
_SNAPSHOTS = 5

Observer = Callable[[Progress | None], None]


@dataclass(frozen=True)
class Sized:
    """A summary of a collection. `content` is a short text, or the summaries of the first items."""

    unit: str
    size: int
    content: Any

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, key: object) -> Any:
        return _value(self.content[key])

    def __int__(self) -> int:
        return int(self.content)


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
    """The frame's state in each snapshot, or no states unless it is in them all."""


class Monitor:
    """Follows one step. `send_command` writes to the sampler, and `handle` is given the replies."""

    def __init__(self, step: str, send_command: Callable[[bytes], None], observer: Observer) -> None:
        self._step, self._send_command, self._observer = step, send_command, observer
        self._next_sample = time.monotonic() + _QUIET_SECONDS
        self._awaits_sample = self._is_shown = False
        self._location: tuple[str, int, str] | None = None
        self._snapshots: list[Any] = []
        self._dump = ""  # This is what `faulthandler` has written since the sampler last answered.
        self._dumped: list[Frame] = []
        self._dumped_at = 0.0

    def handle_dump(self, piece: str, library: str) -> None:
        """Frames in `library` are dropped: another interpreter's standard library looks like user code."""
        self._dump, self._dumped_at = self._dump + piece, time.monotonic()
        self._dumped = [frame for frame in frames_in_dump(self._dump) if not frame.file.startswith(library)]
        frames = [frame for frame in self._dumped if sampler.is_users_file(frame.file)]
        self._location = (frames[-1].file, frames[-1].line, frames[-1].function) if frames else None

    def handle(self, kind: str, body: Any) -> None:
        if kind == "sample":
            self._location, self._awaits_sample, self._dump = body, False, ""
        elif kind == "snapshot":
            self._snapshots.append(body)
            self._dump = ""

    def tick(self, seconds: float, used_bytes: int, *, is_paused: bool) -> None:
        """Update the observer. Sampling continues at a debugger's prompt, so that no dump is triggered."""
        if is_paused or seconds < _QUIET_SECONDS:
            self.hide()
        else:
            self._is_shown = True
            self._observer(Progress(self._step, seconds, used_bytes, self._location))
        if time.monotonic() >= self._next_sample and not self._awaits_sample:
            self._next_sample, self._awaits_sample = time.monotonic() + _SAMPLE_SECONDS, True
            self._send_command(sampler.SAMPLE)

    def hide(self) -> None:
        if self._is_shown:
            self._is_shown = False
            self._observer(None)

    def take_snapshots(self, gap_seconds: float, poll: Callable[[], bool]) -> list[Frame]:
        """`poll` waits briefly for a reply, and returns whether the step may keep running."""
        next_at, requested, self._snapshots = time.monotonic(), 0, []
        deadline = next_at + sampler.OVERDUE_SECONDS + _SNAPSHOTS * gap_seconds
        while len(self._snapshots) < _SNAPSHOTS and time.monotonic() < deadline:
            if requested == len(self._snapshots) and time.monotonic() >= next_at:
                next_at, requested = time.monotonic() + gap_seconds, requested + 1
                self._send_command(sampler.SNAPSHOT)
            if not poll():
                break
            is_in_c = self._dump and time.monotonic() > max(next_at, self._dumped_at) + _SAMPLE_SECONDS
            if is_in_c:
                break
        if self._snapshots:
            return _frames_in_snapshots(self._snapshots)
        return self._dumped if self._dump else []


def _frames_in_snapshots(snapshots: Sequence[Any]) -> list[Frame]:
    """Return the last snapshot's frames, outermost first. A comprehension counts as part of its function."""
    frames: list[Frame] = []
    _, last_stack = snapshots[-1]
    for frame_id, ((file, line, function), depth, _) in last_stack.items():
        states = []
        if all(frame_id in stack for _, stack in snapshots):
            states = [_state(at, stack[frame_id]) for at, stack in snapshots]
        if function not in _COMPREHENSIONS or not frames or frames[-1].file != file:
            frames.append(Frame(file, line, function, depth, states))
        elif states and frames[-1].states:
            frames[-1].states = [
                outer._replace(variables={**outer.variables, **inner.variables})
                for outer, inner in zip(frames[-1].states, states, strict=True)
            ]
    return frames


def _state(at: float, entry: Any) -> FrameState:
    (_, line, _), _, variables = entry
    return FrameState(at, line, {name: _value(summary) for name, summary in variables.items()})


def _value(summary: Any) -> Value:
    if not isinstance(summary, tuple):
        return summary  # type: ignore[no-any-return]
    kind, size, content = summary
    return range(*content) if kind == "range" else Sized(kind, size, content)


def frames_in_dump(dump: str) -> list[Frame]:
    """Parse `faulthandler`'s output. Return the frames of the oldest thread that is in the user's code."""
    for thread in reversed(dump.split("\n\n")):
        locations = [
            (_unescaped(file), int(line), _unescaped(function))
            for file, line, function in reversed(_DUMPED_FRAME.findall(thread))
        ]
        frames = [Frame(*location) for location in dict.fromkeys(locations)]
        if frames := [frame for frame in frames if sampler.is_reported_file(frame.file)]:
            return frames
    return []


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: chr(int(found[1][1:], 16)), text)
