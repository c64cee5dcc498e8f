"""The working folder of an example: it shows the user's files, and keeps every change to itself."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from sleigh import system
from sleigh.worker import links
from sleigh.worker.journal import stamp

PREFIX = ".sleigh-example-"


class PrivateFolder:
    def __init__(self, original: Path) -> None:
        self.original = original
        try:  # Beside the original, a path that starts with `..` means what it always does.
            self.path = Path(tempfile.mkdtemp(prefix=PREFIX, dir=original.parent))
        except OSError:
            self.path = Path(tempfile.mkdtemp(prefix=PREFIX)).resolve()
        self._as_filled: dict[str, str | None] = {}

    def fill(self, hidden: Iterable[Path]) -> None:
        """Show the original again, without the `hidden` files and folders."""
        shutil.rmtree(self.path, ignore_errors=True)
        self.path.mkdir(mode=0o700, exist_ok=True)
        with suppress(OSError):
            links.fill(str(self.path), str(self.original))
        for path in sorted(path for path in hidden if self.original in path.parents):
            inner = path.relative_to(self.original)
            with suppress(OSError):  # Its folder may be hidden already.
                links.unshare(str(self.path), str(self.original), str(inner.parent))
                (self.path / inner).unlink()
        self._as_filled = dict(_contents(str(self.path)))

    @property
    def has_changed(self) -> bool:
        return dict(_contents(str(self.path))) != self._as_filled

    def new_files(self) -> list[Path]:
        """Return the files that were made or changed here, by their paths within the folder."""
        files = {Path(name).relative_to(self.path): now for name, now in _contents(str(self.path)) if now}
        return [inner for inner, now in files.items() if now != stamp(self.original / inner)]

    def move(self, files: list[Path], target: Path) -> list[Path]:
        """Let `target` hold just these files."""
        shutil.rmtree(target, ignore_errors=True)
        for inner in files:
            (target / inner).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(self.path / inner, target / inner)
        return [target / inner for inner in files]

    def remove(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)


def _contents(folder: str) -> Iterator[tuple[str, str | None]]:
    """Yield every path, with a stamp if it is a file of the folder's own. No link is followed."""
    with suppress(OSError):
        for path in [os.path.join(folder, name) for name in sorted(os.listdir(folder))]:
            is_own = not system.is_link(path)
            yield path, stamp(path) if is_own and os.path.isfile(path) else None
            if is_own and os.path.isdir(path):
                yield from _contents(path)
