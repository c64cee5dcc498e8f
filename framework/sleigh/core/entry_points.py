"""Reading installed packages' entry points.

`importlib.metadata` does this too, but importing it would take a fifth of a short run, and it sees only this
interpreter's packages.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import reduce
from importlib import import_module
from typing import NamedTuple

_ENTRY = re.compile(r"([^#=][^=]*?)\s*=\s*([^\[]+)")


class EntryPoint(NamedTuple):
    group: str
    name: str
    value: str

    @property
    def module(self) -> str:
        return self.value.partition(":")[0].strip()

    @property
    def attribute(self) -> str:
        return self.value.partition(":")[2].strip()

    def load(self) -> object:
        return reduce(getattr, filter(None, self.attribute.split(".")), import_module(self.module))


def entry_points(folders: Iterable[str]) -> list[EntryPoint]:
    """Return them by group and name. Of a package that is installed twice, the first counts."""
    packages: dict[str, str] = {}
    for folder in folders:
        with suppress(OSError):
            for name in os.listdir(folder or "."):
                if name.endswith((".dist-info", ".egg-info")):
                    project = name.rpartition(".")[0].partition("-")[0].lower().replace(".", "_")
                    packages.setdefault(project, os.path.join(folder, name, "entry_points.txt"))
    return sorted(entry for file in packages.values() for entry in _read(file))


def _read(file: str) -> Iterator[EntryPoint]:
    with suppress(OSError), open(file, encoding="utf-8", errors="replace") as lines:
        section = ""
        for line in map(str.strip, lines):
            if line.startswith("["):
                section = line.strip("[]").strip()
            elif found := _ENTRY.match(line):
                yield EntryPoint(section, found[1], found[2].strip())
