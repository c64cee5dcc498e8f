"""The system layer for Linux and macOS."""

from __future__ import annotations

import _thread
import os
import sys

assert sys.platform != "win32"
import resource  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from subprocess import Popen
    from typing import Any

CAN_FORK = sys.platform == "linux"  # On macOS a fork is unsafe once a system library has been used.
PROGRAM_SUFFIX = ""
"""The suffix of an executable file: `.exe` on Windows, and empty elsewhere."""
PYTHON_IN_VENV = PYTHON_IN_CONDA = "bin/python"
_SIGKILL = 9
_groups: set[int] = set()  # These are the live workers' groups. They are global, as signals are.
before_suspending: set[Callable[[], None]] = set()


# Starting and ending a worker


class ProcessGroup:
    """A process and all its descendants. The descriptors in `pipes` are appended to its command."""

    def __init__(self, command: list[str], pipes: list[int], **options: Any) -> None:
        import subprocess

        child_lifeline, self._lifeline = os.pipe()
        pipes = [*pipes, child_lifeline]
        try:
            # A new session can be killed as a whole, and a debugger in it can still read the terminal.
            self.leader: Popen[bytes] = subprocess.Popen(
                [*command, *map(str, pipes)], pass_fds=pipes, start_new_session=True, **options
            )
        finally:
            os.close(child_lifeline)
        _groups.add(self.leader.pid)

    def kill(self, *, may_have_strays: bool) -> None:
        """`may_have_strays` adds a slow search for descendants that have left the group."""
        from contextlib import suppress

        _groups.discard(self.leader.pid)
        if may_have_strays:
            import psutil

            with suppress(psutil.Error):
                for process in psutil.Process(self.leader.pid).children(recursive=True):
                    with suppress(psutil.Error):
                        process.kill()
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.leader.pid, _SIGKILL)
        self.leader.wait()
        os.close(self._lifeline)


def join_group(numbers: list[int]) -> list[int]:
    """Return the worker's pipes, and fork a watchdog that kills the group even if the runner is killed."""
    *pipes, lifeline = numbers
    group = os.getpgrp()
    if not os.fork():
        os.setpgid(0, 0)  # The watchdog must keep running when Ctrl-Z stops the group.
        for pipe in (0, 1, 2, *pipes):
            os.close(pipe)
        os.read(lifeline, 1)
        try:
            os.killpg(group, _SIGKILL)
        finally:
            os._exit(0)
    os.close(lifeline)
    return pipes


def handle_signals() -> None:
    """Pass Ctrl-Z on to the workers. Turn SIGHUP and SIGTERM into SystemExit, so that clean-up runs."""
    import signal
    from contextlib import suppress

    def signal_groups(number: int) -> None:
        for group in list(_groups):
            with suppress(OSError):
                os.killpg(group, number)

    def suspend(*_: object) -> None:
        signal_groups(signal.SIGSTOP)
        for action in list(before_suspending):
            action()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, suspend)
        signal_groups(signal.SIGCONT)

    signal.signal(signal.SIGTSTP, suspend)
    for number in (signal.SIGHUP, signal.SIGTERM):
        if signal.getsignal(number) == signal.SIG_DFL:  # Under `nohup`, SIGHUP stays ignored.
            signal.signal(number, lambda number, _: sys.exit(128 + number))


def run_on_large_stack(function: Callable[[], None], stack_bytes: int) -> None:
    """Run the function on a new thread. This never returns, so the function must end the process."""
    _thread.stack_size(stack_bytes)
    _thread.start_new_thread(function, ())
    _thread.stack_size(0)
    never_released = _thread.allocate_lock()
    never_released.acquire()
    never_released.acquire()


def cause_of_death(code: int) -> str:
    """Describe how a process ended, given its `returncode`."""
    import signal

    if code < 0:
        return f"the process was killed by signal {-code} ({signal.strsignal(-code)})"
    return f"the process exited with code {code}"


def peak_bytes() -> int:
    """Return the most memory that this process, or one that it has waited for, has held."""
    own, children = (resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return max(own.ru_maxrss, children.ru_maxrss) * (1 if sys.platform == "darwin" else 1024)


def machine_bytes() -> int:
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")


# The terminal


def prepare_output() -> None:
    """Make printing safe for any character."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")


def is_terminal(descriptor: int) -> bool:
    return os.isatty(descriptor)


def save_terminal() -> Callable[[], None]:
    """Return the function that puts the terminal's modes back as they are now."""
    import termios

    modes = termios.tcgetattr(0)
    return lambda: termios.tcsetattr(0, termios.TCSANOW, modes)


def open_terminal() -> tuple[int, int]:
    """Return the reading and writing descriptors of a pseudo-terminal, or of a pipe on Windows."""
    return os.openpty()


def set_cbreak() -> None:
    import tty

    tty.setcbreak(0)


def on_resume(action: Callable[[], object]) -> None:
    """Call `action` on resuming after Ctrl-Z, since the shell resets the terminal's modes."""
    import signal

    signal.signal(signal.SIGCONT, lambda *_: action())


def is_input_waiting(seconds: float) -> bool:
    import select

    return bool(select.select([0], [], [], seconds)[0])


def read_waiting_keys() -> str:
    return os.read(0, 4096).decode(errors="replace")


# Files and commands


def replace_file(source: os.PathLike[str], target: os.PathLike[str]) -> None:
    os.replace(source, target)


def link(original: str, path: str) -> None:
    """Link `path` to a file or a folder, until `os.unlink` removes it. On Windows a file is copied."""
    os.symlink(original, path)


def copy_owner(path: os.PathLike[str], like: os.PathLike[str]) -> None:
    if os.path.isfile(like) or os.geteuid() == 0:
        owner = os.stat(like)
        os.chown(path, owner.st_uid, owner.st_gid)


def try_to_lock(descriptor: int) -> bool:
    """Lock an open file exclusively, without waiting. Return whether that succeeded."""
    import fcntl

    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def split_command(command: str) -> list[str]:
    """Split a command into words as a shell does. On Windows a backslash escapes nothing."""
    import shlex

    return shlex.split(command)


def runnable(command: list[str], folder: os.PathLike[str]) -> list[str]:
    """Return the command in a form that `subprocess` can start in that folder on any system."""
    return command
