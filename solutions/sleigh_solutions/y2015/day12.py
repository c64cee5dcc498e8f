"""JSAbacusFramework.io: the document is a tree, and the sum of a branch is the sum of its children's sums.

The keys of an object never matter, so an object is read as a tuple of its values. An array is a list.
"""

import json
import re
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from random import Random

Value: TypeAlias = "int | str | list[Value] | tuple[Value, ...]"


def parse(text: str) -> Value:
    try:
        document: Value = json.loads(text, object_pairs_hook=lambda pairs: tuple(value for _, value in pairs))
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno}, column {error.colno}: expected JSON") from None
    except RecursionError:
        raise ValueError("the document is nested too deeply") from None
    return document


def total(document: Value, ignored: str | None = None) -> int:
    """Add up the numbers, but for those inside an object that has the value `ignored`."""
    found = 0
    waiting = [document]
    for value in waiting:
        if isinstance(value, list):
            waiting += value
        elif isinstance(value, tuple):
            if ignored is None or ignored not in value:
                waiting += value
        elif type(value) is int:  # To `isinstance`, true and false are integers too.
            found += value
        elif not isinstance(value, str):
            raise ValueError(f"expected arrays, objects, strings and integers, found {json.dumps(value)}")
    return found


def part1(document: Value) -> int:
    """Add up all the numbers."""
    return total(document)


def part2(document: Value) -> int:
    """Leave out the objects that have the value "red"."""
    return total(document, ignored="red")


def fair_input(text: str) -> bool:
    """The document is a compact array or object. Strings are small letters, and each key is just one."""
    is_compact = json.dumps(json.loads(text), separators=(",", ":")) == text  # A repeated key fails this too.
    outside_strings = re.sub(r'"[a-z]":|"[a-z]+"(?!:)', "", text)
    return is_compact and text[0] in "[{" and set(outside_strings) <= set("[]{},-0123456789")


def random_input(random: "Random", size: int) -> str:
    def value(depth: int) -> object:
        if depth and (depth > min(size, 6) or random.random() < 0.5):
            return random.choice(["red", "blue", random.randint(-49, 199), random.randint(-2, 9)])
        children = [value(depth + 1) for _ in range(random.randint(1, 3))]
        return children if random.random() < 0.5 else dict(zip("abc", children, strict=False))

    return json.dumps(value(0), separators=(",", ":"))
