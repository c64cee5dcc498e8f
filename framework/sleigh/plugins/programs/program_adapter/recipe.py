"""A recipe: how to build and start one program, give it the input, and find its answers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .answer_patterns import AnswerPattern


class Recipe(NamedTuple):
    """Paths are relative to the workspace's root. In a file pattern they hold `{year}` and `{day}`."""

    file: str
    run: Sequence[str]
    build: Sequence[str] = ()
    folder: str | None = None
    """The working folder, within a copy of the workspace. None means no copy, and a new, empty folder."""
    input: Sequence[str] = ()
    final_newline: bool | None = True
    """None if the table does not say. The program may then be run both with and without the newline."""
    crlf: bool = False
    last_line: str | None = None
    """A line that is added to the input, for a program that reads until it meets one."""
    rebuild: bool = False
    """Whether the input is compiled in."""
    call: str = ""
    """An expression whose value is to be printed, for a file that is a library."""
    answer_patterns: Mapping[int, AnswerPattern] = {}
    stop: bool = False
    """Whether the program is stopped once it has printed its answers."""
    borrowed: bool = False
    """Whether the answer patterns come from other days, and so are not confirmed for this one."""
    skip: str = ""
    """Why the day is not adopted, if it is not."""
    lacks: str = ""
    """Why the day's other part is not adopted, if only one part is."""
    template: str = ""
    wrong: str = ""
    """Why `adopt` lists the day as wrong. This is not stored, since the day may be mended at any time."""

    @property
    def takes_part(self) -> bool:
        return any("{part}" in word for word in self.run)

    @property
    def is_complete(self) -> bool:
        """Has `adopt` nothing more to learn about it?"""
        return not (self.skip or self.lacks or self.borrowed or self.wrong)

    @property
    def is_call(self) -> bool:
        """Is the file run through code of Sleigh's own, which calls its functions or its tests?"""
        return bool(self.call or {"{call}", "{asserts}"} & set(self.run))

    def content_for(self, text: str) -> str:
        lines = [text] if self.last_line is None else [text, self.last_line]
        content = "\n".join(lines) + ("" if self.final_newline is False else "\n")
        return content.replace("\n", "\r\n") if self.crlf else content

    def to_dict(self) -> dict[str, Any]:
        """A worker imports this module under another name, so a recipe is sent to it as plain data."""
        patterns = {part: tuple(pattern) for part, pattern in self.answer_patterns.items()}
        return self._asdict() | {"answer_patterns": patterns}

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Recipe:
        patterns = {part: AnswerPattern(*pattern) for part, pattern in fields["answer_patterns"].items()}
        return cls(**fields)._replace(answer_patterns=patterns)
