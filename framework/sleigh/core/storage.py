"""Reading text files as editors save them, and writing files so that none is ever left half written.

That includes editing the user's `pyproject.toml` and README.
"""

import hashlib
import os
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path
from typing import Any, BinaryIO

import webencodings

from sleigh import system
from sleigh.core.errors import SleighError

_MAX_BYTES = 256 * 2**20


def read_text(path: Path) -> str:
    """Read a file as `decode` does. Raise `SleighError` if it cannot be read, or is over 256 MB."""
    try:
        with path.open("rb") as stream:
            return read_stream(stream, path)
    except OSError as error:
        raise SleighError(f"Cannot read {path}: {error.strerror}.") from None


def read_stream(stream: BinaryIO, source: object) -> str:
    fits = os.fstat(stream.fileno()).st_size <= _MAX_BYTES
    if not fits or len(data := stream.read(_MAX_BYTES + 1)) > _MAX_BYTES:
        raise SleighError(f"{source} is over the limit of {_MAX_BYTES // 2**20} MB.")
    return decode(data, source)


def decode(data: bytes, source: object) -> str:
    """Decode UTF-8, or UTF-16 with a byte-order mark. The `SleighError` for anything else names `source`."""
    try:
        text, _ = webencodings.decode(data, "utf-8", errors="strict")
    except UnicodeDecodeError as error:
        raise SleighError(f"{source} is not UTF-8 text (byte {error.start}). Save it as UTF-8.") from None
    if "\0" in text:
        raise SleighError(f"{source} is not UTF-8 text (it holds a zero byte). Save it as UTF-8.")
    return text


def clean(text: str) -> str:
    """Drop a byte-order mark and final newlines, and make line ends LF. Every other space is kept."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\n")


def parse_toml(text: str, source: object) -> dict[str, Any]:
    """Parse TOML. The `SleighError` for invalid text names `source`."""
    try:
        return tomllib.loads(clean(text))
    except ValueError as error:
        raise SleighError(f"{source} is not valid TOML: {error}.") from None


def write_atomically(path: Path, data: bytes, *, mode: int | None = None, durable: bool = True) -> None:
    """Write a file in one step. It keeps its owner, symlinks to it and, unless `mode` is given, its mode."""
    path = Path(os.path.realpath(path))
    if mode is None and os.path.exists(path):
        mode = path.stat().st_mode
    with _temp_file(path, data, mode, durable=durable) as temp:
        system.replace_file(temp, path)


def create(path: Path, data: bytes) -> bool:
    """Write a new file in one step, unless it exists. Return whether it was written."""
    if os.path.lexists(path):
        return False
    with _temp_file(path, data) as temp:
        try:
            os.link(temp, path)  # Unlike a rename, this fails if the file has appeared meanwhile.
        except OSError:
            if os.path.lexists(path):
                return False
            temp.rename(path)  # Some file systems have no links.
    return True


def rewrite_text(path: Path, text: str) -> None:
    """Save a user's file in the encoding that it has, with its byte-order mark and its line ends."""
    old = path.read_bytes() if path.exists() else b""
    old_text, encoding = webencodings.decode(old, "utf-8")
    bom = old.removesuffix(webencodings.encode(old_text, encoding))
    if old_text.count("\r\n") == old_text.count("\n") > 0:
        text = text.replace("\r\n", "\n").replace("\n", "\r\n")
    write_atomically(path, bom + webencodings.encode(text, encoding))


def is_writable(folder: Path) -> bool:
    """Try to write a file in the folder, which is the only reliable test. This may create the folder."""
    with suppress(SleighError), _temp_file(folder / "probe", b"", durable=False):
        return True
    return False


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold the lock for `path` in a `with` block, against other threads and processes."""
    from filelock import FileLock

    lock = FileLock(path.with_name(f".{path.name}.lock"))
    with _writing(path):
        lock.acquire()
    _copy_owner(Path(lock.lock_file), like=path.parent)
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    """Make the file's folders, and turn any OSError into a SleighError."""
    try:
        for folder in reversed(list(takewhile(lambda folder: not folder.is_dir(), path.parents))):
            folder.mkdir(exist_ok=True)
            _copy_owner(folder, like=folder.parent)
        yield
    except OSError as error:
        raise SleighError(f"Cannot write in {path.parent}: {error.strerror}.") from None


