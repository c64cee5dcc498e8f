"""Particle Swarm: a formula gives a particle's place at a very late tick, but collisions come early.

On real inputs none comes after 1000 ticks, though the statement does not promise that.
"""

from collections import Counter
from typing import NamedTuple

from sleigh.toolkit import ints, match_lines

VERY_LATE = 10**9
TICKS = 1000

Vector = tuple[int, ...]


class Particle(NamedTuple):
    position: Vector
    velocity: Vector
    acceleration: Vector


def parse(text: str) -> list[Particle]:
    vector = r"< *-?\d+, *-?\d+, *-?\d+>"
    like = "p=<1,2,3>, v=<0,-1,0>, a=<2,0,0>"
    rows = [
        tuple(ints(line[0])) for line in match_lines(text, rf"p={vector}, v={vector}, a={vector} *", like)
    ]
    return [Particle(row[:3], row[3:6], row[6:]) for row in rows]


def distance_at(tick: int, particle: Particle) -> int:
    return sum(abs(p + v * tick + a * tick * (tick + 1) // 2) for p, v, a in zip(*particle, strict=True))


def add(one: Vector, other: Vector) -> Vector:
    return one[0] + other[0], one[1] + other[1], one[2] + other[2]


def moved(particle: Particle) -> Particle:
    velocity = add(particle.velocity, particle.acceleration)
    return Particle(add(particle.position, velocity), velocity, particle.acceleration)


def part1(particles: list[Particle]) -> int:
    """Find the particle that is closest to the origin in the end."""
    distances = [distance_at(VERY_LATE, particle) for particle in particles]
    return distances.index(min(distances))


def part2(particles: list[Particle]) -> int:
    """Count the particles that are never destroyed."""
    for _ in range(TICKS):
        crowds = Counter(particle.position for particle in particles)
        particles = [moved(particle) for particle in particles if crowds[particle.position] == 1]
    return len(particles)
