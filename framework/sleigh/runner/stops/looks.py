"""What the worker's lookout has seen, as values."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sleigh.worker.lookout import is_shown

_DUMPED_FRAME = re.compile(r'File "(.*)", line (\d+) in (.*)')
_ESCAPE = re.compile(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4}|U[0-9a-f]{8})")
_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")


@dataclass(frozen=True)
class Sized:
    """Stands for a collection. A short list of whole numbers comes with its items."""

    unit: str
    size: int
    items: Sequence[int] | None

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, index: int) -> int:
        return (self.items or ())[index]


Value = int | float | range | Sized


class Reading(NamedTuple):
    at: float
    line: int
    variables: Mapping[str, Value]


@dataclass
class Frame:
    file: str
    line: int
    function: str
    depth: int = 1
    """A recursive function has this many frames, of which this one is the outermost."""
    readings: list[Reading] = field(default_factory=list)
    """There is one for each look, if the frame lasted through them all."""


def frames_in_looks(looks: Sequence[Any]) -> list[Frame]:
    """Return the frames of the last look, outermost first. A comprehension counts as part of its function."""
    frames: list[Frame] = []
    for file, line, function, identity, depth, _ in looks[-1][1]:
        readings = [
            Reading(at, seen[1], {name: _value(summary) for name, summary in seen[5].items()})
            for at, stack in looks
            for seen in stack
            if seen[3] == identity
        ]
        readings = readings if len(readings) == len(looks) else []
        if function not in _COMPREHENSIONS or not frames or frames[-1].file != file:
            frames.append(Frame(file, line, function, depth, readings))
        elif readings and frames[-1].readings:
            frames[-1].readings = [
                outer._replace(variables={**outer.variables, **inner.variables})
                for outer, inner in zip(frames[-1].readings, readings, strict=True)
            ]
    return frames


def _value(summary: Any) -> Value:
    if not isinstance(summary, tuple):
        return summary  # type: ignore[no-any-return]
    return range(*summary[2]) if summary[0] == "range" else Sized(*summary)


def frames_in_dump(dump: str) -> list[Frame]:
    """Read what `faulthandler` wrote. Of the threads that run the user's code, the oldest comes last."""
    for thread in reversed(dump.split("\n\n")):
        places = [
            (_unescaped(file), int(line), _unescaped(function))
            for file, line, function in reversed(_DUMPED_FRAME.findall(thread))
        ]
        if frames := [Frame(*place) for place in dict.fromkeys(places) if is_shown(place[0])]:
            return frames
    return []


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: chr(int(found[1][1:], 16)), text)
