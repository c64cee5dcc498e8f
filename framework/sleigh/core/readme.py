"""A marked section of a workspace's README. Nothing outside the marks is touched."""

import re
from collections.abc import Iterable
from pathlib import Path

from sleigh.core.errors import SleighError
from sleigh.core.text import read_text, rewrite_text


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
