"""If You Give A Seed A Fertilizer: a map shifts whole ranges of numbers, so follow ranges and not seeds.

Read the plain variant first: it follows single seeds before it follows ranges.

A range is cut wherever one of the map's rules starts or stops, and each piece then moves as one:

    numbers      [-------------------------)
    rules     [--- +7 ---)      [- -3 -)
    pieces       [- +7 --)[- 0 -)[- -3 -)[0)
"""

from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import blocks, ints, match_lines, merged, one_line, overlap

if TYPE_CHECKING:
    from random import Random

CATEGORIES = ("seed", "soil", "fertilizer", "water", "light", "temperature", "humidity", "location")


class Rule(NamedTuple):
    source: range
    shift: int


class Almanac(NamedTuple):
    seeds: list[int]
    maps: list[list[Rule]]


def read_rules(text: str, first_line: int) -> list[Rule]:
    """Return a map's rules in the order of their sources."""
    rules = []
    for line in match_lines(text, r"(\d+) (\d+) ([1-9]\d*)", like="40 10 5", first_line=first_line):
        destination, source, length = map(int, line.groups())
        rules.append(Rule(range(source, source + length), destination - source))
    rules.sort(key=lambda rule: rule.source.start)
    if any(overlap(one.source, other.source) for one, other in pairwise(rules)):
        raise ValueError(f"line {first_line - 1}: this map has two rules for the same number")
    return rules


def parse(text: str) -> Almanac:
    seeds, *sections = blocks(text)
    match_lines(one_line(seeds), r"seeds:( \d+)+", like="seeds: 20 3")
    maps = []
    category, line = "seed", 3
    for section in sections:
        title, _, rules = section.partition("\n")
        [match] = match_lines(title, rf"{category}-to-(\w+) map:", f"{category}-to-... map:", first_line=line)
        maps.append(read_rules(rules, line + 1))
        category, line = match[1], line + section.count("\n") + 2
    if category != "location":
        raise ValueError(f"expected the last map to lead to a location, but it leads to {category}")
    return Almanac(ints(seeds), maps)


def convert(numbers: range, rules: list[Rule]) -> list[range]:
    """Return the pieces that a map makes of a range. Some may be empty."""
    pieces = []
    done = numbers.start
    for source, shift in rules:
        if shared := overlap(numbers, source):
            pieces += [range(done, shared.start), range(shared.start + shift, shared.stop + shift)]
            done = shared.stop
    return [*pieces, range(done, numbers.stop)]


def lowest_location(ranges: list[range], maps: list[list[Rule]]) -> int:
    for rules in maps:
        ranges = merged(piece for numbers in ranges for piece in convert(numbers, rules))
    return ranges[0].start


def part1(almanac: Almanac) -> int:
    """Find the lowest location of any seed."""
    return lowest_location([range(seed, seed + 1) for seed in almanac.seeds], almanac.maps)


def part2(almanac: Almanac) -> int:
    """Find it when the seeds are pairs of a start and a length."""
    starts, lengths = almanac.seeds[::2], almanac.seeds[1::2]
    if len(starts) != len(lengths) or 0 in lengths:
        raise ValueError("line 1: expected pairs of a start and a length above 0")
    ranges = [range(start, start + length) for start, length in zip(starts, lengths, strict=True)]
    return lowest_location(ranges, almanac.maps)


def fair_input(text: str) -> bool:
    """The seeds pair up, all seven maps are there, and each only rearranges the numbers that it covers."""
    seeds, maps = parse(text)
    return (
        len(seeds) % 2 == 0
        and all(seeds[1::2])
        and all(f"{one}-to-{other} " in text for one, other in pairwise(CATEGORIES))
        and all(
            merged(source for source, _ in rules)
            == merged(range(source.start + shift, source.stop + shift) for source, shift in rules)
            for rules in maps
        )
    )


def random_input(random: "Random", size: int) -> str:
    """Shuffle a short stretch of numbers in each map. Sometimes it lies beyond 31 bits, as real ones do."""
    most = 9 * size
    base = 3 * 10**9 if size > 1 and random.random() < 0.2 else 0
    seeds = [f"{base + random.randint(1, most)} {random.randint(1, most)}" for _ in range(min(size, 10))]
    sections = [f"seeds: {' '.join(seeds)}"]
    for one, other in pairwise(CATEGORIES):
        cuts = sorted(random.sample(range(base, base + most + 1), random.randint(2, min(size, 30) + 2)))
        lines, destination = [f"{one}-to-{other} map:"], cuts[0]
        for start, stop in random.sample(list(pairwise(cuts)), len(cuts) - 1):
            lines.append(f"{destination} {start} {stop - start}")
            destination += stop - start
        sections.append("\n".join(lines))
    return "\n\n".join(sections)
