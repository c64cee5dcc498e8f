"""The worker's main loop: receive a request, run it, reply.

`fork` saves the current state: a child takes over the channel, and the parent waits until the child is told
to `leave`. The runner nests forks, so a day is imported once and parsed once, and yet no part sees what
another has changed. If the child would share state with its parent, `fork` declines, and the runner
rebuilds the state when it needs it again.
"""

from __future__ import annotations

import _thread
import gc
import os
import sys

from sleigh import system
from sleigh.worker import channel, failures
from sleigh.worker.debugging import Stopwatch
from sleigh.worker.file_use import STANDARD_LIBRARY, file_use
from sleigh.worker.fork_safety import ForkSafety, has_children, has_threads
from sleigh.worker.importing import mount, preload
from sleigh.worker.sampler import Sampler
from sleigh.worker.steps import DaySteps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO, NoReturn

# These leave room for 100,000 calls that each pass through a decorator.
_RECURSION_LIMIT = 250_000
_STACK_BYTES = 512 * 2**20
_SIGKILL = 9


def main(post_mortem: int, *pipes: int) -> None:
    requests, replies, *sampler_pipes = system.join_group(list(pipes))
    for pipe in (requests, replies, *sampler_pipes):
        os.set_inheritable(pipe, False)
    system.prepare_output()
    sys.setrecursionlimit(_RECURSION_LIMIT)
    sampler = Sampler(*sampler_pipes)
    RequestLoop(os.fdopen(requests, "rb"), os.fdopen(replies, "wb"), sampler, bool(post_mortem)).start()


class RequestLoop:
    def __init__(self, requests: BinaryIO, replies: BinaryIO, sampler: Sampler, post_mortem: bool) -> None:
        self.sampler = sampler
        self.requests = requests
        self.replies = replies
        self.post_mortem = post_mortem
        self.pid = os.getpid()
        self.reply_lock = _thread.RLock()
        self.steps = DaySteps(Stopwatch(self.notify_of_debugger, lambda: self.reply("untimed")).now)
        self.fork_safety: ForkSafety | None = None  # The first fork sets this, before any day is imported.

    def start(self) -> None:
        self.reply("started", STANDARD_LIBRARY)
        channel.notify = self.reply
        try:
            libraries, stand_ins, on_main_thread = channel.receive(self.requests)[1]
        except EOFError:
            return
        mount(stand_ins)  # A library may import a stand-in too.
        file_use.start()
        preload(libraries)
        if on_main_thread:
            self.serve()
        # Only a new thread can be given a large stack on every system.
        system.run_on_large_stack(self.serve, _STACK_BYTES)

    def serve(self) -> NoReturn:
        try:
            while True:
                kind, arguments = channel.receive(self.requests)
                if kind == "fork":
                    self.fork()
                elif kind != "leave":
                    self.run_step(kind, *arguments)
                elif has_children():
                    self.reply("done", "children")  # Only the runner can kill all the day's child processes.
                else:
                    break
        except (EOFError, BrokenPipeError):
            pass  # The runner has exited.
        except BaseException as error:
            self.reply("broken", _describe_own_error(error))
        finally:
            os._exit(0)

    def reply(self, kind: str, body: object = None) -> bool:
        if os.getpid() != self.pid:  # Only the worker replies, and never a child that the day has forked.
            return False
        with self.reply_lock:
            channel.send(self.replies, kind, body)
        return True

    def notify_of_debugger(self, is_open: bool) -> None:
        if self.reply("debugger", is_open):
            channel.receive(self.requests)  # The runner may have to hand over the terminal first.

    def run_step(self, step: str, arguments: Any, is_observed: bool) -> None:
        try:
            method, arguments = getattr(self.steps, step), channel.unpack(arguments)
            body = self.sampler.watch(method, arguments) if is_observed else method(**arguments)
            kind = "done"
        except BaseException as error:
            kind, body = "failed", self.handle_failure(error)
        _flush()
        if os.getpid() != self.pid:  # The day forked, and its child has returned here too.
            os._exit(0)
        self.reply(kind, body)

    def handle_failure(self, error: BaseException) -> dict[str, str]:
        """Return the fields of a `Failure`, after a post-mortem in pdb if the user asked for one."""
        try:
            with self.steps.stdlib_imports:
                failure = failures.describe(error)
        except Exception:  # One of the user's modules may shadow a module that `traceback` needs.
            return {"summary": repr(error), "details": repr(error), "signature": type(error).__name__}
        frames = failures.user_traceback(error)
        is_final = failure["signature"] != "BdbQuit" and not failure.get("missing_file")
        if self.post_mortem and frames and is_final:
            import pdb

            print(failure["details"], file=sys.stderr)
            pdb.post_mortem(frames)
            failure["details"] = failure["summary"]
        return failure

    def fork(self) -> None:
        is_first = self.fork_safety is None
        if self.fork_safety and not self.fork_safety.is_clean():
            self.reply("done", False)
            return
        random = None if is_first else sys.modules.get("random")
        random_state = random.getstate() if random and hasattr(random, "getstate") else None
        if hasattr(gc, "freeze"):  # A collection would copy every shared page. PyPy lacks this.
            gc.freeze()
        child = os.fork()
        if not child:
            self.pid = os.getpid()
            self.fork_safety = self.fork_safety or ForkSafety()
            if random and random_state:  # A fork reseeds `random`, whereas a script would keep its state.
                random.setstate(random_state)
        elif not is_first and has_threads():
            # The child lacks the day's threads and might wait on them for ever. Threads are counted after
            # the fork, because numpy stops its own when a process forks.
            os.kill(child, _SIGKILL)
            os.waitpid(child, 0)
            self.reply("done", False)
        else:
            self.reply("done", True)
            self.reply("exited", os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))


def _describe_own_error(error: BaseException) -> str:
    entry = error.__traceback__
    while entry and entry.tb_next:
        entry = entry.tb_next
    location = f", in {entry.tb_frame.f_code.co_name} at line {entry.tb_lineno}" if entry else ""
    return f"{type(error).__name__}: {error}{location}"


def _flush() -> None:
    file_use.flush()
    for stream in (sys.stdout, sys.stderr):
        try:  # noqa: SIM105
            stream.flush()
        except Exception:
            pass  # A solution may close or replace its streams.
