"""Allergen Assessment: an allergen's ingredient must be in every food that lists that allergen.

Read the plain variant first: it finds the safe ingredients without any elimination.

Intersecting those foods leaves a few suspects for each allergen, and elimination picks one of them. A food
that does not list an allergen says nothing about it.
"""

from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines
from sleigh_solutions.y2020.matching import only_matching

if TYPE_CHECKING:
    from random import Random

FOOD = r"([a-z]+(?: [a-z]+)*) \(contains ([a-z]+(?:, [a-z]+)*)\)"


class Food(NamedTuple):
    ingredients: list[str]
    allergens: list[str]


def parse(text: str) -> list[Food]:
    lines = match_lines(text, FOOD, like="zrk plm (contains eggs, nuts)")
    return [Food(line[1].split(), line[2].split(", ")) for line in lines]


def culprits(foods: list[Food]) -> dict[str, str]:
    """Return the ingredient that contains each allergen."""
    suspects: dict[str, set[str]] = {}
    for ingredients, allergens in foods:
        for allergen in allergens:
            suspects.setdefault(allergen, set(ingredients)).intersection_update(ingredients)
    return only_matching(suspects)


def part1(foods: list[Food]) -> int:
    """Count the appearances of ingredients that contain no allergen."""
    dangerous = set(culprits(foods).values())
    return sum(ingredient not in dangerous for food in foods for ingredient in food.ingredients)


def part2(foods: list[Food]) -> str:
    """List the dangerous ingredients in the order of their allergens."""
    return ",".join(ingredient for _, ingredient in sorted(culprits(foods).items()))


def fair_input(text: str) -> bool:
    """No food has a name twice, and no name is both an ingredient and an allergen."""
    foods = parse(text)
    allergens = {allergen for food in foods for allergen in food.allergens}
    return all(len(set(names)) == len(names) for food in foods for names in food) and all(
        allergens.isdisjoint(food.ingredients) for food in foods
    )


def random_input(random: "Random", size: int) -> str:
    """Give each allergen two foods, which share its ingredient and perhaps those of earlier allergens."""
    allergens = random.sample(["fish", "nuts", "peanuts", "shellfish", "soy"], min(size + 1, 5))
    # As in real lists, one name may be part of another.
    names = random.sample([start + end for start in "bkrz" for end in ("", "b", "k")], 2 * len(allergens) + 1)
    lines = []
    for index, allergen in enumerate(allergens):
        spare = random.sample(names[index + 1 :], 2)
        for extra in spare:
            earlier = random.sample(range(index), random.randint(0, index))
            ingredients = [names[index], extra, *(names[each] for each in earlier)]
            listed = [allergen, *(allergens[each] for each in earlier if random.random() < 0.5)]
            random.shuffle(ingredients)
            random.shuffle(listed)
            lines.append(f"{' '.join(ingredients)} (contains {', '.join(listed)})")
    return "\n".join(random.sample(lines, len(lines)))
