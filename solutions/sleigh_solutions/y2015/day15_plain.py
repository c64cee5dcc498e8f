"""Science for Hungry People: four ingredients make only 176,851 recipes, so score every one."""

from collections.abc import Iterator
from math import prod

from sleigh.toolkit import match_lines

LINE = "{}: capacity {}, durability {}, flavor {}, texture {}, calories {}"


def parse(text: str) -> list[list[int]]:
    """Return the properties of each ingredient. The calories come last."""
    pattern = LINE.format(r"\w+", *[r"(-?\d+)"] * 5)
    lines = match_lines(text, pattern, like=LINE.format("Oats", 2, 0, -1, 0, 4))
    return [list(map(int, line.groups())) for line in lines]


def recipes(ingredients: int, teaspoons: int) -> Iterator[list[int]]:
    """Yield every way to share out the teaspoons."""
    if ingredients == 1:
        yield [teaspoons]
        return
    for amount in range(teaspoons + 1):
        for rest in recipes(ingredients - 1, teaspoons - amount):
            yield [amount, *rest]


def cookies(ingredients: list[list[int]], teaspoons: int) -> Iterator[tuple[int, int]]:
    """Yield the score and the calories of each recipe."""
    properties = list(zip(*ingredients, strict=True))
    for recipe in recipes(len(ingredients), teaspoons):
        *totals, calories = (
            sum(amount * value for amount, value in zip(recipe, values, strict=True)) for values in properties
        )
        yield prod(max(total, 0) for total in totals), calories


def part1(ingredients: list[list[int]], *, teaspoons: int = 100) -> int:
    """Find the best cookie's score."""
    return max(score for score, _ in cookies(ingredients, teaspoons))


def part2(ingredients: list[list[int]], *, teaspoons: int = 100, calories: int = 500) -> int:
    """Find the best score among cookies with exactly so many calories."""
    return max(score for score, energy in cookies(ingredients, teaspoons) if energy == calories)
