"""Oxygen System: a copy of the droid goes through each opening, so none of them ever has to walk back.

Once the area is mapped, both answers are distances from the oxygen system.
"""

from collections import deque
from typing import TYPE_CHECKING

from sleigh.toolkit import DOWN, LEFT, RIGHT, SIDES, UP, Point, distances
from sleigh_solutions.y2019.intcode import Machine, read_program
from sleigh_solutions.y2019.making import carve_maze

if TYPE_CHECKING:
    from random import Random

COMMANDS = {1: UP, 2: DOWN, 3: LEFT, 4: RIGHT}
WALL, OPEN, OXYGEN = range(3)
START = (0, 0)
LARGEST_AREA = 100_000  # A real one is 41 by 41.


def move(droid: Machine, command: int) -> int:
    reply = droid.run(command)
    if reply not in ([WALL], [OPEN], [OXYGEN]):
        raise ValueError(f"expected one status code from the droid, found {reply[:20]}")
    return reply[0]


def parse(text: str) -> dict[Point, int]:
    """Return the status of each place that the droid can reach or bump into."""
    area = {START: OPEN}
    droids = deque([(START, Machine(read_program(text)))])
    while droids:
        (x, y), droid = droids.popleft()
        for command, (dx, dy) in COMMANDS.items():
            if (place := (x + dx, y + dy)) not in area:
                scout = droid.copy()
                area[place] = move(scout, command)
                if area[place] != WALL:
                    droids.append((place, scout))
        if len(area) > LARGEST_AREA:
            raise ValueError("the area seems to have no end")
    return area


def steps_from_oxygen(area: dict[Point, int]) -> dict[Point, int]:
    def neighbours(place: Point) -> list[Point]:
        x, y = place
        return [(x + dx, y + dy) for dx, dy in SIDES if area[x + dx, y + dy] != WALL]

    systems = [place for place in area if area[place] == OXYGEN]
    if len(systems) != 1:
        raise ValueError(f"expected one oxygen system, found {len(systems)}")
    return distances(systems[0], neighbours)


def part1(area: dict[Point, int]) -> int:
    """Count the moves to the oxygen system."""
    return steps_from_oxygen(area)[START]


def part2(area: dict[Point, int]) -> int:
    """Count the minutes until oxygen fills the area."""
    return max(steps_from_oxygen(area).values())


def fair_input(text: str) -> bool:
    """The area has no loops, and a single droid that tries every move everywhere finds the same map."""
    area = parse(text)
    droid = Machine(read_program(text))
    trail, visited = [START], {START}
    untried = {place: list(COMMANDS) for place in steps_from_oxygen(area)}
    while trail:
        x, y = trail[-1]
        if not untried[x, y]:
            return len(visited) == len(untried)
        ahead = {command: (x + dx, y + dy) for command, (dx, dy) in COMMANDS.items()}
        # The way back is left until last.
        command = min(untried[x, y], key=lambda command: ahead[command] in trail[-2:])
        untried[x, y].remove(command)
        place = ahead[command]
        if move(droid, command) != area[place]:
            return False
        if place in trail[-2:]:
            trail.pop()
        elif place in visited:
            return False
        elif area[place] != WALL:
            trail.append(place)
            visited.add(place)
    return False


def random_input(random: "Random", size: int) -> str:
    """Make a program that looks each move up in a map, which follows it in memory."""
    side = 3 + 2 * min(size, 9)
    rooms = {(x, y) for x in range(1, side, 2) for y in range(1, side, 2)}
    tiles = dict.fromkeys(carve_maze(random, rooms), OPEN)
    (start_x, start_y), oxygen = random.sample(sorted(rooms), 2)
    tiles[oxygen] = OXYGEN
    area = [tiles.get((x, y), WALL) for y in range(side) for x in range(side)]
    # The relative base is the droid's place. A move into a wall is made too, and then taken back.
    program = [109, 33 + start_y * side + start_x, 3, 0, 1001, 0, 28, 9, 1001, 0, 0, 0, 9, 0, 204, 0]
    program += [1205, 0, 2, 1002, 0, -1, 0, 9, 0, 1105, 1, 2, 99, -side, side, -1, 1]
    return ",".join(map(str, program + area))
