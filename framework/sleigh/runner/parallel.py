"""Working through many days at once, with a runner for each thread."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from sleigh.core.days import Day
from sleigh.core.host import Host
from sleigh.runner.isolation import Cancelled
from sleigh.runner.memory import MemoryContention
from sleigh.runner.runner import Runner

T = TypeVar("T")
_JOIN_SECONDS = 0.5
_POLL_SECONDS = 0.2  # Windows delivers Ctrl-C only between waits.


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(
    host: Host, runners: Sequence[Runner], days: Sequence[Day], work: Callable[[Runner, Day], T]
) -> Iterator[T]:
    """Yield `work(runner, day)` for each day, as each is done.

    The hooks that the work calls run on the caller's thread, since a plugin's objects may be bound to it.
    """
    waiting, postponed = deque(days), list[Day]()
    tasks: SimpleQueue[Callable[[], object]] = SimpleQueue()
    done: list[T] = []
    busy = set(runners)

    def drain(runner: Runner) -> None:
        try:
            with runner, host.plugins.relayed(partial(_delegate, tasks)), suppress(Cancelled):
                while day := _take(waiting):
                    try:
                        tasks.put(partial(done.append, work(runner, day)))
                    except MemoryContention:
                        postponed.append(day)
        except BaseException as error:
            tasks.put(partial(_raise, error))
        tasks.put(partial(busy.remove, runner))

    # Unlike an executor's threads, daemon threads cannot delay the exit after Ctrl-C.
    threads = [threading.Thread(target=drain, args=[runner], daemon=True) for runner in runners]
    try:
        for thread in threads:
            thread.start()
        while busy:
            with suppress(Empty):
                tasks.get(timeout=_POLL_SECONDS)()
            while done:
                yield done.pop()
        for day in postponed:
            with runners[0]:
                yield work(runners[0], day)
    finally:
        waiting.clear()
        for runner in runners:
            runner.cancel()
        for thread in filter(threading.Thread.is_alive, threads):
            thread.join(_JOIN_SECONDS)


def _take(waiting: deque[Day]) -> Day | None:
    with suppress(IndexError):
        return waiting.popleft()
    return None


def _delegate(tasks: SimpleQueue[Callable[[], object]], call: Callable[[], Any]) -> Any:
    """Make a call on the thread that runs the tasks. Return its value, or raise its exception."""
    outcome: SimpleQueue[Callable[[], Any]] = SimpleQueue()

    def task() -> None:
        try:
            value = call()
            outcome.put(lambda: value)
        except Exception as error:
            outcome.put(partial(_raise, error))

    tasks.put(task)
    return outcome.get()()


def _raise(error: BaseException) -> None:
    raise error
