"""No Time for a Taxicab: walk one block at a time, since the path may cross itself between two turns."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from sleigh.toolkit import UP, Point, manhattan, match_lines, one_line, turn_left, turn_right

if TYPE_CHECKING:
    from random import Random

START = (0, 0)
TURNS = {"L": turn_left, "R": turn_right}

Instructions = list[tuple[str, int]]


def parse(text: str) -> Instructions:
    match_lines(one_line(text), r"[LR]\d{1,4}(?:, [LR]\d{1,4})*", like="L4, R12, R1")
    return [(step[0], int(step[1:])) for step in text.split(", ")]


def walk(instructions: Instructions) -> Iterator[Point]:
    """Yield every intersection on the way, beginning with the start."""
    x, y = START
    facing = UP
    yield x, y
    for turn, blocks in instructions:
        dx, dy = facing = TURNS[turn](facing)
        for _ in range(blocks):
            x, y = x + dx, y + dy
            yield x, y


def part1(instructions: Instructions) -> int:
    """Measure the distance to the end of the walk."""
    *_, end = walk(instructions)
    return manhattan(START, end)


def part2(instructions: Instructions) -> int:
    """Measure the distance to the first place that is visited twice."""
    visited = set()
    for place in walk(instructions):
        if place in visited:
            return manhattan(START, place)
        visited.add(place)
    raise ValueError("the walk visits no place twice")


def fair_input(text: str, *, part: int = 1) -> bool:
    """Every instruction moves, and in part 2 the walk meets itself, but not at the start."""
    instructions = parse(text)
    places = list(walk(instructions))
    always_moves = all(blocks for _, blocks in instructions)
    meets_itself = len(set(places)) < len(places)
    return always_moves and (part == 1 or (meets_itself and part2(instructions) > 0))


def random_input(random: "Random", size: int, *, part: int = 1) -> str:
    """Make a walk of short stretches, with a long one now and then."""
    count = min(size, 150) + (1 if part == 1 else 4)
    while True:
        lengths = random.choices([1, 2, 3, 4, 5, random.randint(10, 19), random.randint(20, 199)], k=count)
        if fair_input(text := ", ".join(f"{random.choice('LR')}{blocks}" for blocks in lengths), part=part):
            return text
