"""Medicine for Rudolph: the replacements are a grammar, and making the molecule is parsing it.

Undoing replacements greedily can reach a dead end. A chart parser cannot, since it finds every stretch of the
molecule that a single atom can grow into, with the fewest steps. It works from right to left:

    A => B C        x x x x x x x x
                    |--B--|              B has just been found, in 2 steps,
                            |--C--|      C is in the chart already, with 3,
                    |------A------|      so A takes 2 + 3 + 1.

Real grammars allow a shortcut, which askalski found: the steps follow from counting the atoms. The variant
`plain` does that. The parser needs no such structure, and it also notices a molecule that cannot be made.
"""

import re
from collections import defaultdict
from heapq import heappop, heappush
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import blocks, match_lines

if TYPE_CHECKING:
    from random import Random

ELECTRON = "e"
ATOM = r"[A-Z][a-z]*|\d|e"
MOLECULE = r"(?:[A-Z][a-z]*|\d)+"
MOST_FINDINGS = 3_000_000  # A real molecule has some tens of thousands.

Stretches = dict[str, dict[int, int]]  # From one place: for each atom, the fewest steps to each end.


class Medicine(NamedTuple):
    replacements: list[tuple[str, str]]
    molecule: str


def parse(text: str) -> Medicine:
    head, tail = blocks(text, count=2)
    lines = match_lines(head, rf"({ATOM}) => ({MOLECULE})", like="Na => KZn")
    match_lines(tail, MOLECULE, like="KZnNa", first_line=len(lines) + 2)
    if "\n" in tail:
        raise ValueError(f"line {len(lines) + 3}: expected nothing after the molecule")
    atoms = set(re.findall(ATOM, text))
    for number, line in enumerate(lines, start=1):
        if any(line[1] in atom for atom in atoms - {line[1]}):
            raise ValueError(f"line {number}: {line[1]} could be mistaken for a part of another atom")
    return Medicine([(line[1], line[2]) for line in lines], tail)


def part1(medicine: Medicine) -> int:
    """Count the different molecules that one replacement can make."""
    replacements, molecule = medicine
    return len(
        {
            molecule[: found.start()] + product + molecule[found.end() :]
            for source, product in replacements
            for found in re.finditer(source, molecule)
        }
    )


def extended(ends: dict[int, int], atom: str, chart: list[Stretches]) -> dict[int, int]:
    """Return the fewest steps to each end that is reached by growing `atom` at one of `ends`."""
    further: dict[int, int] = {}
    for middle, before in ends.items():
        for end, after in chart[middle].get(atom, {}).items():
            if end not in further or before + after < further[end]:
                further[end] = before + after
    return further


def fewest_steps(medicine: Medicine) -> int | None:
    """Fill in the chart, and look up the steps that grow an electron into the whole molecule."""
    by_first_atom = defaultdict(list)
    for source, product in medicine.replacements:
        first, *rest = re.findall(ATOM, product)
        by_first_atom[first].append((source, rest))
    atoms = re.findall(ATOM, medicine.molecule)
    chart: list[Stretches] = [{} for _ in range(len(atoms) + 1)]
    findings = 0
    for start in reversed(range(len(atoms))):
        # Short and cheap stretches come first, so the first finding of each is the best.
        waiting = [(start + 1, 0, atoms[start])]
        while waiting:
            if (findings := findings + 1) > MOST_FINDINGS:
                raise ValueError("the molecule can be read in too many ways")
            end, steps, atom = heappop(waiting)
            if end in chart[start].setdefault(atom, {}):
                continue
            chart[start][atom][end] = steps
            for source, rest in by_first_atom[atom]:
                ends = {end: steps + 1}
                for following in rest:
                    ends = extended(ends, following, chart)
                for last, total in ends.items():
                    heappush(waiting, (last, total, source))
    return chart[0].get(ELECTRON, {}).get(len(atoms))


def part2(medicine: Medicine) -> int:
    """Find the fewest steps that make the molecule from an electron."""
    if (steps := fewest_steps(medicine)) is None:
        raise ValueError("the molecule cannot be made from an electron")
    return steps


def fair_input(text: str) -> bool:
    """The molecule can be made. Products are distinct, and have the shapes that the shortcut needs."""
    medicine = parse(text)
    plain = r"(?!Rn|Y|Ar)[A-Z][a-z]?"
    shape = rf"(e|{plain}) => {plain}({plain}|Rn{plain}(Y{plain})*Ar)"
    products = {product for _, product in medicine.replacements}
    return (
        all(re.fullmatch(shape, f"{source} => {product}") for source, product in medicine.replacements)
        and len(products) == len(medicine.replacements)
        and fewest_steps(medicine) is not None
    )


def random_input(random: "Random", size: int) -> str:
    """Grow a molecule from an electron, and make up each replacement when it is needed."""
    sources: dict[str, str] = {}
    molecule = [ELECTRON]
    for _ in range(min(size, 30) + 1):
        place = random.choice([place for place, atom in enumerate(molecule) if atom not in ("Rn", "Y", "Ar")])
        while True:
            a, b, c, d = random.choices(["K", "U", "V", "W", "Li", "Zn"], k=4)
            shapes = [[a, b], [a, b], [a, "Rn", b, "Ar"], [a, "Rn", b, "Y", c, "Ar"]]
            shapes += [[a, a], [a, "Rn", b, "Y", c, "Y", d, "Ar"]]
            product = random.choice(shapes) if sources else [a, b]
            if sources.setdefault("".join(product), molecule[place]) == molecule[place]:
                break
        molecule[place : place + 1] = product
    lines = sorted(f"{source} => {product}" for product, source in sources.items())
    return "\n".join([*lines, "", "".join(molecule)])
