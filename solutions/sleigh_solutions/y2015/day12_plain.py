"""JSAbacusFramework.io: numbers can be picked out of the raw text, but skipping objects takes the tree."""

import json
import re


def parse(text: str) -> str:
    json.loads(text)  # This raises a ValueError unless the text is JSON.
    return text


def total_without_red(value: object) -> int:
    if isinstance(value, int):
        return value
    if isinstance(value, list):
        return sum(map(total_without_red, value))
    if isinstance(value, dict) and "red" not in value.values():
        return sum(map(total_without_red, value.values()))
    return 0


def part1(document: str) -> int:
    """Add up all the numbers. No string holds a digit."""
    return sum(map(int, re.findall(r"-?\d+", document)))


def part2(document: str) -> int:
    """Leave out the objects that have the value "red"."""
    return total_without_red(json.loads(document))
