"""The worker's loop: take a request, do it, reply.

`fork` saves the present state: a child takes over the channel, and the parent waits until it is told
to `leave`. The runner nests these, so a day is imported once and parsed once, and yet nothing that
one part changes reaches another. Where a fork would share something with its parent, `fork` declines,
and the runner rebuilds the state when it needs it again.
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


class RequestLoop:
    def __init__(self, requests: BinaryIO, replies: BinaryIO, sampler: Sampler, post_mortem: bool) -> None:
        self.sampler = sampler
        self.requests = requests
        self.replies = replies
        self.post_mortem = post_mortem
        self.process = os.getpid()
        self.replying = _thread.RLock()
        self.steps = DaySteps(Stopwatch(self.announce_debugger, lambda: self.reply("untimed")).now)
        self.fork_safety: ForkSafety | None = None  # The first fork sets this, before any day is imported.

    def start(self) -> None:
        self.reply("started", STANDARD_LIBRARY)
        channel.announce = self.reply
        try:
            libraries, stand_ins, on_main_thread = channel.receive(self.requests)[1]
        except EOFError:
            return
        mount(stand_ins)  # A library may import one too.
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
                    self.perform(kind, *arguments)
                elif has_children():
                    self.reply("done", "children")  # Only the runner can end them all.
                else:
                    break
        except (EOFError, BrokenPipeError):
            pass  # The runner has gone.
        except BaseException as error:
            self.reply("broken", _account_of(error))
        finally:
            os._exit(0)

    def reply(self, kind: str, body: object = None) -> bool:
        if os.getpid() != self.process:  # A process pool's children have no say.
            return False
        with self.replying:
            channel.send(self.replies, kind, body)
        return True

    def announce_debugger(self, is_open: bool) -> None:
        if os.getpid() == self.process:
            self.reply("debugger", is_open)
            channel.receive(self.requests)  # The runner may have to hand over the terminal first.

    def perform(self, step: str, arguments: Any, is_observed: bool) -> None:
        try:
            take, arguments = getattr(self.steps, step), channel.unpack(arguments)
            kind, body = "done", self.sampler.watch(take, arguments) if is_observed else take(**arguments)
        except BaseException as error:
            kind, body = "failed", self.examine(error)
        _flush()
        if os.getpid() != self.process:  # The solution forked, and its child came back too.
            os._exit(0)
        self.reply(kind, body)

    def examine(self, error: BaseException) -> dict[str, str]:
        try:
            with self.steps.own_imports:
                failure = failures.describe(error)
        except Exception:  # The day may have imported a helper that hides a module which `traceback` needs.
            return {"summary": repr(error), "details": repr(error), "signature": type(error).__name__}
        frames = failures.users_traceback(error)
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
        seeded = random.getstate() if random and hasattr(random, "getstate") else None
        if hasattr(gc, "freeze"):  # A collection would copy every shared page. PyPy lacks this.
            gc.freeze()
        child = os.fork()
        if not child:
            self.process = os.getpid()
            self.fork_safety = self.fork_safety or ForkSafety()
            if random and seeded:  # A fork reseeds it, where a script would carry on.
                random.setstate(seeded)
        elif not is_first and has_threads():
            # The child lacks the threads and might wait on them for ever. They are counted after the fork,
            # because numpy's own threads stop for it.
            os.kill(child, _SIGKILL)
            os.waitpid(child, 0)
            self.reply("done", False)
        else:
            self.reply("done", True)
            self.reply("exited", os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))


def _account_of(error: BaseException) -> str:
    link = error.__traceback__
    while link and link.tb_next:
        link = link.tb_next
    place = f", in {link.tb_frame.f_code.co_name} at line {link.tb_lineno}" if link else ""
    return f"{type(error).__name__}: {error}{place}"


def _flush() -> None:
    file_use.flush()
    for stream in (sys.stdout, sys.stderr):
        try:  # noqa: SIM105
            stream.flush()
        except Exception:
            pass  # A solution may close or replace its streams.


def main(post_mortem: int, *pipes: int) -> None:
    requests, replies, *for_sampler = system.join_group(list(pipes))
    for pipe in (requests, replies, *for_sampler):
        os.set_inheritable(pipe, False)
    system.prepare_output()
    sys.setrecursionlimit(_RECURSION_LIMIT)
    sampler = Sampler(*for_sampler)
    RequestLoop(os.fdopen(requests, "rb"), os.fdopen(replies, "wb"), sampler, bool(post_mortem)).start()