def _copy_owner(path: Path, like: Path) -> None:
    """Keep a file the user's even when Sleigh runs as root, as in a container."""
    with suppress(OSError):
        system.copy_owner(path, like)


@contextmanager
def _temp_file(path: Path, data: bytes, mode: int | None = None, *, durable: bool = True) -> Iterator[Path]:
    """Write the data to a temporary file beside `path`, for the caller to move into place."""
    temp = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    with _writing(path):
        try:
            with open(temp, "xb") as file:
                _copy_owner(temp, like=path if path.exists() else path.parent)
                if mode is not None:
                    temp.chmod(mode)
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            yield temp
        finally:
            temp.unlink(missing_ok=True)


def add_settings(root: Path, table: str, settings: Mapping[str, object]) -> bool:
    """Add missing keys to a table of `pyproject.toml`, such as `tool.sleigh`. Return whether it changed."""
    import tomlkit

    file = root / "pyproject.toml"
    original = read_text(file) if file.exists() else ""
    parse_toml(original, file)
    before = original.replace("\r\n", "\n")
    document = current = tomlkit.parse(before)
    *outer, inner = table.split(".")
    try:
        for name in outer:
            current = current.setdefault(name, tomlkit.table(is_super_table=True))
        current = current.setdefault(inner, tomlkit.table(is_super_table=False))
    except (AttributeError, ValueError):
        raise SleighError(
            f"{file} cannot take the table [{table}] as it is written. Add it yourself."
        ) from None
    current.update({key: value for key, value in settings.items() if key not in current})
    if (text := tomlkit.dumps(document)) != before:
        parse_toml(text, f"{file}, with [{table}] added,")
        rewrite_text(file, text)
    return text != before


class ReadmeSection:
    """The lines of a folder's README between `<!-- sleigh:NAME -->` and `<!-- /sleigh:NAME -->`."""

    def __init__(self, folder: Path, name: str) -> None:
        """Misplaced markers raise `SleighError` at once, before any work is spent."""
        found = (path for path in sorted(folder.iterdir()) if path.name.lower() == "readme.md")
        self.path = next(found, folder / "README.md")
        """The README, which may not exist yet."""
        self._markers = [f"<!-- sleigh:{name} -->", f"<!-- /sleigh:{name} -->"]
        self._split()

    def read(self) -> str:
        """Return the section with its markers, or an empty string."""
        return self._split()[1]

    def write(self, lines: Iterable[str]) -> None:
        """Replace the section, or add it at the end of the README."""
        before, _, after = self._split()
        section = "\n".join([self._markers[0], "", *lines, "", self._markers[1]])
        rewrite_text(self.path, before + section + after)

    def _split(self) -> tuple[str, str, str]:
        """Return the text before the section, the section and the text after it."""
        text = read_text(self.path) if self.path.exists() else ""
        fenced = r"^ {0,3}(```+|~~~+)(?s:.*?)^ {0,3}\1"
        marker = rf"^[ \t]*(?P<marker>{'|'.join(map(re.escape, self._markers))})[ \t]*(?=\r?$)"
        markers = [
            found for found in re.finditer(f"{fenced}|{marker}", text, re.MULTILINE) if found["marker"]
        ]
        if not markers:
            gap = "" if not text else "\n" if text.endswith("\n") else "\n\n"
            return text + gap, "", "\n"
        if [found["marker"] for found in markers] != self._markers:
            raise SleighError(
                f"{self.path} needs one line {self._markers[0]} and, below it, one line {self._markers[1]}."
            )
        start, end = markers[0].start("marker"), markers[1].end("marker")
        return text[:start], text[start:end], text[end:]


def relative_path(path: Path, start: Path) -> str:
    """Return `path` relative to `start` with forward slashes, or the whole path if it is on another drive."""
    with suppress(ValueError):
        path = Path(os.path.relpath(path, start))
    return path.as_posix()


def digest(data: bytes) -> str:
    """Return a short hash of the data."""
    return hashlib.sha256(data).hexdigest()[:16]
