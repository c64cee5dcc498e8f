"""Recursive Circus: the wrong program stands on every unbalanced disc, so a climb from the bottom finds it.

At each unbalanced disc the climb enters the one sub-tower that differs, and learns by how much that must
change. Where a disc holds only two sub-towers either could be wrong, so both are tried, and the change that
the disc below asked for decides between them. A tower that has no repair, or more than one, is refused.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


class Tower(NamedTuple):
    programs: list[str]  # Each comes after the one that holds it.
    weight: dict[str, int]
    above: dict[str, list[str]]


def parse(text: str) -> Tower:
    lines = match_lines(text, r"([a-z]+) \((\d+)\)(?: -> ([a-z]+(?:, [a-z]+)*))?", like="ab (7) -> cd, ef")
    weight = {line[1]: int(line[2]) for line in lines}
    above: dict[str, list[str]] = {}
    unheld = set(weight)
    for number, line in enumerate(lines, start=1):
        if line[1] in above:
            raise ValueError(f"line {number}: {line[1]} is listed twice")
        above[line[1]] = line[3].split(", ") if line[3] else []
        for name in above[line[1]]:
            if name not in unheld:
                raise ValueError(f"line {number}: {name} is {'held twice' if name in weight else 'unknown'}")
            unheld.remove(name)
    programs = list(unheld)
    for name in programs:
        programs.extend(above[name])
    if len(unheld) != 1 or len(programs) != len(weight):
        raise ValueError("expected the programs to form a single tower")
    return Tower(programs, weight, above)


def repairs(tower: Tower) -> Iterator[int]:
    """Yield each new weight for a single program that balances every disc."""
    total: dict[str, int] = {}
    balanced: dict[str, bool] = {}  # Is the program's disc balanced, and every disc above it?
    for name in reversed(tower.programs):
        totals = [total[held] for held in tower.above[name]]
        total[name] = tower.weight[name] + sum(totals)
        balanced[name] = len(set(totals)) <= 1 and all(balanced[held] for held in tower.above[name])

    # Each suspect comes with the change that its sub-tower needs, or None if no disc below cares.
    suspects: list[tuple[str, int | None]] = [(tower.programs[0], None)]
    for name, change in suspects:
        if balanced[name] and change and tower.weight[name] + change >= 0:
            yield tower.weight[name] + change
        for odd in tower.above[name]:
            others = [held for held in tower.above[name] if held != odd]
            needed = {total[held] - total[odd] for held in others}
            if not others:
                suspects.append((odd, change))
            elif len(needed) == 1 and change in (None, *needed) and all(balanced[held] for held in others):
                suspects.append((odd, needed.pop()))


def part1(tower: Tower) -> str:
    """Name the bottom program."""
    return tower.programs[0]


def part2(tower: Tower) -> int:
    """Find what the one wrong program should weigh."""
    weights = list(repairs(tower))
    if len(weights) != 1:
        raise ValueError(f"expected one way to balance the tower with one new weight, found {len(weights)}")
    return weights[0]


def fair_input(text: str) -> bool:
    """One program is too heavy, and it holds a disc. Its sub-tower is always the odd one of three or more."""
    tower = parse(text)
    total: dict[str, int] = {}
    for name in reversed(tower.programs):
        total[name] = tower.weight[name] + sum(total[held] for held in tower.above[name])
    wrong = tower.programs[0]
    while len(set(totals := sorted(total[held] for held in tower.above[wrong]))) > 1:
        if totals[0] != totals[-2] or len(totals) < 3:
            return False
        wrong = max(tower.above[wrong], key=total.__getitem__)
    has_lone_program = any(len(held) == 1 for held in tower.above.values())
    return bool(totals) and not has_lone_program and len(list(repairs(tower))) == 1


def random_input(random: "Random", size: int) -> str:
    """Make a balanced tower, and then add weight to a program that no disc of only two carries."""
    above: list[list[int]] = [[]]
    suspects = [0]
    for disc in range(size + 1):
        holder = random.choice([program for program, held in enumerate(above) if not held])
        count = random.choice([2, 2, 3, 4] if disc else [3, 3, 4])
        above[holder] = list(range(len(above), len(above) + count))
        above += [[] for _ in range(count)]
        if holder in suspects and count > 2:
            suspects += above[holder]
    weights = [random.randint(1, 12) for _ in above]
    totals = list(weights)
    for program in reversed(range(len(above))):
        heaviest = max((totals[held] for held in above[program]), default=0)
        for held in above[program]:
            weights[held] += heaviest - totals[held]
            totals[program] += heaviest
    weights[random.choice([program for program in suspects[1:] if above[program]])] += random.randint(1, 9)

    names = ["".join(chr(ord("a") + int(digit)) for digit in str(program)) for program in range(len(above))]
    random.shuffle(names)
    lines = [
        f"{name} ({weight}) -> {', '.join(names[each] for each in held)}".removesuffix(" -> ")
        for name, weight, held in zip(names, weights, above, strict=True)
    ]
    return "\n".join(random.sample(lines, len(lines)))
