"""If You Give A Seed A Fertilizer: a line of a map shifts a whole interval by one offset.

One seed needs only the line whose interval holds it. A range of seeds is cut at the ends of each line's
interval, and the overlap then moves as one piece.
"""

from typing import NamedTuple

from sleigh.toolkit import blocks, ints, match_lines, one_line


class Line(NamedTuple):
    source: range
    offset: int


class Almanac(NamedTuple):
    seeds: list[int]
    maps: list[list[Line]]


def parse(text: str) -> Almanac:
    seeds, *sections = blocks(text)
    match_lines(one_line(seeds), r"seeds:( \d+)+", like="seeds: 20 3")
    maps = []
    first_line = 4
    for section in sections:
        _, _, body = section.partition("\n")
        lines = []
        for line in match_lines(body, r"\d+ \d+ \d+", like="40 10 5", first_line=first_line):
            destination, source, length = ints(line[0])
            lines.append(Line(range(source, source + length), destination - source))
        maps.append(lines)
        first_line += len(lines) + 2
    return Almanac(ints(seeds), maps)


def convert(number: int, lines: list[Line]) -> int:
    for source, offset in lines:
        if number in source:
            return number + offset
    return number


def convert_ranges(waiting: list[range], lines: list[Line]) -> list[range]:
    shifted = []
    for source, offset in lines:
        sides = []
        for numbers in waiting:
            start, stop = max(numbers.start, source.start), min(numbers.stop, source.stop)
            if start < stop:
                shifted.append(range(start + offset, stop + offset))
                sides += [range(numbers.start, start), range(stop, numbers.stop)]
            else:
                sides.append(numbers)
        waiting = [side for side in sides if side]
    return shifted + waiting


def part1(almanac: Almanac) -> int:
    """Find the lowest location of any seed."""
    numbers = almanac.seeds
    for lines in almanac.maps:
        numbers = [convert(number, lines) for number in numbers]
    return min(numbers)


def part2(almanac: Almanac) -> int:
    """Find it when the seeds are pairs of a start and a length."""
    pairs = zip(almanac.seeds[::2], almanac.seeds[1::2], strict=True)
    ranges = [range(start, start + length) for start, length in pairs]
    for lines in almanac.maps:
        ranges = convert_ranges(ranges, lines)
    return min(numbers.start for numbers in ranges)
