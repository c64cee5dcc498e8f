"""Immune System Simulator 20XX: who attacks whom depends only on how the groups rank by effective power.

A long combat keeps returning to the same few rankings, so the targets are chosen once for each of them.

A fight in which nobody dies would repeat for ever, and that stalemate is no win. A larger boost can also
turn a win into a stalemate or a loss, by changing who is attacked. So the boosts are tried in order.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import blocks, match_lines

if TYPE_CHECKING:
    from random import Random

ARMIES = "Immune System:", "Infection:"
TRAIT = r"(?:weak|immune) to \w+(?:, \w+)*"
GROUP = "{} units each with {} hit points {}with an attack that does {} {} damage at initiative {}"
MOST_FIGHTS = 3_000_000  # Real armies need about 100,000 over all the boosts.

Attack = tuple[int, int, int, int]  # Attacker, target, the damage by one unit, and the target's hit points.


class Group(NamedTuple):
    initiative: int
    is_infection: bool
    units: int
    hit_points: int
    damage: int
    attack: str
    factors: dict[str, int]  # 2 for a weakness, and 0 for an immunity.


def parse(text: str) -> list[Group]:
    """Return the groups of both armies, highest initiative first."""
    positive = r"([1-9]\d*)"
    pattern = GROUP.format(
        positive, positive, rf"(\({TRAIT}(?:; {TRAIT})?\) )?", r"(\d+)", r"(\w+)", r"(\d+)"
    )
    like = GROUP.format(30, 200, "(weak to cold) ", 7, "fire", 2)
    groups: dict[int, Group] = {}
    number = 1
    unwrapped = text.replace("\n ", " ")  # The puzzle's example breaks its long lines.
    for army, block in zip(ARMIES, blocks(unwrapped, count=2), strict=True):
        title, _, body = block.partition("\n")
        match_lines(title, army, like=army, first_line=number)
        for line in match_lines(body, pattern, like, first_line=number + 1):
            number += 1
            units, hit_points, damage, initiative = map(int, line.group(1, 2, 4, 6))
            if initiative in groups:
                raise ValueError(f"line {number}: another group has initiative {initiative}")
            traits = re.findall(r"(weak|immune) to ([\w, ]+)", line[3] or "")
            factors = {
                each: 2 if kind == "weak" else 0 for kind, names in traits for each in names.split(", ")
            }
            is_infection = army == ARMIES[1]
            groups[initiative] = Group(initiative, is_infection, units, hit_points, damage, line[5], factors)
        number += 2
    return sorted(groups.values(), reverse=True)


def choose_targets(groups: list[Group], damages: list[int], ranking: tuple[int, ...]) -> list[Attack]:
    """Return the attacks in order of initiative. The ranking has the living groups, most powerful first."""
    unchosen = {
        side: [each for each in ranking if groups[each].is_infection == side] for side in (False, True)
    }
    attacks = []
    for attacker in ranking:
        enemies, kind = unchosen[not groups[attacker].is_infection], groups[attacker].attack
        factors = [groups[enemy].factors.get(kind, 1) for enemy in enemies]
        if any(factors) and damages[attacker]:
            factor = max(factors)
            target = enemies.pop(factors.index(factor))
            attacks.append((attacker, target, factor * damages[attacker], groups[target].hit_points))
    return sorted(attacks)


def combat(groups: list[Group], boost: int, fights: Iterator[int]) -> tuple[int, int]:
    """Fight until nobody dies. Return the units that the immune system and the infection have left."""
    units = [group.units for group in groups]
    damages = [group.damage if group.is_infection else group.damage + boost for group in groups]
    powers = [count * damage for count, damage in zip(units, damages, strict=True)]
    alive = list(range(len(groups)))
    attacks_for = cache(partial(choose_targets, groups, damages))
    for _ in fights:
        ranking = sorted(alive, key=powers.__getitem__, reverse=True)  # Ties keep the order of initiative.
        has_killed = False
        for attacker, target, damage, hit_points in attacks_for(tuple(ranking)):
            if killed := (units[attacker] * damage) // hit_points:
                has_killed = True
                units[target] -= killed
                if units[target] <= 0:
                    units[target] = 0
                    alive.remove(target)
                powers[target] = units[target] * damages[target]
        if not has_killed:
            infection = sum(count for count, group in zip(units, groups, strict=True) if group.is_infection)
            return sum(units) - infection, infection
    raise ValueError(f"there is still no answer after {MOST_FIGHTS} fights")


def part1(groups: list[Group]) -> int:
    """Count the units that the winning army has left."""
    immune, infection = combat(groups, 0, iter(range(MOST_FIGHTS)))
    if immune and infection:
        raise ValueError("neither army wins, since the combat ends in a stalemate")
    return immune or infection


def part2(groups: list[Group], *, most_boost: int = 20_000) -> int:
    """Count the units that the immune system has left after the smallest boost with which it wins."""
    fights = iter(range(MOST_FIGHTS))  # All the combats draw on this.
    for boost in range(most_boost + 1):
        immune, infection = combat(groups, boost, fights)
        if not infection:
            return immune
    raise ValueError(f"no boost up to {most_boost} lets the immune system win")


def fair_input(text: str) -> bool:
    """The infection wins, until the immune system gets a modest boost. Initiatives have no gaps."""
    groups = parse(text)
    if [group.initiative for group in groups] != list(range(len(groups), 0, -1)) or "\n " in text:
        return False
    with suppress(ValueError):
        immune, _ = combat(groups, 0, iter(range(MOST_FIGHTS)))
        return not immune and all(group.damage for group in groups) and part2(groups, most_boost=500) > 0
    return False


def random_input(random: "Random", size: int) -> str:
    """Make two armies with as many groups each. The infection has more hit points."""
    count = min(size, 10)
    kinds = random.sample(["bludgeoning", "cold", "fire", "radiation", "slashing"], random.randint(3, 5))
    while True:
        initiatives = random.sample(range(1, 2 * count + 1), 2 * count)
        armies = []
        for army, most_hit_points in zip(ARMIES, (40, 150), strict=True):
            lines = [army]
            for _ in range(count):
                listed = random.sample(kinds, random.randint(2, len(kinds)))
                cut = min(random.randint(1, 2), len(listed) - 1)
                weak, immune = ", ".join(listed[:cut]), ", ".join(listed[cut:])
                note = "; ".join(
                    random.sample([f"weak to {weak}", f"immune to {immune}"], random.randint(0, 2))
                )
                body = random.randint(1, 30), random.randint(5, most_hit_points), note and f"({note}) "
                lines.append(
                    GROUP.format(*body, random.randint(1, 12), random.choice(kinds), initiatives.pop())
                )
            armies.append("\n".join(lines))
        if fair_input(text := "\n\n".join(armies)):
            return text
