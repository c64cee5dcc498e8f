"""Digital Plumber: a group is all that a search along the pipes reaches from any one of its programs."""

from typing import TYPE_CHECKING

from sleigh.toolkit import distances, ints, match_lines

if TYPE_CHECKING:
    from random import Random

Pipes = dict[int, list[int]]


def parse(text: str) -> Pipes:
    pipes: Pipes = {}
    for number, line in enumerate(match_lines(text, r"\d+ <-> \d+(?:, \d+)*", like="7 <-> 1, 9"), start=1):
        program, *others = ints(line[0])
        if program in pipes:
            raise ValueError(f"line {number}: program {program} is listed twice")
        pipes[program] = others
    for number, (program, others) in enumerate(pipes.items(), start=1):
        for other in others:
            if program not in pipes.get(other, ()):
                raise ValueError(f"line {number}: program {other} lists no pipe back to {program}")
    return pipes


def group_of(program: int, pipes: Pipes) -> set[int]:
    return set(distances(program, pipes.__getitem__))


def part1(pipes: Pipes) -> int:
    """Count the programs in the group of program 0."""
    if 0 not in pipes:
        raise ValueError("expected a line for program 0")
    return len(group_of(0, pipes))


def part2(pipes: Pipes) -> int:
    """Count the groups."""
    ungrouped = set(pipes)
    groups = 0
    while ungrouped:
        ungrouped -= group_of(ungrouped.pop(), pipes)
        groups += 1
    return groups


def fair_input(text: str) -> bool:
    """The programs are listed in order from 0, with no gaps."""
    return all(program == index for index, program in enumerate(parse(text)))


def random_input(random: "Random", size: int) -> str:
    count = size + random.randint(1, 2)
    pipes: list[set[int]] = [set() for _ in range(count)]
    for _ in range(random.randint(1, count)):
        one, other = random.choices(range(count), k=2)
        pipes[one].add(other)
        pipes[other].add(one)
    return "\n".join(
        f"{program} <-> {', '.join(map(str, sorted(others or {program})))}"
        for program, others in enumerate(pipes)
    )
