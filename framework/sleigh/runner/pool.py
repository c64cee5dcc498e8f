"""Working through many days at once, with a runner for each thread."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import TypeVar

from sleigh.core.days import Day
from sleigh.runner.isolation import Cancelled
from sleigh.runner.solver import Runner

T = TypeVar("T")
_WIND_DOWN_SECONDS = 0.5


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(
    runners: Sequence[Runner], days: Sequence[Day], work: Callable[[Runner, Day], T]
) -> Iterator[T]:
    """Yield `work(runner, day)` for each day, as each is done."""
    waiting = deque(days)
    finished: SimpleQueue[T | BaseException] = SimpleQueue()

    def drain(runner: Runner) -> None:
        with runner, suppress(IndexError):
            while day := waiting.popleft():
                try:
                    finished.put(work(runner, day))
                except Cancelled:
                    return
                except BaseException as error:
                    finished.put(error)

    # Daemons, unlike an executor's threads, cannot hold up Ctrl-C by waiting on the network.
    threads = [threading.Thread(target=drain, args=[runner], daemon=True) for runner in runners]
    try:
        for thread in threads:
            thread.start()
        for _ in days:
            if isinstance(outcome := finished.get(), BaseException):
                raise outcome
            yield outcome
    finally:
        waiting.clear()
        for runner in runners:
            runner.cancel()
        for thread in filter(threading.Thread.is_alive, threads):
            thread.join(_WIND_DOWN_SECONDS)
