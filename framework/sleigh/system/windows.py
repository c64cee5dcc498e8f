"""The system layer for Windows. `posix.py` says what each name is for."""

from __future__ import annotations

import sys

assert sys.platform == "win32"
# ruff: noqa: E402

import ctypes
import errno
import msvcrt
import os
import time
from ctypes import c_size_t, c_void_p
from ctypes.wintypes import DWORD, HANDLE, LARGE_INTEGER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from subprocess import Popen
    from typing import Any

CAN_FORK = False
PROGRAM_SUFFIX = ".exe"
PYTHON_IN_VENV = "Scripts/python.exe"
PYTHON_IN_CONDA = "python.exe"
before_suspending: set[Callable[[], None]] = set()

_CREATE_SUSPENDED = 0x4
_EXTENDED_LIMIT_INFORMATION = 9
_DIE_ON_UNHANDLED_EXCEPTION, _KILL_ON_JOB_CLOSE = 0x400, 0x2000
_STACK_SIZE_IS_A_RESERVATION = 0x10000
_VIRTUAL_TERMINAL_PROCESSING = 0x4
_FOR_EVER = 0xFFFFFFFF
_CRASHES = {0xC0000005: " (access violation)", 0xC00000FD: " (stack overflow)", 0xC0000409: " (abort)"}
_ARROWS = {"H": "\x1b[A", "P": "\x1b[B", "M": "\x1b[C", "K": "\x1b[D"}
_REPLACE_SECONDS = 5

# `ctypes.windll` is shared, and setting result types on it would affect a day that uses it.
_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.CreateThread.restype = HANDLE


def _checked(result: Any) -> Any:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result


# Starting and ending a worker


class _JobLimits(ctypes.Structure):
    """This is JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are used."""

    _fields_ = (
        ("times", LARGE_INTEGER * 2),
        ("flags", DWORD),
        ("working_set", c_size_t * 2),
        ("process_limit", DWORD),
        ("affinity", c_size_t),
        ("classes", DWORD * 2),
        ("io_counters", LARGE_INTEGER * 6),
        ("memory", c_size_t * 4),
    )


class ProcessGroup:
    """A job object. Windows kills its processes when the runner's handle closes, even after a crash."""

    def __init__(self, command: list[str], pipes: list[int], **options: Any) -> None:
        import subprocess

        self._job = HANDLE(_checked(_kernel.CreateJobObjectW(None, None)))
        limits = _JobLimits(flags=_KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION)
        size = ctypes.sizeof(limits)
        _checked(
            _kernel.SetInformationJobObject(
                self._job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), size
            )
        )
        handles = list(map(msvcrt.get_osfhandle, pipes))
        for handle in handles:
            os.set_handle_inheritable(handle, True)
        if options.get("stderr") is None:  # Unless a stream is given, the child inherits none of them.
            options["stderr"] = 2
        # The process starts suspended, since a virtual environment's python.exe at once starts the real
        # one, which must be in the job too. A new console group keeps Ctrl-C from reaching it.
        self.leader: Popen[bytes] = subprocess.Popen(
            [*command, *map(str, handles)],
            startupinfo=subprocess.STARTUPINFO(lpAttributeList={"handle_list": handles}),
            creationflags=_CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP,
            **options,
        )
        process = HANDLE(self.leader._handle)  # type: ignore[attr-defined]
        try:
            _checked(_kernel.AssignProcessToJobObject(self._job, process))
        except OSError:
            self.leader.kill()
            raise
        ctypes.WinDLL("ntdll").NtResumeProcess(process)

    def kill(self, *, may_have_strays: bool) -> None:
        _kernel.TerminateJobObject(self._job, 1)
        _kernel.CloseHandle(self._job)
        self.leader.wait()


def join_group(numbers: list[int]) -> list[int]:
    return [msvcrt.open_osfhandle(handle, 0) for handle in numbers]


def handle_signals() -> None:
    """Windows has no Ctrl-Z, and gives a process no time to clean up when its console closes."""


def run_on_large_stack(function: Callable[[], None], stack_bytes: int) -> None:
    """Python's own threads commit their whole stack at once. This one only reserves it."""
    start = ctypes.WINFUNCTYPE(DWORD, c_void_p)(lambda _: function())
    thread = _kernel.CreateThread(
        None, c_size_t(stack_bytes), start, None, _STACK_SIZE_IS_A_RESERVATION, None
    )
    _kernel.WaitForSingleObject(HANDLE(_checked(thread)), DWORD(_FOR_EVER))


