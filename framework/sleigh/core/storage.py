"""Writing files so that neither a second process nor `kill -9` can leave half of one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path

from sleigh import system
from sleigh.core.errors import SleighError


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
