"""The runner's side of the lookout: glances while a step runs, and a few close looks before it is stopped."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from sleigh.core.results import Progress
from sleigh.worker import lookout

if TYPE_CHECKING:  # A quick run needs none of that module.
    from sleigh.runner.stops.looks import Frame

_QUIET_SECONDS = 1
_GLANCE_SECONDS = 0.25
_LOOKS = 5

Observer = Callable[[Progress | None], None]


class Observation:
    """One step under watch. `order` reaches the lookout, and `hear` is given whatever comes back."""

    def __init__(self, step: str, order: Callable[[bytes], None], observer: Observer) -> None:
        self._step, self._order, self._observer = step, order, observer
        self._next_glance = time.monotonic() + _QUIET_SECONDS
        self._is_asking = self._is_shown = False
        self._place: tuple[str, int, str] | None = None
        self._looks: list[Any] = []
        self._dump = ""  # This is what `faulthandler` has written since the lookout last answered.
        self._dumped: list[Frame] = []
        self._dumped_at = 0.0

    def hear_dump(self, piece: str, library: str) -> None:
        from sleigh.runner.stops.looks import frames_in_dump

        self._dump, self._dumped_at = self._dump + piece, time.monotonic()
        self._dumped = [frame for frame in frames_in_dump(self._dump) if not frame.file.startswith(library)]
        frames = [frame for frame in self._dumped if lookout.is_users(frame.file)]
        self._place = (frames[-1].file, frames[-1].line, frames[-1].function) if frames else None

    def hear(self, kind: str, body: Any) -> None:
        if kind == "glance":
            self._place, self._is_asking, self._dump = body, False, ""
        elif kind == "look":
            self._looks.append(body)
            self._dump = ""

    def tick(self, seconds: float, used_bytes: int, *, is_paused: bool) -> None:
        """Glances go on at a debugger's prompt too, since they keep `faulthandler` quiet."""
        if is_paused or seconds < _QUIET_SECONDS:
            self.hide()
        else:
            self._is_shown = True
            self._observer(Progress(self._step, seconds, used_bytes, self._place))
        if time.monotonic() >= self._next_glance and not self._is_asking:
            self._next_glance, self._is_asking = time.monotonic() + _GLANCE_SECONDS, True
            self._order(lookout.GLANCE)

    def hide(self) -> None:
        if self._is_shown:
            self._is_shown = False
            self._observer(None)

    def last_look(self, gap_seconds: float, listen: Callable[[], bool]) -> list[Frame]:
        """`listen` waits a moment for what comes back, and says whether the step can be left to run."""
        from sleigh.runner.stops.looks import frames_in_looks

        due, asked, self._looks = time.monotonic(), 0, []
        deadline = due + lookout.OVERDUE_SECONDS + _LOOKS * gap_seconds
        while len(self._looks) < _LOOKS and time.monotonic() < deadline:
            if asked == len(self._looks) and time.monotonic() >= due:
                due, asked = time.monotonic() + gap_seconds, asked + 1
                self._order(lookout.LOOK)
            if not listen():
                break
            is_in_c = self._dump and time.monotonic() > max(due, self._dumped_at) + _GLANCE_SECONDS
            if is_in_c:
                break
        return frames_in_looks(self._looks) if self._looks else self._dumped if self._dump else []