def cause_of_death(code: int) -> str:
    if code >= 0xC0000000:
        return f"the process crashed with status {code:#x}{_CRASHES.get(code, '')}"
    return f"the process exited with code {code}"


class _MemoryCounters(ctypes.Structure):
    """This is PROCESS_MEMORY_COUNTERS."""

    _fields_ = (("size", DWORD), ("page_faults", DWORD), ("peak", c_size_t), ("others", c_size_t * 7))


def peak_bytes() -> int:
    counters, this_process = _MemoryCounters(), HANDLE(-1)
    _kernel.K32GetProcessMemoryInfo(this_process, ctypes.byref(counters), ctypes.sizeof(counters))
    return int(counters.peak)


def machine_bytes() -> int:
    import psutil

    return psutil.virtual_memory().total


# The terminal


def prepare_output() -> None:
    """A pipe or NUL has a code page that lacks most characters, and the classic console ignores escapes."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            encoding = None if os.environ.get("PYTHONIOENCODING") else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
            console, mode = HANDLE(msvcrt.get_osfhandle(stream.fileno())), DWORD()
            is_console = _kernel.GetConsoleMode(console, ctypes.byref(mode))
            if is_console and not _kernel.SetConsoleMode(console, mode.value | _VIRTUAL_TERMINAL_PROCESSING):
                os.environ["TERM"] = "dumb"


def is_terminal(descriptor: int) -> bool:
    """`isatty` is true of NUL too."""
    if not os.isatty(descriptor):
        return False
    return bool(_kernel.GetConsoleMode(HANDLE(msvcrt.get_osfhandle(descriptor)), ctypes.byref(DWORD())))


def save_terminal() -> Callable[[], None]:
    """Reading keys changes no mode of the console."""
    return lambda: None


def open_terminal() -> tuple[int, int]:
    return os.pipe()


def set_cbreak() -> None:
    """`msvcrt` always reads single keys."""


def on_resume(action: Callable[[], object]) -> None:
    """Windows has no Ctrl-Z."""


def is_input_waiting(seconds: float) -> bool:
    time.sleep(seconds)
    if is_terminal(0):
        return msvcrt.kbhit()
    waiting = DWORD()
    is_open_pipe = _kernel.PeekNamedPipe(
        HANDLE(msvcrt.get_osfhandle(0)), None, 0, None, ctypes.byref(waiting), None
    )
    return not is_open_pipe or waiting.value > 0  # Reading a file or a closed pipe does not block.


def read_waiting_keys() -> str:
    """Return the waiting keys, with arrow keys as a POSIX terminal sends them."""
    keys = ""
    while msvcrt.kbhit():
        key = msvcrt.getwch()
        keys += _ARROWS.get(msvcrt.getwch(), "\x1b") if key in "\0\xe0" else key
    return keys


# Files and commands


def replace_file(source: os.PathLike[str], target: os.PathLike[str]) -> None:
    """Retry, since Windows refuses while another run or a virus scanner has the target open."""
    deadline = time.monotonic() + _REPLACE_SECONDS
    while True:
        try:
            return os.replace(source, target)
        except PermissionError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def link(original: str, path: str) -> None:
    """Few users may make symbolic links, so a folder gets a junction and a file is copied."""
    import _winapi
    import shutil

    if os.path.isdir(original):
        _winapi.CreateJunction(original, path)
    else:
        shutil.copyfile(original, path)


def copy_owner(path: os.PathLike[str], like: os.PathLike[str]) -> None:
    """A new file takes its folder's permissions, whoever makes it."""


def try_to_lock(descriptor: int) -> bool:
    try:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    except PermissionError:
        return False
    return True


def split_command(command: str) -> list[str]:
    """A backslash separates folders here, and escapes nothing."""
    import shlex

    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters, words.escape = True, "", ""
    return list(words)


def runnable(command: list[str], folder: os.PathLike[str]) -> list[str]:
    """Windows does not find `npx.cmd` as `npx`, and looks for `./day` in the parent's working folder."""
    import shutil

    parent, name = os.path.split(command[0])
    program = shutil.which(name, path=os.path.join(folder, parent) if parent else None) or command[0]
    if program.lower().endswith((".cmd", ".bat")) and set("".join(command[1:])) & set('"%&<>^|!\r\n'):
        raise OSError(errno.EINVAL, "a batch file would take a character of its arguments as a command")
    return [program, *command[1:]]
