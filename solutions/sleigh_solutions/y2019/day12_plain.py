"""The N-Body Problem, axis by axis: they never affect one another, so all repeat at the lcm of their periods.

A step can be undone, so the first state to come again is the starting one.
"""

from math import lcm

from sleigh.toolkit import match_lines

Axis = list[int]  # It holds one number for each moon.
MOST_STEPS = 2_000_000  # Real axes repeat within about 300,000.


def parse(text: str) -> list[Axis]:
    moons = match_lines(text, r"<x=(-?\d+), y=(-?\d+), z=(-?\d+)>", like="<x=7, y=-3, z=12>")
    return [[int(moon[axis]) for moon in moons] for axis in (1, 2, 3)]


def step(positions: Axis, velocities: Axis) -> None:
    for moon, position in enumerate(positions):
        for other in positions:
            if other > position:
                velocities[moon] += 1
            elif other < position:
                velocities[moon] -= 1
    for moon, velocity in enumerate(velocities):
        positions[moon] += velocity


def part1(axes: list[Axis], *, steps: int = 1000) -> int:
    """Find the total energy after `steps` steps."""
    moons = len(axes[0])
    potential, kinetic = [0] * moons, [0] * moons
    for start in axes:
        positions, velocities = start.copy(), [0] * moons
        for _ in range(steps):
            step(positions, velocities)
        for moon in range(moons):
            potential[moon] += abs(positions[moon])
            kinetic[moon] += abs(velocities[moon])
    return sum(potential[moon] * kinetic[moon] for moon in range(moons))


def period(start: Axis) -> int:
    positions, velocities = start.copy(), [0] * len(start)
    for steps in range(1, MOST_STEPS + 1):
        step(positions, velocities)
        if positions == start and not any(velocities):
            return steps
    raise ValueError(f"moons that start at {start} on one axis are not back after {MOST_STEPS} steps")


def part2(axes: list[Axis]) -> int:
    """Count the steps until a state comes again."""
    return lcm(*map(period, axes))
