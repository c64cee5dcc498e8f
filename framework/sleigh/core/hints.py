"""Climbing a part's ladder of hints, one step each time."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from sleigh.core.calendar import Puzzle
from sleigh.core.errors import SleighError
from sleigh.core.folders import state_folder
from sleigh.core.storage import write_atomically


class Hints(NamedTuple):
    puzzle: Puzzle
    part: int
    steps: list[str]
    """The ones that have been seen, the new one last. There are none if the part has no hints."""
    left: int

    def __repr__(self) -> str:
        seen = len(self.steps)
        return f"<{self.puzzle} part {self.part}: {seen} of {seen + self.left} hints seen>"


def climb(puzzle: Puzzle, part: int, ladder: Sequence[str], *, everything: bool) -> Hints:
    record, seen = state_folder() / "hints" / f"{puzzle.year}-{puzzle.day:02}-{part}", 0
    with suppress(OSError, ValueError):
        seen = int(record.read_bytes())
    steps = list(ladder if everything else ladder[: seen + 1])
    if len(steps) > seen:
        with suppress(SleighError):  # With a read-only home, `everything` still shows the rest.
            write_atomically(record, str(len(steps)).encode())
    return Hints(puzzle, part, steps, len(ladder) - len(steps))
