"""Space Stoichiometry: settle all the users of a chemical before making it, and leftovers need no tracking.

In that order the whole need for a chemical is known, and is rounded up to full batches just once. More fuel
never takes less ore, so part 2 is a binary search.
"""

from collections import Counter
from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

AMOUNT = r"[1-9]\d* [A-Z]+"


class Reaction(NamedTuple):
    product: str
    batch: int
    inputs: list[tuple[int, str]]


def parse(text: str) -> list[Reaction]:
    """Return the reactions, each before those that make its inputs."""
    reactions: dict[str, Reaction] = {}
    lines = match_lines(text, rf"({AMOUNT}(?:, {AMOUNT})*) => ({AMOUNT})", like="4 ORE, 2 TIN => 3 CAN")
    for number, line in enumerate(lines, start=1):
        batch, product = line[2].split()
        if product in reactions or product == "ORE":
            raise ValueError(f"line {number}: {product} already has a source")
        inputs = [(int(amount), name) for amount, name in map(str.split, line[1].split(", "))]
        reactions[product] = Reaction(product, int(batch), inputs)
    made_from = {product: [name for _, name in reaction.inputs] for product, reaction in reactions.items()}
    if missing := {"FUEL"}.union(*made_from.values()) - {"ORE", *reactions}:
        raise ValueError(f"no reaction makes {min(missing)}")
    try:
        order = list(TopologicalSorter(made_from).static_order())
    except CycleError as error:
        raise ValueError(f"{error.args[1][0]} is needed to make itself") from None
    return [reactions[name] for name in reversed(order) if name != "ORE"]


def ore_for(reactions: list[Reaction], fuel: int) -> int:
    needed = Counter(FUEL=fuel)
    for product, batch, inputs in reactions:
        batches = (needed[product] + batch - 1) // batch
        for amount, name in inputs:
            needed[name] += batches * amount
    return needed["ORE"]


def part1(reactions: list[Reaction]) -> int:
    """Find the ore for one unit of fuel."""
    return ore_for(reactions, 1)


def part2(reactions: list[Reaction], *, ore: int = 10**12) -> int:
    """Find the most fuel that `ore` can make."""
    possible, too_much = 0, 1
    while ore_for(reactions, too_much) <= ore:
        possible, too_much = too_much, 2 * too_much
    while too_much - possible > 1:
        middle = (possible + too_much) // 2
        if ore_for(reactions, middle) <= ore:
            possible = middle
        else:
            too_much = middle
    return possible


def fair_input(text: str) -> bool:
    """Fuel comes in single units and costs more ore than that, all else is used, and ore is never mixed."""
    reactions = parse(text)
    recipes = [[name for _, name in reaction.inputs] for reaction in reactions]
    unused = [each[:2] for each in reactions if not any(each.product in names for names in recipes)]
    return (
        unused == [("FUEL", 1)]
        and all(len(set(names)) == len(names) for names in recipes)
        and all(names == ["ORE"] for names in recipes if "ORE" in names)
        and ore_for(reactions, 10**6) > 10**6
    )


def random_input(random: "Random", size: int) -> str:
    """Make a few chemicals from ore, and each of the others from some that come before it."""
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[: size + 1]
    names = [*(letter * random.randint(1, 2) for letter in letters), "FUEL"]
    while True:
        raw = random.randint(1, min(len(letters), 4))
        lines = [
            f"{random.randint(10, random.choice([30, 200]))} ORE => {random.randint(1, 9)} {name}"
            for name in names[:raw]
        ]
        unused = names[:raw]
        for at, product in enumerate(names[raw:], start=raw):
            inputs = random.sample(names[:at], random.randint(1, min(at, 3)))
            unused = [name for name in unused if name not in inputs]
            if product == "FUEL":
                inputs += unused
            unused.append(product)
            recipe = ", ".join(f"{random.randint(1, random.choice([3, 14]))} {name}" for name in inputs)
            lines.append(f"{recipe} => {1 if product == 'FUEL' else random.randint(1, 9)} {product}")
        random.shuffle(lines)
        if fair_input(text := "\n".join(lines)):
            return text
