"""Particle Swarm: move the particles for long enough. On real inputs nothing changes after 1000 ticks.

The statement does not promise that. The main day solves the equations of motion, and so needs no such limit.
"""

from collections import Counter
from typing import NamedTuple

from sleigh.toolkit import ints
from sleigh_solutions.y2017 import day20

TICKS = 1000

Vector = tuple[int, ...]


class Particle(NamedTuple):
    position: Vector
    velocity: Vector
    acceleration: Vector


def parse(text: str) -> list[Particle]:
    day20.parse(text)  # This refuses any line that is not a particle.
    rows = [tuple(ints(line)) for line in text.split("\n")]
    return [Particle(row[:3], row[3:6], row[6:]) for row in rows]


def add(one: Vector, other: Vector) -> Vector:
    return one[0] + other[0], one[1] + other[1], one[2] + other[2]


def moved(particle: Particle) -> Particle:
    velocity = add(particle.velocity, particle.acceleration)
    return Particle(add(particle.position, velocity), velocity, particle.acceleration)


def part1(particles: list[Particle]) -> int:
    """Find the particle that is closest to the origin in the end."""
    for _ in range(TICKS):
        particles = list(map(moved, particles))
    distances = [sum(map(abs, particle.position)) for particle in particles]
    return distances.index(min(distances))


def part2(particles: list[Particle]) -> int:
    """Count the particles that are never destroyed."""
    for _ in range(TICKS):
        crowds = Counter(particle.position for particle in particles)
        particles = [moved(particle) for particle in particles if crowds[particle.position] == 1]
    return len(particles)
