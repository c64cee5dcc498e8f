"""A recipe: how to build and start one program, hand it the input, and find its answers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .answer_patterns import AnswerPattern


class Recipe(NamedTuple):
    """Paths are from the workspace's root. In a pattern they hold `{year}` and `{day}`."""

    file: str
    run: Sequence[str]
    build: Sequence[str] = ()
    folder: str | None = None
    """With a working folder it runs in a copy of the workspace, and without one in a new, empty folder."""
    input: Sequence[str] = ()
    final_newline: bool | None = True
    """This is None if nobody has said, so that both ways may have to be tried."""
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
    """Whether the answer_patterns are other days', and so are not confirmed for this one."""
    skip: str = ""
    """Why the day is not adopted, if it is not."""
    lacks: str = ""
    """Why its other part is not adopted, if that is not."""
    template: str = ""

    @property
    def takes_part(self) -> bool:
        return any("{part}" in word for word in self.run)

    def content_for(self, text: str) -> str:
        lines = [text] if self.last_line is None else [text, self.last_line]
        content = "\n".join(lines) + ("" if self.final_newline is False else "\n")
        return content.replace("\n", "\r\n") if self.crlf else content

    def plain(self) -> dict[str, Any]:
        """A worker knows this module by another name, so a recipe travels as plain data."""
        return {
            **self._asdict(),
            "answer_patterns": {part: tuple(pattern) for part, pattern in self.answer_patterns.items()},
        }

    @classmethod
    def of(cls, plain: Mapping[str, Any]) -> Recipe:
        return cls(**plain)._replace(
            answer_patterns={
                part: AnswerPattern(*pattern) for part, pattern in plain["answer_patterns"].items()
            }
        )
