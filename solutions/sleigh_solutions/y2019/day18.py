"""Many-Worlds Interpretation: all that matters is where the robots stand and which keys they hold.

So the search moves a robot straight to its next key, by routes that are worked out beforehand. A route needs
the key of each door on it, and also each key that lies on it, since otherwise that one would be the next.
Where tunnels form a loop, a longer route may need less than a short one, and then both are kept:

    #######
    #@.B.a#     a is 4 steps away for a robot that holds b, and 8 steps away for any robot.
    #.###.#
    #.....#
    #######

One robot's fewest steps follow by recursion. For four robots that would be too many states, so A* steers by
an estimate that is never too high: what each would take alone, if it held the keys of the other quarters.

A set of keys is an integer, with a bit for each letter.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from string import ascii_letters, ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import Grid, cheapest_first, distances
from sleigh_solutions.y2019.making import carve_maze

if TYPE_CHECKING:
    from random import Random

KEY_BITS = {letter: 1 << ascii_lowercase.index(letter.lower()) for letter in ascii_letters}
MOST_STATES = 2_000_000  # Real vaults have tens of thousands.
Tunnels = dict[int, list[tuple[int, int]]]  # These are the steps from each landmark to the next ones.
State = tuple[tuple[int, ...], int]  # These are the robots' places and the keys that they hold.


class Route(NamedTuple):
    steps: int
    end: int
    key: int
    needs: int


def parse(text: str) -> Grid:
    grid = Grid(text, allowed=f"#.@{ascii_letters}", border="#")
    for key in ascii_lowercase:
        if grid.cells.count(key) > 1:
            raise ValueError(f"line {grid.cells.rindex(key) // grid.stride}: key {key} is there twice")
    if grid.cells.count("@") not in (1, 4):
        raise ValueError(f"expected one entrance, or the four of part 2, found {grid.cells.count('@')}")
    return grid


def tunnels_of(cells: str, steps: tuple[int, ...]) -> Tunnels:
    """Join each entrance, key and door to those that it reaches without passing another."""

    def onward(start: int) -> list[tuple[int, int]]:
        def neighbours(place: int) -> list[int]:
            is_passable = cells[place] == "." or place == start
            return [place + step for step in steps if cells[place + step] != "#"] if is_passable else []

        return [
            (far, place) for place, far in distances(start, neighbours).items() if far and cells[place] != "."
        ]

    return {place: onward(place) for place, cell in enumerate(cells) if cell not in "#."}


def routes_from(start: int, cells: str, tunnels: Tunnels) -> list[Route]:
    """Return each route to a key, unless another is no longer and needs no more."""
    kept: dict[int, list[int]] = defaultdict(list)
    routes = []

    def moves(walk: tuple[int, int]) -> Iterator[tuple[int, tuple[int, int]]]:
        place, needs = walk
        if needs in kept[place]:
            passed = KEY_BITS.get(cells[place], 0) if place != start else 0
            for steps, onward in tunnels[place]:
                yield steps, (onward, needs | passed)

    for steps, (place, needs) in cheapest_first([(start, 0)], moves):
        if all(earlier & ~needs for earlier in kept[place]):
            kept[place].append(needs)
            if cells[place].islower():
                routes.append(Route(steps, place, KEY_BITS[cells[place]], needs))
    return routes


class Vault:
    def __init__(self, cells: str, steps: tuple[int, ...]) -> None:
        tunnels = tunnels_of(cells, steps)
        self.routes = {
            place: routes_from(place, cells, tunnels) for place in tunnels if not cells[place].isupper()
        }
        self.entrances = tuple(place for place in tunnels if cells[place] == "@")
        self.keys = sum(KEY_BITS[key] for key in ascii_lowercase if key in cells)
        self._fewest: dict[tuple[int, int], int] = {}
        self._check_keys_can_be_had()

    def _check_keys_can_be_had(self) -> None:
        routes = [route for entrance in self.entrances for route in self.routes[entrance]]
        held = 0
        while new := {key for _, _, key, needs in routes if key & ~held and not needs & ~held}:
            held += sum(new)
        if held != self.keys:
            raise ValueError("some keys can never be reached")

    def alone(self, place: int, held: int) -> int:
        """Return the fewest steps in which one robot fetches all the keys that are not yet held."""
        if held == self.keys:
            return 0
        if (fewest := self._fewest.get((place, held))) is None:
            if len(self._fewest) > MOST_STATES:
                raise ValueError("the keys can be fetched in too many orders to search")
            missing = ~held
            fewest = self._fewest[place, held] = min(
                steps + self.alone(end, held | key)
                for steps, end, key, needs in self.routes[place]
                if key & missing and not needs & missing
            )
        return fewest

    def together(self) -> int:
        """Return the fewest steps in which all the robots fetch all the keys."""
        in_reach = [{route.key for route in self.routes[entrance]} for entrance in self.entrances]
        left_to_others = [
            sum(set().union(*in_reach[:robot], *in_reach[robot + 1 :])) for robot in range(len(in_reach))
        ]

        def estimate(robot: int, place: int, held: int) -> int:
            return self.alone(place, held | left_to_others[robot])

        def moves(state: State) -> Iterator[tuple[int, State]]:
            """A move costs the steps that it wastes, compared with the estimate."""
            places, held = state
            missing = ~held
            for robot, place in enumerate(places):
                for steps, end, key, needs in self.routes[place]:
                    if key & missing and not needs & missing:
                        waste = steps + estimate(robot, end, held | key) - estimate(robot, place, held)
                        yield waste, ((*places[:robot], end, *places[robot + 1 :]), held | key)

        search = cheapest_first([(self.entrances, 0)], moves)
        waste = next(waste for waste, (_, held) in search if held == self.keys)
        return waste + sum(estimate(robot, place, 0) for robot, place in enumerate(self.entrances))


def part1(grid: Grid) -> int:
    """Find the fewest steps that collect every key."""
    entrance = grid.find("@")
    return Vault(grid.cells, grid.steps).alone(entrance, 0)


def split(grid: Grid) -> str:
    """Return the cells with four entrances in place of one."""
    cells = list(grid.cells)
    middle = grid.find("@")
    for row, patch in zip((-1, 0, 1), ("@#@", "###", "@#@"), strict=True):
        left = middle + row * grid.stride - 1
        if grid.cells[left : left + 3] != ("..." if row else ".@."):
            raise ValueError(
                f"line {middle // grid.stride + row}: expected open space all round the entrance"
            )
        cells[left : left + 3] = patch
    return "".join(cells)


def part2(grid: Grid) -> int:
    """Find the fewest steps for four robots."""
    cells = grid.cells if grid.cells.count("@") == 4 else split(grid)
    return Vault(cells, grid.steps).together()


def fair_input(text: str) -> bool:
    """The entrance is in the middle of a walled map, whose quarters meet only there and have no loops.

    Each door is unique and has its key, and every key can be fetched.
    """
    grid = parse(text)
    rows = text.split("\n")
    cells = split(grid)
    rim = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    cross = rows[grid.height // 2] + "".join(row[grid.width // 2] for row in rows)
    doors = [cell for cell in cells if cell.isupper()]
    tiles = {place for place, cell in enumerate(cells) if cell != "#"}
    joins = sum(place + step in tiles for place in tiles for step in (1, grid.stride))
    vault = Vault(cells, grid.steps)

    def neighbours(place: int) -> list[int]:
        return [place + step for step in grid.steps if place + step in tiles]

    in_quarters = sum(len(distances(entrance, neighbours)) for entrance in vault.entrances)
    are_four_trees = in_quarters == len(tiles) == joins + 4  # A tree has one tile more than it has joins.
    return (
        set(rim) == {"#"}
        and cross.replace("#", "") == ".@..@."
        and grid.width % 2 == grid.height % 2 == 1
        and are_four_trees
        and all(doors.count(door) == 1 and door.lower() in cells for door in doors)
    )


def random_input(random: "Random", size: int) -> str:
    half = 2 * min(size, 20) + 2
    side = 2 * half + 1
    centre = {(half + dx, half + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    keys = ascii_lowercase[: min(size + 5, 16)]
    halves = [range(1, half, 2), range(half + 1, side, 2)]
    while True:
        tiles = centre.union(
            *(carve_maze(random, set(product(xs, ys))) for xs, ys in product(halves, halves))
        )
        marks = [*keys, *random.sample(keys.upper(), len(keys) // 2)]
        picture = dict.fromkeys(tiles, ".") | dict(
            zip(random.sample(sorted(tiles - centre), len(marks)), marks, strict=True)
        )
        picture[half, half] = "@"
        text = "\n".join("".join(picture.get((x, y), "#") for x in range(side)) for y in range(side))
        with suppress(ValueError):  # A key may lie behind its own door.
            if fair_input(text):
                return text
