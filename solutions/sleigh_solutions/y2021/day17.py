"""Trick Shot: fix the number of steps, and the velocities that hit can be solved for, axis by axis.

Read the plain variant first: it flies every probe.

After a given number of steps, a faster launch is always further along. So the x velocities that are in
the target just then form one range, and so do the y velocities. No probe is ever flown, and the target
may lie on any side of the launcher.

A probe fired upwards comes back to y=0 and leaves it faster than it was fired, which bounds the steps. If
the target spans y=0 the bound comes from x instead, unless the probe can stall over the target: then every
lob hits, however high, and there is no answer. A target beyond MOST_STEPS steps is refused.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import isqrt
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines, merged, one_line

if TYPE_CHECKING:
    from random import Random

MOST_STEPS = 250_000  # Real inputs need a few hundred.


class Target(NamedTuple):
    left: int
    right: int
    bottom: int
    top: int


def parse(text: str) -> Target:
    pattern = r"target area: x=(-?\d+)\.\.(-?\d+), y=(-?\d+)\.\.(-?\d+)"
    [line] = match_lines(one_line(text), pattern, like="target area: x=14..19, y=-8..-3")
    target = Target(*map(int, line.groups()))
    if target.left > target.right or target.bottom > target.top:
        raise ValueError("line 1: a range must run from low to high")
    return target


def triangle(n: int) -> int:
    return n * (n + 1) // 2


def fastest_y(y: int, steps: int) -> int:
    """Return the greatest y velocity that leaves the probe at `y` or below after `steps`."""
    return (y + triangle(steps - 1)) // steps


def fastest_x(x: int, steps: int) -> int:
    """Return the greatest x velocity that leaves the probe at `x` or to its left after `steps`."""
    if x < 0:  # In the mirror, this is the least velocity that passes -x - 1.
        return -(fastest_x(-x - 1, steps) + 1)
    if x < triangle(steps):  # The probe has stalled, at a triangular number.
        return (isqrt(8 * x + 1) - 1) // 2
    return fastest_y(x, steps)  # Until it stalls, drag acts just as gravity does.


def hits(target: Target) -> Iterator[tuple[range, range]]:
    """Yield, for each step on which a probe can be in the target, the x and y velocities that do it."""
    left, right, bottom, top = target
    last_step = 2 * max(abs(bottom), abs(top))
    if bottom <= 0 <= top:
        all_stalled = isqrt(2 * max(abs(left), abs(right))) + 1
        if fastest_x(left - 1, all_stalled) < fastest_x(right, all_stalled):
            raise ValueError("endlessly many shots hit: a probe can stall over the target, which spans y=0")
        last_step = max(last_step, all_stalled)
    if last_step > MOST_STEPS:
        raise ValueError(f"the target is too far away: a shot may take more than {MOST_STEPS} steps")
    for step in range(1, last_step + 1):
        xs = range(fastest_x(left - 1, step) + 1, fastest_x(right, step) + 1)
        ys = range(fastest_y(bottom - 1, step) + 1, fastest_y(top, step) + 1)
        if xs and ys:
            yield xs, ys


def part1(target: Target) -> int:
    """Find the highest point of any shot that hits. One that never rises is highest at the launcher."""
    fastest = max(ys[-1] for _, ys in hits(target))
    return triangle(max(fastest, 0))


def part2(target: Target) -> int:
    """Count the velocities that hit, once each, though a probe may be in the target for several steps."""
    xs_by_y = defaultdict(list)
    for xs, ys in hits(target):
        for y in ys:
            xs_by_y[y].append(xs)
    return sum(xs.stop - xs.start for ranges in xs_by_y.values() for xs in merged(ranges))


def fair_input(text: str) -> bool:
    """The target is ahead and below, and a probe can stall over it in time for the highest lob to hit."""
    left, right, bottom, top = parse(text)
    return (
        0 < left < right
        and bottom < top < 0
        and any(left <= triangle(speed) <= right for speed in range(-2 * bottom))
    )


def random_input(random: "Random", size: int) -> str:
    """Make a target near the launcher."""
    reach = min(4 * size + 4, 200)
    while True:
        left, right = sorted(random.sample(range(2, 2 * reach), 2))
        bottom, top = sorted(random.sample(range(-reach, -1), 2))
        if fair_input(text := f"target area: x={left}..{right}, y={bottom}..{top}"):
            return text
