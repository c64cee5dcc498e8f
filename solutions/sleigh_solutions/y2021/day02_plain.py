"""Dive!: follow the commands in order, with a running total for each thing that they change."""

from sleigh.toolkit import match_lines

Course = list[tuple[str, int]]


def parse(text: str) -> Course:
    return [(line[1], int(line[2])) for line in match_lines(text, r"(forward|down|up) (\d+)", like="down 7")]


def part1(course: Course) -> int:
    """Multiply the final position by the final depth."""
    horizontal = depth = 0
    for command, units in course:
        if command == "down":
            depth += units
        elif command == "up":
            depth -= units
        else:
            horizontal += units
    return horizontal * depth


def part2(course: Course) -> int:
    """Do the same when up and down change the aim."""
    horizontal = depth = aim = 0
    for command, units in course:
        if command == "down":
            aim += units
        elif command == "up":
            aim -= units
        else:
            horizontal += units
            depth += aim * units
    return horizontal * depth
