"""Grove Positioning System: a number that moves passes only the others, so its move is modulo their count.

Values recur, so the circle holds each number's original index as its tag.
"""

from sleigh_solutions.y2022.day20 import COORDINATES, DECRYPTION_KEY
from sleigh_solutions.y2022.day20 import parse as parse


def grove_coordinates(numbers: list[int], rounds: int) -> int:
    circle = list(range(len(numbers)))
    for _ in range(rounds):
        for tag, number in enumerate(numbers):
            place = circle.index(tag)
            del circle[place]
            circle.insert((place + number) % (len(numbers) - 1), tag)
    mixed = [numbers[tag] for tag in circle]
    return sum(mixed[(mixed.index(0) + offset) % len(mixed)] for offset in COORDINATES)


def part1(numbers: list[int]) -> int:
    """Add up the grove's coordinates after mixing once."""
    return grove_coordinates(numbers, rounds=1)


def part2(numbers: list[int], *, rounds: int = 10) -> int:
    """Add them up after applying the key and mixing ten times."""
    return grove_coordinates([number * DECRYPTION_KEY for number in numbers], rounds)
