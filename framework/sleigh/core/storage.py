"""Writing files so that neither a second process nor `kill -9` can leave half of one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sleigh.core.errors import SleighError


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise SleighError(f"Cannot write in {path.parent}: {error.strerror}.") from None


def write_atomically(path: Path, data: bytes, *, mode: int | None = None, durable: bool = True) -> None:
    """Replace the file at once. It keeps its permissions, unless `mode` is given, and any link to it."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    with _writing(path):
        if mode is None and path.exists():
            mode = path.stat().st_mode
        try:
            with open(draft, "xb") as file:
                if mode is not None:
                    draft.chmod(mode)
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def create(path: Path, data: bytes) -> bool:
    """Make a file unless it exists, and say whether it was made."""
    with _writing(path), suppress(FileExistsError):
        with open(path, "xb") as file:
            file.write(data)
        return True
    return False


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold the lock that belongs to `path`, against other threads and processes."""
    from filelock import FileLock

    lock = FileLock(path.with_name(f".{path.name}.lock"))
    with _writing(path):
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
