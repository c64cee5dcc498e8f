"""Stopping a step, and saying where it was."""

import time
from collections.abc import Callable, Mapping
from pathlib import Path

from sleigh.core.results import Failure
from sleigh.runner.memory import MemoryBound, tree_bytes
from sleigh.runner.stops.observation import Observation
from sleigh.runner.stops.report import StopReport

_GAP_SECONDS, _HASTY_GAP_SECONDS, _PATIENT_GAP_SECONDS = 0.1, 0.02, 0.5
_GROWTH_SECONDS, _GROWTH_BYTES = 0.15, 2**20


class Stopping:
    """`receive` waits a moment for the worker's news, and says whether the step has ended."""

    def __init__(
        self, observation: Observation, memory: MemoryBound, pid: int, receive: Callable[[], object]
    ) -> None:
        self._observation, self._memory, self._pid, self._receive = observation, memory, pid, receive
        self._has_ended = False

    def explained(self, failure: Failure, used_bytes: int, sources: Mapping[Path, int | None]) -> Failure:
        """`used_bytes` is given if memory is the cause."""
        gap = _HASTY_GAP_SECONDS if used_bytes else _GAP_SECONDS
        report = StopReport(self._observation.last_look(gap, self.may_run_on), sources)
        if used_bytes:
            needed = report.memory_in_the_end(used_bytes, self._grows())
            failure = failure._replace(details=self._memory.failure(used_bytes, needed).details)
        elif report.has_slow_rounds:
            frames = self._observation.last_look(_PATIENT_GAP_SECONDS, self.may_run_on)
            report = StopReport(frames, sources) if frames else report
        details = "\n".join([failure.summary, *report.lines(), *failure.details.splitlines()[1:]])
        return failure._replace(details=details, was_advancing=report.is_advancing)

    def may_run_on(self) -> bool:
        self._has_ended = self._has_ended or bool(self._receive())
        return not (self._has_ended or self._memory.is_far_past(self._pid))

    def _grows(self) -> bool:
        before, deadline = tree_bytes(self._pid), time.monotonic() + _GROWTH_SECONDS
        while time.monotonic() < deadline:
            if not self.may_run_on():
                return not self._has_ended
        return tree_bytes(self._pid) > before + _GROWTH_BYTES
