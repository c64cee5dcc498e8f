"""Which other files a day may be made of. A build and `aoc watch` must agree on that."""

from __future__ import annotations

import os
import re
from pathlib import Path

_HEADERS = (".h", ".hpp")


def may_use(day: Path, source: bytes, other: Path) -> bool:
    """Headers and files in its language may serve a day, but another day only if its `source` names that."""
    if other.name.startswith(".") or other.suffix not in (day.suffix, *_HEADERS):
        return False
    is_another_day = re.sub(r"\d+", "", str(other)) == re.sub(r"\d+", "", str(day))
    return not is_another_day or os.fsencode(other.stem) in source
