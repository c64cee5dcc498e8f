"""Science for Hungry People: four ingredients make only 176,851 recipes, so numpy can score them all.

The recipes grow an ingredient at a time. Each unfinished one branches into every amount for which it has
room, and the last ingredient takes what is left. Climbing to better neighbours would be quicker, but it can
stop short of the best, and the calorie rule leaves few neighbours to climb to.
"""

from math import comb
from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import match_lines
from sleigh.toolkit.arrays import Integers

if TYPE_CHECKING:
    from random import Random

LINE = "{}: capacity {}, durability {}, flavor {}, texture {}, calories {}"
MOST_RECIPES = 10**6
LARGEST_TOTAL = 50_000  # The product of four such totals still fits in 64 bits.
REAL_INGREDIENTS = 4


def parse(text: str) -> Integers:
    """Return a row of properties for each ingredient. The calories come last."""
    pattern = LINE.format(r"\w+", *[r"(-?\d{1,4})"] * 5)
    lines = match_lines(text, pattern, like=LINE.format("Oats", 2, 0, -1, 0, 4))
    return np.array([list(map(int, line.groups())) for line in lines], dtype=np.int64)


def cookies(ingredients: Integers, teaspoons: int) -> Integers:
    """Return the total of each property, with a column for each recipe."""
    recipes = comb(teaspoons + len(ingredients) - 1, teaspoons)
    if recipes > MOST_RECIPES or teaspoons * int(abs(ingredients).max()) > LARGEST_TOTAL:
        raise ValueError("there are too many recipes, or their scores are too large")
    totals = np.zeros((ingredients.shape[1], 1), dtype=np.int64)
    room = np.array([teaspoons])
    for ingredient in ingredients[:-1]:
        recipe, amount = np.nonzero(np.arange(teaspoons + 1) <= room[:, None])
        totals = totals.take(recipe, axis=1)
        totals += np.outer(ingredient, amount)
        room = room[recipe] - amount
    totals += np.outer(ingredients[-1], room)
    return totals


def best_score(totals: Integers) -> int:
    return int(np.maximum(totals[:-1], 0).prod(axis=0).max())


def part1(ingredients: Integers, *, teaspoons: int = 100) -> int:
    """Find the best cookie's score."""
    return best_score(cookies(ingredients, teaspoons))


def part2(ingredients: Integers, *, teaspoons: int = 100, calories: int = 500) -> int:
    """Find the best score among cookies with exactly so many calories."""
    totals = cookies(ingredients, teaspoons)
    is_meal = totals[-1] == calories
    if not is_meal.any():
        raise ValueError(f"no recipe has exactly {calories} calories")
    return best_score(totals[:, is_meal])


def fair_input(text: str, *, part: int = 1, teaspoons: int = 100, calories: int = 500) -> bool:
    """There are four ingredients, each with calories. The best cookie scores, and needs them all."""
    ingredients = parse(text)
    if len({line.split(":")[0] for line in text.split("\n")}) != REAL_INGREDIENTS:
        return False

    def score(chosen: Integers) -> int:
        totals = cookies(chosen, teaspoons)
        return best_score(totals if part == 1 else totals * (totals[-1] == calories))

    without_one = max(score(np.delete(ingredients, row, axis=0)) for row in range(len(ingredients)))
    return bool(ingredients[:, -1].min() > 0) and score(ingredients) > without_one


def random_input(random: "Random", size: int) -> str:
    """Make four ingredients. Each is good for one property, and may spoil the others."""
    while True:
        lines = []
        for name, best in zip("ABCD", random.sample(range(4), 4), strict=True):
            properties = random.choices([0, 0, 0, 0, -1, -2, -3], k=4)
            properties[best] = random.randint(2, 5)
            lines.append(LINE.format(name, *properties, random.randint(1, 9)))
        text = "\n".join(lines)
        if fair_input(text, part=2) and fair_input(text):
            return text
