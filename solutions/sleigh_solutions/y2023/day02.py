"""Cube Conundrum: the cubes go back into the bag, so only the largest count of each colour matters."""

import re
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

BAG = {"red": 12, "green": 13, "blue": 14}
CUBES = r"(\d+) (red|green|blue)"


class Game(NamedTuple):
    number: int
    needed: dict[str, int]


def parse(text: str) -> list[Game]:
    games = []
    for line in match_lines(text, rf"Game (\d+): {CUBES}(?:[,;] {CUBES})*", like="Game 1: 2 red; 5 blue"):
        needed = dict.fromkeys(BAG, 0)
        for handful in line[0].split(";"):
            shown = dict.fromkeys(BAG, 0)
            for count, colour in re.findall(CUBES, handful):
                shown[colour] += int(count)
                needed[colour] = max(needed[colour], shown[colour])
        games.append(Game(int(line[1]), needed))
    return games


def part1(games: list[Game]) -> int:
    """Add up the numbers of the games that the bag makes possible."""
    return sum(number for number, needed in games if all(needed[colour] <= BAG[colour] for colour in BAG))


def part2(games: list[Game]) -> int:
    """Add up the power of each game's smallest bag."""
    return sum(prod(game.needed.values()) for game in games)


def fair_input(text: str) -> bool:
    """The games count up from 1. Each shows every colour, but none twice in one handful."""
    handfuls = re.split("[;\n]", text)
    return all(handful.count(colour) <= 1 for handful in handfuls for colour in BAG) and all(
        number == place and all(needed.values()) for place, (number, needed) in enumerate(parse(text), 1)
    )


def random_input(random: "Random", size: int) -> str:
    """Draw counts that are often at the limits of the bag. One handful of each game shows every colour."""

    def cubes(colour: str) -> str:
        count = random.choice(
            [random.randint(1, 9), random.randint(1, 20), BAG[colour] + random.randint(0, 1)]
        )
        return f"{count} {colour}"

    lines = []
    for number in range(1, size + 1):
        colours = [3, *random.choices([1, 2, 3], k=random.randint(1, min(size, 5)))]
        random.shuffle(colours)
        handfuls = [", ".join(map(cubes, random.sample(list(BAG), count))) for count in colours]
        lines.append(f"Game {number}: {'; '.join(handfuls)}")
    return "\n".join(lines)
