"""Telling of stored examples."""

from collections.abc import Sequence
from pathlib import Path

from sleigh.core.days import Example
from sleigh.ui.terminal import Styled, one_line, say, short_path


def say_added(path: Path, added: Sequence[Example]) -> None:
    for example in added:
        answers = ", ".join(f"part {part} = {one_line(answer)}" for part, answer in example.answers.items())
        say(f"Added an example to {short_path(path)}: {answers}")
        if example.caveat:
            say(Styled(f"  {example.caveat}", "yellow"))
