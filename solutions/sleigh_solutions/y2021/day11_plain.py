"""Dumbo Octopus: a flash charges the neighbours, and each one that reaches 10 flashes in its turn.

Energy only rises during a step, so an octopus is at exactly 10 once at most. That keeps it from flashing
twice, with no need to remember who has flashed.
"""

from sleigh.toolkit import AROUND, Point, grid_rows

FLASHING = 10

Cavern = dict[Point, int]  # The energy of each octopus.


def parse(text: str) -> Cavern:
    rows = grid_rows(text, allowed="0123456789")
    return {(x, y): int(level) for y, row in enumerate(rows) for x, level in enumerate(row)}


def take_step(energy: Cavern) -> int:
    """Move the cavern on by one step, and count the flashes."""
    flashed = []

    def flash(octopus: Point) -> None:
        flashed.append(octopus)
        x, y = octopus
        for dx, dy in AROUND:
            neighbour = x + dx, y + dy
            if neighbour in energy:
                energy[neighbour] += 1
                if energy[neighbour] == FLASHING:
                    flash(neighbour)

    for octopus in energy:
        energy[octopus] += 1
        if energy[octopus] == FLASHING:
            flash(octopus)
    for octopus in flashed:
        energy[octopus] = 0
    return len(flashed)


def part1(cavern: Cavern, *, steps: int = 100) -> int:
    """Count the flashes in the first `steps` steps."""
    energy = cavern.copy()
    return sum(take_step(energy) for _ in range(steps))


def part2(cavern: Cavern, *, max_steps: int = 10_000) -> int:
    """Find the first step on which all flash. Many grids never get there, though real ones do."""
    energy = cavern.copy()
    for step in range(1, max_steps + 1):
        if take_step(energy) == len(energy):
            return step
    raise ValueError(f"the octopuses do not synchronise in {max_steps} steps")
