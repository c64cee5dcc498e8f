"""The Tyranny of the Rocket Equation: fuel is a mass like any other, so its own fuel follows by recursion."""

from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> list[int]:
    return [int(line[0]) for line in match_lines(text, r"\d{1,100}", like="70315")]


def fuel(mass: int) -> int:
    return mass // 3 - 2


def total_fuel(mass: int) -> int:
    needed = fuel(mass)
    return needed + total_fuel(needed) if needed > 0 else 0


def part1(masses: list[int]) -> int:
    """Add up the fuel for the modules."""
    return sum(map(fuel, masses))


def part2(masses: list[int]) -> int:
    """Add up the fuel for the modules and for the fuel itself."""
    return sum(map(total_fuel, masses))


def fair_input(text: str) -> bool:
    """Every module is heavy enough to need fuel."""
    return fuel(min(parse(text))) > 0


def random_input(random: "Random", size: int) -> str:
    """Make a few masses, from the lightest that needs fuel up to as heavy as real ones."""
    return "\n".join(str(random.randint(9, random.choice([40, 999, 150_000]))) for _ in range(size))
