"""Medicine for Rudolph: all ways to make the molecule take equally many steps, so just count its atoms.

The idea is askalski's. Read Rn, Y and Ar as "(", "," and ")". Real replacements then have these shapes:

    A => BC        A => B(C)        A => B(C,D)        A => B(C,D,E)

Leave out the brackets, and each comma with the atom after it, and every step adds exactly one atom. The
statement does not promise these shapes, and its examples do not have them.
"""

import re

from sleigh_solutions.y2015.day19 import ATOM, Medicine
from sleigh_solutions.y2015.day19 import parse as parse


def part1(medicine: Medicine) -> int:
    """Count the different molecules that one replacement can make."""
    replacements, molecule = medicine
    made = set()
    for source, product in replacements:
        for found in re.finditer(source, molecule):
            made.add(molecule[: found.start()] + product + molecule[found.end() :])
    return len(made)


def steps_to(molecule: str) -> int:
    atoms = re.findall(ATOM, molecule)
    return len(atoms) - atoms.count("Rn") - atoms.count("Ar") - 2 * atoms.count("Y") - 1


def part2(medicine: Medicine) -> int:
    """Find the steps that make the molecule from an electron."""
    if any(steps_to(product) != 1 for _, product in medicine.replacements):
        raise ValueError("the replacements do not have the shapes that counting needs")
    return steps_to(medicine.molecule)
