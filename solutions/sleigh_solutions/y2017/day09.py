"""Stream Processing: garbage does not nest, so a regular expression removes it, and only braces remain.

A group's score is then the depth of its opening brace.
"""

import re
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import one_line

if TYPE_CHECKING:
    from random import Random

# Garbage without its ">" matches too, so that a broken stream is not scanned again from each later "<".
TOKEN = re.compile(r"<((?:!.|[^!>])*)(>?)|.")
CANCELLED = re.compile("!.")
MAY_FOLLOW = {"": "{<", "{": "{<}", ",": "{<", "}": ",}", "<": ",}"}


class Stream(NamedTuple):
    depths: list[int]  # There is one for each group.
    garbage: list[str]


def parse(text: str) -> Stream:
    """Read a group, or a lone piece of garbage."""
    stream = Stream([], [])
    depth, previous = 0, ""
    for token in TOKEN.finditer(one_line(text)):
        mark = token[0][0]
        if mark not in MAY_FOLLOW[previous] or (previous and depth == 0):
            raise ValueError(f"line 1, column {token.start() + 1}: did not expect {mark!r}")
        if mark == "{":
            depth += 1
            stream.depths.append(depth)
        elif mark == "}":
            depth -= 1
        elif mark == "<":
            if not token[2]:
                raise ValueError(f"line 1, column {token.start() + 1}: the garbage never ends")
            stream.garbage.append(token[1])
        previous = mark
    if depth or not text:
        raise ValueError("line 1: the stream ends before its outermost group is complete")
    return stream


def part1(stream: Stream) -> int:
    """Total the scores of the groups."""
    return sum(stream.depths)


def part2(stream: Stream) -> int:
    """Count the characters in the garbage that are not cancelled."""
    return sum(len(CANCELLED.sub("", garbage)) for garbage in stream.garbage)


def fair_input(text: str) -> bool:
    """The stream is a group."""
    return text.startswith("{")


def random_input(random: "Random", size: int) -> str:
    things = []
    for _ in range(random.randint(1, 2)):
        if size > 1 and random.random() < 0.5:
            things.append(random_input(random, size // 2))
        elif random.random() < 0.25:
            things.append("{}")
        else:
            pieces = random.choices([*"a{}<,'\"", "!!", "!!", "!>", "!>", "!a"], k=random.randint(0, 3))
            things.append(f"<{''.join(pieces)}>")
    return "{" + ",".join(things) + "}"
