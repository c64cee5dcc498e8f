"""Not Enough Minerals: choose which robot to build next, skip to when it is built, and prune by a bound.

A geode robot is credited at once with all that it will crack. Three rules cut the search, and none can lose
the best plan:

- A chosen robot is built as soon as it is affordable, since having it sooner only adds to the stocks.
- The factory builds one robot a minute, so it cannot use more of a mineral each minute than its dearest
  robot costs. No more robots of that kind are built.
- A plan is dropped if it could not beat the best so far even under the easier rules of `most_imaginable`.
"""

from math import prod
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

BLUEPRINT = (
    "Blueprint {}: Each ore robot costs {} ore. Each clay robot costs {} ore. "
    "Each obsidian robot costs {} ore and {} clay. Each geode robot costs {} ore and {} obsidian."
)
INTACT = 3


class Blueprint(NamedTuple):
    number: int
    ore_for_ore: int
    ore_for_clay: int
    ore_for_obsidian: int
    clay_for_obsidian: int
    ore_for_geode: int
    obsidian_for_geode: int


class Minerals(NamedTuple):
    """An amount of each mineral, or a number of robots of each kind."""

    ore: int = 0
    clay: int = 0
    obsidian: int = 0


def parse(text: str) -> list[Blueprint]:
    if "\n  " in text:  # The puzzle's example wraps each blueprint over several lines.
        text = text.replace("\n  ", " ").replace("\n\n", "\n")
    pattern = BLUEPRINT.replace(".", r"\.").replace("{}", r"([1-9]\d*)")
    lines = match_lines(text, pattern, like=BLUEPRINT.format(1, 3, 4, 2, 11, 4, 9))
    return [Blueprint(*map(int, line.groups())) for line in lines]


def most_imaginable(blueprint: Blueprint, left: int, stock: Minerals, robots: Minerals) -> int:
    """Return the geodes that new robots would crack if ore were free and each kind had its own factory.

    Nothing would then compete for a mineral, so it would be best to build every robot as soon as possible.
    """
    _, clay, obsidian = stock
    _, clay_robots, obsidian_robots = robots
    clay_cost, obsidian_cost = blueprint.clay_for_obsidian, blueprint.obsidian_for_geode
    geodes = 0
    for then_left in range(left - 1, 0, -1):
        if obsidian >= obsidian_cost:
            obsidian -= obsidian_cost
            geodes += then_left
        obsidian += obsidian_robots
        if clay >= clay_cost:
            clay -= clay_cost
            obsidian_robots += 1
        clay += clay_robots
        clay_robots += 1
    return geodes


def most_geodes(blueprint: Blueprint, minutes: int) -> int:
    # Each choice is a cost and the robot that it adds. A geode robot adds none that collects a mineral.
    geode_robot = Minerals()
    choices = [
        (Minerals(blueprint.ore_for_geode, obsidian=blueprint.obsidian_for_geode), geode_robot),
        (Minerals(blueprint.ore_for_obsidian, clay=blueprint.clay_for_obsidian), Minerals(obsidian=1)),
        (Minerals(blueprint.ore_for_clay), Minerals(clay=1)),
        (Minerals(blueprint.ore_for_ore), Minerals(ore=1)),
    ]
    enough = Minerals(*map(max, *(cost for cost, _ in choices)))
    best = 0

    def search(left: int, stock: Minerals, robots: Minerals, geodes: int) -> None:
        nonlocal best
        best = max(best, geodes)
        hope = geodes + most_imaginable(blueprint, left, stock, robots)
        for cost, robot in choices:
            if hope <= best:
                return
            more = Minerals(
                robots.ore + robot.ore, robots.clay + robot.clay, robots.obsidian + robot.obsidian
            )
            if more.ore > enough.ore or more.clay > enough.clay or more.obsidian > enough.obsidian:
                continue
            ore, clay, obsidian = stock.ore - cost.ore, stock.clay - cost.clay, stock.obsidian - cost.obsidian
            for then_left in range(left - 1, 0, -1):
                is_affordable = ore >= 0 and clay >= 0 and obsidian >= 0
                ore, clay, obsidian = ore + robots.ore, clay + robots.clay, obsidian + robots.obsidian
                if is_affordable:
                    cracked = then_left if robot is geode_robot else 0
                    search(then_left, Minerals(ore, clay, obsidian), more, geodes + cracked)
                    break

    search(minutes, stock=Minerals(), robots=Minerals(ore=1), geodes=0)
    return best


def part1(blueprints: list[Blueprint], *, minutes: int = 24) -> int:
    """Add up the quality levels."""
    return sum(blueprint.number * most_geodes(blueprint, minutes) for blueprint in blueprints)


def part2(blueprints: list[Blueprint], *, minutes: int = 32) -> int:
    """Multiply the geodes of the first three blueprints, given more time."""
    return prod(most_geodes(blueprint, minutes) for blueprint in blueprints[:INTACT])


def fair_input(text: str, *, part: int = 1) -> bool:
    """The blueprints count from 1, and part 2 has three. Robots cost 2 to 4 ore, and more of the rest."""
    blueprints = parse(text)
    return (part == 1 or len(blueprints) >= INTACT) and all(
        each.number == number
        and {each.ore_for_ore, each.ore_for_clay, each.ore_for_obsidian, each.ore_for_geode} <= {2, 3, 4}
        and min(each.clay_for_obsidian, each.obsidian_for_geode) > 4
        for number, each in enumerate(blueprints, start=1)
    )


def random_input(random: "Random", size: int, *, part: int = 1) -> str:
    ore, other = (2, 4), (5, 20)
    count = min(size, 30) if part == 1 else min(size + INTACT - 1, 30)
    return "\n".join(
        BLUEPRINT.format(number, *(random.randint(*cost) for cost in (ore, ore, ore, other, ore, other)))
        for number in range(1, count + 1)
    )
