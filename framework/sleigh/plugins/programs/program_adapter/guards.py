"""Guards inside a Python script that runs as a program. They are against habit, not malice.

The data files that the script opens are logged. A script that runs in a copy of its repository also gets
the input under whichever name it asks for, cannot change the original repository, and has no network.
"""

from __future__ import annotations

import _socket
import builtins
import genericpath
import io
import os
import re
import sys
from io import FileIO

from sleigh.adapting import Wrapper, is_installed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

LIKE_AN_INPUT, ANY_BUT_EXAMPLES, ANY_FILE = WILDCARDS = "?", "*", "**"
_DATA = (".txt", ".in", ".input", ".inp", ".dat", ".data", ".csv", ".raw", ".aoc")
_CODE = (".py", ".pyc", ".js", ".mjs", ".cjs", ".ts", ".sh", ".toml", "package.json", "tsconfig.json")
_SETTINGS = (".json", ".ini", ".cfg", ".yml", ".yaml", ".env")
_NOT_DATA = (*_CODE, *_SETTINGS, ".md", ".png", ".ttf", ".pkl", ".pickle")
_EXAMPLE_WORDS = ("test", "exam", "exem", "sample", "demo", "small", "dummy", "mini", "_ex", ".ex", "-ex")
_OS_WRITES = ("open", "mkdir", "rmdir", "remove", "unlink", "rename", "replace", "truncate", "chmod", "utime")
_real_stat = os.stat


def install() -> None:
    # An editor puts a project's folders on the path. They come last here, so that they shadow nothing.
    sys.path += filter(None, os.environ.get("SLEIGH_PATH", "").split(os.pathsep))
    if "SLEIGH_INPUT" in os.environ:
        copy, repository, *names = os.environ.get("SLEIGH_COPY", "\n").split("\n")
        _Guards(os.environ["SLEIGH_INPUT"], copy, repository, names).start()


