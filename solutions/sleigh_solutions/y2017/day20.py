"""Particle Swarm: each coordinate is a quadratic in time, so neither part needs a simulation.

After t ticks, twice a coordinate is

    a * t**2 + (2 * v + a) * t + 2 * p

In the long term it keeps the sign of its first coefficient that is not zero. So the distance from the origin
becomes a quadratic too, and distances compare as their coefficients do, in that order.

Two particles meet when the differences of their three quadratics share a whole root. That takes three
discriminants that are perfect squares, by which numpy rules out nearly every pair. The remaining meetings are
played in order of time, since a particle that is destroyed misses its later ones.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import isqrt
from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import ints, match_lines

if TYPE_CHECKING:
    from random import Random

Quadratic = tuple[int, int, int]
Particle = list[Quadratic]

VECTOR = r"< *-?\d+, *-?\d+, *-?\d+>"
LARGEST = 10**7  # Up to here a discriminant is below 2 ** 53, and so is exact as a float.
LAST_MEETING, LONG_TERM = 50, 1000  # Simulations trust that these ticks are late enough.


def parse(text: str) -> list[Particle]:
    lines = match_lines(
        text, rf"p={VECTOR}, v={VECTOR}, a={VECTOR} *", like="p=<1,2,3>, v=<0,-1,0>, a=<2,0,0>"
    )
    particles = []
    for number, line in enumerate(lines, start=1):
        values = ints(line[0])
        if max(map(abs, values)) > LARGEST:
            raise ValueError(f"line {number}: expected numbers from -{LARGEST} to {LARGEST}")
        particles.append(
            [(a, 2 * v + a, 2 * p) for p, v, a in zip(values[:3], values[3:6], values[6:], strict=True)]
        )
    return particles


def final_distance(particle: Particle) -> list[int]:
    """Return the coefficients of twice the particle's distance, once no coordinate will change sign again."""
    absolute = [max((a, b, c), (-a, -b, -c)) for a, b, c in particle]
    return [sum(coefficients) for coefficients in zip(*absolute, strict=True)]


def likely_pairs(particles: list[Particle]) -> Iterator[tuple[int, int]]:
    """Yield the pairs whose discriminants are perfect squares on all three axes."""
    axes = np.array(particles, dtype=np.float64).transpose(1, 2, 0)
    ones, others = np.triu_indices(len(particles), 1)
    for axis in axes:
        a, b, c = (coefficient[ones] - coefficient[others] for coefficient in axis)
        discriminant = b * b - 4 * a * c
        square = np.sqrt(np.abs(discriminant)).round() ** 2 == discriminant
        ones, others = ones[square], others[square]
    return zip(ones.tolist(), others.tolist(), strict=True)


def first_meeting(one: Particle, other: Particle) -> int | None:
    """Return the first tick at which a likely pair is in one place, if there is any."""
    gaps = [(a - d, b - e, c - f) for (a, b, c), (d, e, f) in zip(one, other, strict=True)]
    # Only a root of one gap that changes can be the tick. If no gap changes, the start is as good as any.
    ticks = [0]
    for a, b, c in gaps:
        if a:
            root = isqrt(b * b - 4 * a * c)
            ticks = [(-b - root) // (2 * a), (-b + root) // (2 * a)]
        elif b:
            ticks = [-c // b]
    meetings = [t for t in ticks if t >= 0 and all(a * t * t + b * t + c == 0 for a, b, c in gaps)]
    return min(meetings, default=None)


def part1(particles: list[Particle]) -> int:
    """Find the particle that stays closest to the origin in the long term."""
    distances = list(map(final_distance, particles))
    least = min(distances)
    closest, *tied = (index for index, distance in enumerate(distances) if distance == least)
    if tied:
        raise ValueError(
            f"line {tied[0] + 1}: this particle stays just as close as that of line {closest + 1}"
        )
    return closest


def part2(particles: list[Particle]) -> int:
    """Count the particles that are never destroyed."""
    meetings = defaultdict(list)
    for one, other in likely_pairs(particles):
        if (tick := first_meeting(particles[one], particles[other])) is not None:
            meetings[tick].append({one, other})
    left = set(range(len(particles)))
    for tick in sorted(meetings):
        collisions = [pair for pair in meetings[tick] if pair <= left]
        left.difference_update(*collisions)
    return len(left)


def fair_input(text: str) -> bool:
    """Particles start apart and meet only early. One stays closest, and is so by the tick LONG_TERM."""
    particles = parse(text)
    meetings = (first_meeting(particles[one], particles[other]) for one, other in likely_pairs(particles))
    if not all(tick is None or 0 < tick <= LAST_MEETING for tick in meetings):
        return False
    later = [sum(abs(a * LONG_TERM**2 + b * LONG_TERM + c) for a, b, c in each) for each in particles]
    final = list(map(final_distance, particles))
    closest = final.index(min(final))
    return final.count(final[closest]) == later.count(later[closest]) == 1 and later[closest] == min(later)


def random_input(random: "Random", size: int) -> str:
    """Make particles that each pass through one of a few places at one of a few ticks."""
    while True:
        events = [(random.randint(1, 4), random.choices(range(-3, 4), k=3)) for _ in range(size // 2 + 2)]
        lines = []
        for _ in range(min(size, 100) + random.randint(1, 2)):
            tick, place = random.choice(events)
            v, a = random.choices(range(-3, 4), k=3), random.choices([-2, -1, 0, 0, 0, 1, 2], k=3)
            p = [place[axis] - v[axis] * tick - a[axis] * tick * (tick + 1) // 2 for axis in range(3)]
            lines.append("p=<{},{},{}>, v=<{},{},{}>, a=<{},{},{}>".format(*p, *v, *a))
        if fair_input(text := "\n".join(lines)):
            return text
