"""Allergen Assessment: an allergen's ingredient must be in every food that lists that allergen.

An ingredient that is left as a suspect for no allergen is safe. Elimination then settles the others.
"""

from sleigh_solutions.y2020.day21 import Food
from sleigh_solutions.y2020.day21 import parse as parse
from sleigh_solutions.y2020.matching import only_matching


def suspects_by_allergen(foods: list[Food]) -> dict[str, set[str]]:
    suspects: dict[str, set[str]] = {}
    for ingredients, allergens in foods:
        for allergen in allergens:
            if allergen in suspects:
                suspects[allergen] &= set(ingredients)
            else:
                suspects[allergen] = set(ingredients)
    return suspects


def part1(foods: list[Food]) -> int:
    """Count the appearances of ingredients that contain no allergen."""
    suspected = set.union(*suspects_by_allergen(foods).values())
    return sum(ingredient not in suspected for food in foods for ingredient in food.ingredients)


def part2(foods: list[Food]) -> str:
    """List the dangerous ingredients in the order of their allergens."""
    culprits = only_matching(suspects_by_allergen(foods))
    return ",".join(culprits[allergen] for allergen in sorted(culprits))
