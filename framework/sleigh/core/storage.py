"""Reading text files as people save them, and writing files so that none is ever left half written.

That includes the two files of the user's that Sleigh edits: `pyproject.toml` and the README.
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

MOST_BYTES = 256 * 2**20


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        for folder in reversed(list(takewhile(lambda folder: not folder.is_dir(), path.parents))):
            folder.mkdir(exist_ok=True)
            _hand_over(folder, like=folder.parent)
        yield
    except OSError as error:
        raise SleighError(f"Cannot write in {path.parent}: {error.strerror}.") from None


def _hand_over(path: Path, like: Path) -> None:
    """Root, as in a container, must not take the user's files away from them."""
    with suppress(OSError):
        system.copy_owner(path, like)


@contextmanager
def _draft(path: Path, data: bytes, mode: int | None = None, *, durable: bool = True) -> Iterator[Path]:
    """Write the whole file under another name, to be moved into place."""
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    with _writing(path):
        try:
            with open(draft, "xb") as file:
                _hand_over(draft, like=path if path.exists() else path.parent)
                if mode is not None:
                    draft.chmod(mode)
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            yield draft
        finally:
            draft.unlink(missing_ok=True)


def write_atomically(path: Path, data: bytes, *, mode: int | None = None, durable: bool = True) -> None:
    """Replace the file at once. It keeps its owner, any link to it and, unless `mode` is given, its mode."""
    path = Path(os.path.realpath(path))
    if mode is None and os.path.exists(path):
        mode = path.stat().st_mode
    with _draft(path, data, mode, durable=durable) as draft:
        system.replace_file(draft, path)


def create(path: Path, data: bytes) -> bool:
    """Make a whole file unless it exists, and say whether it was made."""
    if os.path.lexists(path):
        return False
    with _draft(path, data) as draft:
        try:
            os.link(draft, path)  # Unlike a rename, this fails if the file has appeared meanwhile.
        except OSError:
            if os.path.lexists(path):
                return False
            draft.rename(path)  # Some file systems have no links.
    return True


def relative_path(path: Path, start: Path) -> str:
    """Return the way from `start` to `path`, with forward slashes. To another drive, it is the whole path."""
    with suppress(ValueError):
        path = Path(os.path.relpath(path, start))
    return path.as_posix()


def is_writable(folder: Path) -> bool:
    """Only trying tells. The folder is made if need be."""
    with suppress(SleighError), _draft(folder / "probe", b"", durable=False):
        return True
    return False


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold the lock that belongs to `path`, against other threads and processes."""
    from filelock import FileLock

    lock = FileLock(path.with_name(f".{path.name}.lock"))
    with _writing(path):
        lock.acquire()
    _hand_over(Path(lock.lock_file), like=path.parent)
    try:
        yield
    finally:
        lock.release()


def decode(data: bytes, source: object) -> str:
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


def read_stream(stream: BinaryIO, source: object) -> str:
    fits = os.fstat(stream.fileno()).st_size <= MOST_BYTES
    if not fits or len(data := stream.read(MOST_BYTES + 1)) > MOST_BYTES:
        raise SleighError(f"{source} is over the limit of {MOST_BYTES // 2**20} MB.")
    return decode(data, source)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, path)
    except OSError as error:
        raise SleighError(f"Cannot read {path}: {error.strerror}.") from None


def rewrite_text(path: Path, text: str) -> None:
    """Save a user's file in the encoding that it has, with its byte-order mark and its line ends."""
    old = path.read_bytes() if path.exists() else b""
    old_text, encoding = webencodings.decode(old, "utf-8")
    mark = old.removesuffix(webencodings.encode(old_text, encoding))
    if old_text.count("\r\n") == old_text.count("\n") > 0:
        text = text.replace("\r\n", "\n").replace("\n", "\r\n")
    write_atomically(path, mark + webencodings.encode(text, encoding))


def parse_toml(text: str, source: object) -> dict[str, Any]:
    try:
        return tomllib.loads(clean(text))
    except ValueError as error:
        raise SleighError(f"{source} is not valid TOML: {error}.") from None


def add_settings(root: Path, table: str, settings: Mapping[str, object]) -> bool:
    """Give a table such as `tool.sleigh` the keys that it lacks. Say whether the file has changed."""
    import tomlkit

    file = root / "pyproject.toml"
    original = read_text(file) if file.exists() else ""
    parse_toml(original, file)
    document = place = tomlkit.parse(before := original.replace("\r\n", "\n"))
    *outer, inner = table.split(".")
    try:
        for name in outer:
            place = place.setdefault(name, tomlkit.table(is_super_table=True))
        place = place.setdefault(inner, tomlkit.table(is_super_table=False))
    except (AttributeError, ValueError):
        raise SleighError(
            f"{file} cannot take the table [{table}] as it is written. Add it yourself."
        ) from None
    place.update({key: value for key, value in settings.items() if key not in place})
    if (text := tomlkit.dumps(document)) != before:
        parse_toml(text, f"{file}, with [{table}] added,")
        rewrite_text(file, text)
    return text != before


class ReadmeSection:
    """The lines between `<!-- sleigh:NAME -->` and `<!-- /sleigh:NAME -->`."""

    def __init__(self, folder: Path, name: str) -> None:
        """Fail now, rather than after the work, if the marks are out of order."""
        found = (path for path in sorted(folder.iterdir()) if path.name.lower() == "readme.md")
        self.path = next(found, folder / "README.md")
        self._marks = [f"<!-- sleigh:{name} -->", f"<!-- /sleigh:{name} -->"]
        self._split()

    def read(self) -> str:
        return self._split()[1]

    def write(self, lines: Iterable[str]) -> None:
        """Replace the section, or add it at the end."""
        before, _, after = self._split()
        section = "\n".join([self._marks[0], "", *lines, "", self._marks[1]])
        rewrite_text(self.path, before + section + after)

    def _split(self) -> tuple[str, str, str]:
        """Return the text before the section, the section and the text after it."""
        text = read_text(self.path) if self.path.exists() else ""
        fenced = r"^ {0,3}(```+|~~~+)(?s:.*?)^ {0,3}\1"
        mark = rf"^[ \t]*(?P<mark>{'|'.join(map(re.escape, self._marks))})[ \t]*(?=\r?$)"
        marks = [found for found in re.finditer(f"{fenced}|{mark}", text, re.MULTILINE) if found["mark"]]
        if not marks:
            gap = "" if not text else "\n" if text.endswith("\n") else "\n\n"
            return text + gap, "", "\n"
        if [found["mark"] for found in marks] != self._marks:
            raise SleighError(
                f"{self.path} needs one line {self._marks[0]} and, below it, one line {self._marks[1]}."
            )
        start, end = marks[0].start("mark"), marks[1].end("mark")
        return text[:start], text[start:end], text[end:]


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
