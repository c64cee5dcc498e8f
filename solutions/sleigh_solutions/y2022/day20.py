"""Grove Positioning System: a number that moves passes only the others, so its move is modulo their count.

Read the plain variant first: it keeps the circle in a list.

Values recur, so each number gets a tag of its own. The tags are characters and the circle is a string, since
Python searches and copies a string many times faster than a list.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import int_list

if TYPE_CHECKING:
    from random import Random

DECRYPTION_KEY = 811_589_153
COORDINATES = (1000, 2000, 3000)


def parse(text: str) -> list[int]:
    numbers = int_list(text)
    if numbers.count(0) != 1:
        raise ValueError(f"expected exactly one 0 in the file, found {numbers.count(0)}")
    if len(numbers) == 1:
        raise ValueError("expected other numbers besides the 0")
    return numbers


def grove_coordinates(numbers: list[int], rounds: int) -> int:
    tags = [chr(index) for index in range(len(numbers))]
    circle = "".join(tags)
    for _ in range(rounds):
        for tag, number in zip(tags, numbers, strict=True):
            before, _, after = circle.partition(tag)
            others = after + before
            passed = number % len(others)
            circle = f"{others[:passed]}{tag}{others[passed:]}"
    mixed = [numbers[ord(tag)] for tag in circle]
    return sum(mixed[(mixed.index(0) + offset) % len(mixed)] for offset in COORDINATES)


def part1(numbers: list[int]) -> int:
    """Add up the grove's coordinates after mixing once."""
    return grove_coordinates(numbers, rounds=1)


def part2(numbers: list[int], *, rounds: int = 10) -> int:
    """Add them up after applying the key and mixing ten times."""
    return grove_coordinates([number * DECRYPTION_KEY for number in numbers], rounds)


def random_input(random: "Random", size: int) -> str:
    """Make numbers that recur, and that go round the circle either way, up to twice."""
    count = size + 2
    while COORDINATES[0] % count == 0:  # Every coordinate would be the 0 itself.
        count += 1
    values = [value for value in range(-2 * count, 2 * count + 1) if value]
    numbers = [0, *random.choices(random.sample(values, count), k=count - 1)]
    return "\n".join(map(str, random.sample(numbers, count)))
