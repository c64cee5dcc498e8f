"""Donut Maze: measure the walks between portals once, and search over portals and levels rather than tiles.

The levels have no end, but a shortest path needs only so many. For each level, note the portals by which
the path last goes down to it before its deepest point, and first comes back up from it. If two levels had the
same pair, all that lies between them could be cut out. So n portals need at most n * n levels, and the search
ends even in a maze with no way out.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import SIDES, Grid, Point, cheapest_first, distances, match_lines, points_of
from sleigh_solutions.y2019.making import carve_maze

if TYPE_CHECKING:
    from random import Random

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
INWARDS, OUTWARDS = 1, -1


class Gate(NamedTuple):
    """One end of a portal, and the change of level on stepping into it."""

    label: str
    descent: int


START, END = Gate("AA", OUTWARDS), Gate("ZZ", OUTWARDS)
Walks = dict[Gate, list[tuple[int, Gate]]]


def find_gates(grid: Grid) -> dict[Gate, int]:
    cells = grid.cells
    tiles = re.sub("[A-Z]", " ", cells)
    top, left = divmod(len(tiles) - len(tiles.lstrip()), grid.stride)
    bottom, right = divmod(len(tiles.rstrip()) - 1, grid.stride)
    gates = {}
    for letter in re.finditer("[A-Z]", cells):
        near = letter.start()
        for step in grid.steps:
            place, far = near + step, near - step
            if cells[place] == "." and cells[far] in LETTERS:
                row, column = divmod(place, grid.stride)
                is_outer = row in (top, bottom) or column in (left, right)
                gate = Gate(cells[min(near, far)] + cells[max(near, far)], OUTWARDS if is_outer else INWARDS)
                if gate in gates:
                    raise ValueError(f"line {row}: {gate.label} is on the same edge twice")
                gates[gate] = place
    return gates


def parse(text: str) -> Walks:
    """Return the length of the walk from each gate to the others that it reaches."""
    rows = [line[0] for line in match_lines(text, r"[ #.A-Z]*", like="  ##.##  ")]
    width = max(1, *map(len, rows))  # An editor may have trimmed the ends of the lines.
    grid = Grid("\n".join(row.ljust(width) for row in rows), allowed=f" #.{LETTERS}", border=" ")
    gates = find_gates(grid)
    if START not in gates or END not in gates:
        raise ValueError("expected AA and ZZ on the outer edge of the maze")
    for gate, place in gates.items():
        if gate not in (START, END) and (gate.label in ("AA", "ZZ") or other_end(gate) not in gates):
            raise ValueError(f"line {place // grid.stride}: this {gate.label} leads nowhere")

    def neighbours(place: int) -> list[int]:
        return [place + step for step in grid.steps if grid.cells[place + step] == "."]

    walks = {}
    for gate, start in gates.items():
        steps = distances(start, neighbours)
        walks[gate] = [
            (steps[place], other) for other, place in gates.items() if place in steps and other != gate
        ]
    return walks


def other_end(gate: Gate) -> Gate:
    return Gate(gate.label, -gate.descent)


def fewest_steps(walks: Walks, is_recursive: bool) -> int:
    deepest = (len(walks) // 2) ** 2

    def moves(state: tuple[Gate, int]) -> Iterator[tuple[int, tuple[Gate, int]]]:
        here, level = state
        for steps, gate in walks[here]:
            onward = level + gate.descent if is_recursive else level
            if gate == END:
                yield steps, (END, level)
            elif gate != START and 0 <= onward <= deepest:
                yield steps + 1, (other_end(gate), onward)

    for steps, state in cheapest_first([(START, 0)], moves):
        if state == (END, 0):
            return steps
    raise ValueError("no path leads from AA to ZZ")


def part1(walks: Walks) -> int:
    """Find the shortest path through the portals."""
    return fewest_steps(walks, is_recursive=False)


def part2(walks: Walks) -> int:
    """Find the shortest path when inner portals lead down a level, and outer ones up."""
    return fewest_steps(walks, is_recursive=True)


def donut(width: int, height: int, thickness: int) -> set[Point]:
    """Return the tiles of a donut in a picture of this size, which has a margin for the labels."""
    margins = {(x, y): min(x, y, width - 1 - x, height - 1 - y) for x in range(width) for y in range(height)}
    return {point for point in margins if 2 <= margins[point] < 2 + thickness}


def fair_input(text: str) -> bool:
    """The picture is a whole, even donut, open only at its labels, and there is a way out of the levels.

    A label touches nothing but its own opening.
    """
    walks = parse(text)
    rows = text.split("\n")
    if len(set(map(len, rows))) > 1:
        return False
    tiles, letters = points_of(rows, "#."), points_of(rows, LETTERS)
    thickness = next(at for at in range(len(rows)) if (2 + at, 2 + at) not in tiles)
    openings = [(x, y) for x, y in points_of(rows, ".") for dx, dy in SIDES if (x + dx, y + dy) not in tiles]
    beside = [[(x + dx, y + dy) for dx, dy in SIDES] for x, y in letters]
    return (
        all(len(letters.intersection(places)) == 1 for places in beside)
        and sum(len(tiles.intersection(places)) for places in beside) == len(walks)
        and tiles == donut(len(rows[0]), len(rows), thickness)
        and len(letters) == 2 * len(openings) == 2 * len(walks) > 4
        and part2(walks) > 0
    )


def random_input(random: "Random", size: int) -> str:
    """Make a thin donut with a few portals, whose one corridor is blocked here and there.

    Labels are made of few letters, so that one may have a letter twice, or be another one backwards.
    """
    width, height = (13 + 2 * min(size, 20) + random.choice([0, 0, 2]) for _ in range(2))
    tiles = donut(width, height, thickness=3)
    rooms = {(x, y) for x, y in tiles if x % 2 and y % 2}
    # A gate opens from a room through the wall, and its label lies in the two places beyond.
    sites = defaultdict(list)
    for x, y in sorted(rooms):
        for dx, dy in SIDES:
            if tiles.isdisjoint((x + 2 * dx + aside * dy, y + 2 * dy + aside * dx) for aside in (-1, 0, 1)):
                is_outer = x + 3 * dx in (0, width - 1) or y + 3 * dy in (0, height - 1)
                sites[is_outer].append([(x + reach * dx, y + reach * dy) for reach in (1, 2, 3)])
    labels = random.sample(["BC", "CB", "BB", "AB", "BA", "CZ", "ZC"], min(size + 1, 4))
    while True:
        passages = [
            tile for tile in sorted(carve_maze(random, rooms)) if tile in rooms or random.random() < 0.8
        ]
        picture = dict.fromkeys(tiles, "#") | dict.fromkeys(passages, ".")
        chosen = random.sample(sites[True], len(labels) + 2) + random.sample(sites[False], len(labels))
        for label, (opening, *places) in zip(["AA", "ZZ", *labels, *labels], chosen, strict=True):
            picture |= {opening: ".", **dict(zip(sorted(places), label, strict=True))}
        text = "\n".join("".join(picture.get((x, y), " ") for x in range(width)) for y in range(height))
        with suppress(ValueError):  # Labels may collide, or there may be no way out.
            if fair_input(text):
                return text
