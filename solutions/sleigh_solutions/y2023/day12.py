"""Hot Springs: place the groups from left to right, and count the ways by how far each has slid.

Read the plain variant first: it tries each spring both ways, and remembers the counts.

Packed to the left with single gaps, the groups leave some slack at the end of the row. An arrangement slides
each group right by some of that slack, and by no less than the group before it:

    springs  ?.???????   groups 2,1
    packed   ##.#.....   slack 5
    slid     ..##..#..   by 2 and by 3

So the only state is one count for each slide, and that is far fewer than one for each spring.
"""

from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import ints, match_lines

if TYPE_CHECKING:
    from random import Random


class Row(NamedTuple):
    springs: str
    groups: list[int]


def parse(text: str) -> list[Row]:
    lines = match_lines(text, r"([.#?]+) ([1-9]\d*(?:,[1-9]\d*)*)", like="?#.??? 2,1")
    return [Row(line[1], ints(line[2])) for line in lines]


def arrangements(springs: str, groups: list[int]) -> int:
    springs += "."  # Now the last group has a gap after it too.
    slack = len(springs) - sum(groups) - len(groups)
    if slack < 0:
        return 0
    room = [0]  # This counts the springs in a row, just before each place, that could be damaged.
    for spring in springs:
        room.append(0 if spring == "." else room[-1] + 1)

    # Before the first group, a slide passes over springs that must all be able to work.
    ways = [int("#" not in springs[:slide]) for slide in range(slack + 1)]
    packed_gap = -1
    for size in groups:
        packed_gap += size + 1
        count = 0
        for slide, gap in enumerate(range(packed_gap, packed_gap + slack + 1)):
            # The spring at `gap` must work. The group ends either just before it, or further left.
            if springs[gap] == "#":
                count = 0
            elif room[gap] >= size:
                count += ways[slide]
            ways[slide] = count
    return ways[slack]


def part1(rows: list[Row]) -> int:
    """Add up the arrangements of each row."""
    return sum(arrangements(springs, groups) for springs, groups in rows)


def part2(rows: list[Row], *, copies: int = 5) -> int:
    """Add them up after unfolding each row."""
    return sum(arrangements("?".join([springs] * copies), groups * copies) for springs, groups in rows)


def fair_input(text: str) -> bool:
    """Every row has an unknown spring, several groups and an arrangement."""
    return all("?" in row.springs and len(row.groups) > 1 and arrangements(*row) for row in parse(text))


def random_input(random: "Random", size: int) -> str:
    """Lay out groups of damaged springs, and then hide some of the springs."""
    lines: list[str] = []
    while len(lines) <= size // 3:
        damage, doubt = random.uniform(0.3, 0.9), random.uniform(0.2, 0.9)
        length = random.randint(3, min(4 + 3 * size, 20))
        springs = "".join(random.choices("#.", [damage, 1 - damage], k=length))
        groups = [len(group) for group in springs.split(".") if group]
        record = "".join("?" if random.random() < doubt else spring for spring in springs)
        if "?" in record and 2 <= len(groups) <= 6:
            lines.append(f"{record} {','.join(map(str, groups))}")
    return "\n".join(lines)