class _Guards:
    def __init__(self, input_file: str, copy: str, repository: str, names: list[str]) -> None:
        self._input, self._copy, self._repository, self._names = input_file, copy, repository, names
        self._written: set[str] = set()
        self._served: set[str] = set()

    def start(self) -> None:
        builtins.open = io.open = Wrapper(io.open, self._open)
        if not self._copy:
            return
        os.stat, os.chdir = Wrapper(os.stat, self._stat), Wrapper(os.chdir, self._chdir)
        # From Python 3.12, Windows has versions of these that do not call `os.stat`.
        os.path.exists, os.path.isfile = genericpath.exists, genericpath.isfile
        for name in _OS_WRITES:
            setattr(os, name, Wrapper(getattr(os, name), self._call_in_copy))
        _cut_off_network()

    def _open(
        self, function: Callable[..., Any], file: Any, mode: str = "r", *args: Any, **options: Any
    ) -> Any:
        file = self._redirected(file)
        if name := self._name_of(file):
            if "r" not in mode:
                self._written.add(name)
            elif self._is_input(name, file):
                self._log("served", name)
                self._served.add(name)
                file, mode = self._input, mode.replace("+", "")
            elif name not in self._written and self._is_other_data(name, file):
                self._log("own", name)
        return function(file, mode, *args, **options)

    def _stat(self, function: Callable[..., Any], path: Any, **options: Any) -> Any:
        """A script may check that its input exists, and download the input if it does not."""
        path = self._redirected(path)
        name = self._name_of(path)
        is_wanted = name and (is_data(name) or name in self._names) and self._is_input(name, path)
        return function(self._input if is_wanted else path, **options)

    def _chdir(self, function: Callable[..., Any], path: Any) -> None:
        if _exists(path := self._redirected(path)):  # A folder on the owner's machine is not needed here.
            function(path)

    def _call_in_copy(self, function: Callable[..., Any], *args: Any, **options: Any) -> Any:
        return function(*map(self._redirected, args), **options)

    def _redirected(self, path: Any) -> Any:
        if not (self._copy and isinstance(path, (str, os.PathLike))):
            return path
        full = os.path.abspath(os.fsdecode(path))
        if not _is_under(full, os.path.dirname(self._copy)):
            full = os.path.realpath(full)  # A link may lead into the repository.
        is_original = _is_under(full, self._repository) and not is_installed(full)
        if not is_original or _is_under(full, os.path.dirname(self._copy)) or os.fspath(path) == self._input:
            return path
        return self._copy + full[len(self._repository) :]

    def _name_of(self, file: Any) -> str | None:
        """Return a file's name in a recipe: relative to the copy's root, or absolute if it is far from it."""
        if not isinstance(file, (str, bytes, os.PathLike)):
            return None
        full = os.path.abspath(os.fsdecode(file))
        is_near = _is_under(full, os.path.dirname(self._copy))
        is_system_file = not is_near and not is_data(full) and _exists(full)
        if is_installed(full) or full == self._input or is_system_file:
            return None
        is_relative = is_near or (self._copy and not os.path.isabs(file))
        return (os.path.relpath(full, self._copy) if is_relative else full).replace(os.sep, "/")

    def _is_input(self, name: str, file: Any) -> bool:
        if name in self._names:
            return True
        is_hidden = os.path.basename(name).startswith(".")
        if is_hidden or name in self._written or not name.isprintable() or name.lower().endswith(_NOT_DATA):
            return False
        if ANY_FILE in self._names or (is_example(name) and _exists(file)):
            return ANY_FILE in self._names
        if ANY_BUT_EXAMPLES in self._names or LIKE_AN_INPUT not in self._names:
            return ANY_BUT_EXAMPLES in self._names
        # Any other file, such as `primes.txt`, is the script's own, unless it is the first that is missing.
        like_an_input = rf"input|data|puzzle|\bin\b|(?<!\d)0?{os.environ['SLEIGH_DAY']}(?!\d)"
        is_first_missing = self._served <= {name} and not _exists(file)
        return is_first_missing or re.search(like_an_input, os.path.basename(name).lower()) is not None

    def _is_other_data(self, name: str, file: Any) -> bool:
        is_data_file = is_data(name) and not is_example(name) and _exists(file)
        return is_data_file and not os.path.samefile(file, self._input)

    def _log(self, kind: str, name: str) -> None:
        with FileIO(f"{self._input}.log", "a") as log:
            log.write(os.fsencode(f"{kind} {name}\n"))


def _exists(path: Any) -> bool:
    try:
        _real_stat(path)
    except (OSError, ValueError):
        return False
    return True


def _is_under(path: str, folder: str) -> bool:
    return bool(folder) and os.path.join(path, "").startswith(os.path.join(folder, ""))


def _cut_off_network() -> None:
    own_addresses: list[Any] = []

    def refuse(*_: object, **__: object) -> Any:
        raise OSError("Sleigh runs adopted scripts without a network")

    class OfflineSocket(_socket.socket):
        __slots__ = ()

        def listen(self, *backlog: Any) -> None:
            own_addresses.append(self.getsockname())
            super().listen(*backlog)

        def connect(self, address: Any) -> None:
            # A process pool talks to itself, and so does asyncio on Windows.
            is_own = any(own[:2] == address[:2] for own in own_addresses)
            if self.family != getattr(_socket, "AF_UNIX", None) and not is_own:
                refuse()
            super().connect(address)

        connect_ex = sendto = refuse

    _socket.socket = OfflineSocket  # type: ignore[misc]
    _socket.getaddrinfo = _socket.gethostbyname = refuse


def is_example(name: str) -> bool:
    name = "/".join(name.lower().replace("\\", "/").split("/")[-2:])
    return any(word in name for word in _EXAMPLE_WORDS) or name.rpartition("/")[2].startswith("ex")


def is_code(name: str) -> bool:
    return name.endswith(_CODE) or os.path.basename(name) in (".env", ".tool-versions")


def is_data(name: str) -> bool:
    return name.lower().endswith(_DATA) or os.path.basename(name).rstrip("0123456789_-") == "input"
