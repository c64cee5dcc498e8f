from operator import add, sub
from random import Random

from sleigh_solutions.y2022.day19 import Blueprint, most_geodes


def most_without_pruning(blueprint, minutes):
    costs = {
        (0, 0, 0, 0): (0, 0, 0, 0),
        (1, 0, 0, 0): (blueprint.ore_for_ore, 0, 0, 0),
        (0, 1, 0, 0): (blueprint.ore_for_clay, 0, 0, 0),
        (0, 0, 1, 0): (blueprint.ore_for_obsidian, blueprint.clay_for_obsidian, 0, 0),
        (0, 0, 0, 1): (blueprint.ore_for_geode, 0, blueprint.obsidian_for_geode, 0),
    }
    states = {((0, 0, 0, 0), (1, 0, 0, 0))}
    for _ in range(minutes - 1):
        states = {
            (tuple(map(add, rest, robots)), tuple(map(add, robots, robot)))
            for stock, robots in states
            for robot, cost in costs.items()
            if min(rest := tuple(map(sub, stock, cost))) >= 0
        }
    return max(stock[-1] + robots[-1] for stock, robots in states)


def test_pruning_loses_no_geode():
    random = Random(0)
    for _ in range(5):
        blueprint = Blueprint(1, *random.choices([1, 2], k=6))
        assert most_geodes(blueprint, 10) == most_without_pruning(blueprint, 10), blueprint
