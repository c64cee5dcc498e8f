"""Lens Library: the boxes are a hash map that keeps its order, which is just what a Python dict is.

Setting a key that is there keeps its place, a new key goes to the back, and deleting one closes the gap.
"""

import re
from string import ascii_lowercase
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from random import Random


BOXES = 256
STEP = re.compile(r"[a-z]+(?:-|=[1-9])")


def bad_step(number: int, step: str) -> ValueError:
    return ValueError(f"step {number}: expected the likes of 'ab=3' or 'ab-', found {step[:60]!r}")


def parse(text: str) -> list[str]:
    """Return the steps. A bare word passes too, since the statement hashes one."""
    steps = text.replace("\n", "").split(",")
    for number, step in enumerate(steps, start=1):
        if not STEP.fullmatch(step) and not (step.isascii() and step.isalpha()):
            raise bad_step(number, step)
    return steps


def holiday_hash(text: str) -> int:
    value = 0
    for code in text.encode("ascii"):
        value = (value + code) * 17 % BOXES
    return value


def part1(steps: list[str]) -> int:
    """Add up the hashes of the steps."""
    return sum(map(holiday_hash, steps))


def part2(steps: list[str]) -> int:
    """Add up the focusing power of the lenses that the steps leave in the boxes."""
    boxes: list[dict[str, int]] = [{} for _ in range(BOXES)]
    for number, step in enumerate(steps, start=1):
        if not STEP.fullmatch(step):
            raise bad_step(number, step)
        label, _, focal_length = step.removesuffix("-").partition("=")
        box = boxes[holiday_hash(label)]
        if focal_length:
            box[label] = int(focal_length)
        else:
            box.pop(label, None)
    return sum(
        number * slot * focal_length
        for number, box in enumerate(boxes, start=1)
        for slot, focal_length in enumerate(box.values(), start=1)
    )


def fair_input(text: str) -> bool:
    """The sequence is one line, and every step has an operation."""
    return all(STEP.fullmatch(step) for step in text.split(","))


def random_input(random: "Random", size: int) -> str:
    """Use a few labels, most of which share a box. That box is often the first or the last."""
    box = random.choice([0, BOXES - 1, random.randrange(BOXES)])
    labels: list[str] = []
    while len(labels) < 2 + size // 2:
        label = "".join(random.choices(ascii_lowercase, k=random.randint(2, min(size + 2, 6))))
        if holiday_hash(label) == box:
            labels.append(label)
    labels.append(labels[0] + random.choice(ascii_lowercase))
    return ",".join(
        label + ("-" if random.random() < 0.3 else f"={random.randint(1, 9)}")
        for label in random.choices(labels, k=random.randint(2, 4 * size))
    )
