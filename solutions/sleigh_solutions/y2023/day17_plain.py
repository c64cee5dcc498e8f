"""Clumsy Crucible: Dijkstra's method, in which a move is a turn and then a whole straight run."""

from collections.abc import Iterator

from sleigh.toolkit import Grid, cheapest_first

OUTSIDE = " "
State = tuple[int, int]  # A place, and the step along the axis of the next run.


def parse(text: str) -> Grid:
    return Grid(text, allowed="123456789", border=OUTSIDE)


def least_loss(city: Grid, shortest: int, longest: int) -> int:
    def runs(state: State) -> Iterator[tuple[int, State]]:
        start, axis = state
        other_axis = city.stride if axis == 1 else 1
        for step in axis, -axis:
            loss = 0
            for length in range(1, longest + 1):
                place = start + length * step
                if city.cells[place] == OUTSIDE:
                    break
                loss += int(city.cells[place])
                if length >= shortest:
                    yield loss, (place, other_axis)

    pool, factory = city.stride + 1, city.height * city.stride + city.width
    for loss, (place, _) in cheapest_first([(pool, 1), (pool, city.stride)], runs):
        if place == factory:
            return loss
    raise ValueError("the crucible cannot stop at the factory")


def part1(city: Grid) -> int:
    """Find the least heat loss with runs of one to three blocks."""
    return least_loss(city, 1, 3)


def part2(city: Grid) -> int:
    """Find it with runs of four to ten."""
    return least_loss(city, 4, 10)
