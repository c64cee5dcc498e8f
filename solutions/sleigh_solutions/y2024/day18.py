"""RAM Run: run time backwards, and one flood finds the byte that cuts off the exit.

Read the plain variant first: it finds the byte by binary search.

With every byte down, flood from the start. Then lift the bytes, latest first, and let the flood carry on
through each one that it had lapped against. The byte whose lifting lets it reach the exit is the answer, and
no place is flooded twice.
"""

from math import isqrt
from typing import TYPE_CHECKING

from sleigh.toolkit import SIDES, Point, distances, match_lines

if TYPE_CHECKING:
    from random import Random

SAFE, CORRUPT, LAPPED, FLOODED = b".#+~"  # LAPPED is corrupt, and next to the flood.
LARGEST = 1000  # The side of the largest memory space that is accepted.


def parse(text: str) -> list[Point]:
    return [(int(line[1]), int(line[2])) for line in match_lines(text, r"(\d+),(\d+)", like="12,7")]


def places(falling: list[Point], size: int) -> list[int]:
    """Turn coordinates into indexes of the memory space."""
    if not 1 <= size <= LARGEST:
        raise ValueError(f"size must be from 1 to {LARGEST}, not {size}")
    for line, (x, y) in enumerate(falling, start=1):
        if x >= size or y >= size:
            raise ValueError(f"line {line}: {x},{y} is outside the memory space, 0 to {size - 1}")
    return [y * (size + 1) + x for x, y in falling]


def memory_space(corrupted: list[int], size: int) -> tuple[bytearray, int]:
    """Return the space and its exit. A corrupt column and row guard all four edges, as indexes wrap round."""
    space = bytearray((b"." * size + b"#") * size + b"#" * (size + 1))
    for place in corrupted:
        space[place] = CORRUPT
    return space, size * (size + 1) - 2


def part1(falling: list[Point], *, size: int = 71, fallen: int = 1024) -> int:
    """Count the steps to the exit once `fallen` bytes are down, or all of them if there are fewer."""
    if fallen < 0:
        raise ValueError(f"fallen must be 0 or more, not {fallen}")
    space, goal = memory_space(places(falling, size)[:fallen], size)
    row = size + 1

    def neighbours(place: int) -> list[int]:
        return [place + step for step in (-row, -1, 1, row) if space[place + step] == SAFE]

    steps = distances(0, neighbours)
    if space[0] == CORRUPT or goal not in steps:
        raise ValueError(f"no path leads to the exit after {min(fallen, len(falling))} bytes")
    return steps[goal]


def part2(falling: list[Point], *, size: int = 71, fallen: int = 1024) -> str:
    """Find the first byte that cuts off the exit.

    `fallen` changes nothing here. Many solutions search on from that byte, and `shrink` can lower a keyword
    only if both days take it.
    """
    corrupted = list(dict.fromkeys(places(falling, size)))  # Only the first byte on a place matters.
    space, goal = memory_space(corrupted, size)
    row = size + 1

    def flood(source: int) -> None:
        space[source] = FLOODED
        queue = [source]
        for place in queue:
            for neighbour in (place - row, place - 1, place + 1, place + row):
                if (state := space[neighbour]) == SAFE:
                    space[neighbour] = FLOODED
                    queue.append(neighbour)
                elif state == CORRUPT:
                    space[neighbour] = LAPPED

    if space[0] == SAFE:
        flood(0)
    else:
        space[0] = LAPPED
    if space[goal] == FLOODED:
        raise ValueError("no byte cuts off the exit")
    while space[goal] != FLOODED:
        byte = corrupted.pop()
        if space[byte] == LAPPED:
            flood(byte)
        else:
            space[byte] = SAFE
    return f"{byte % row},{byte // row}"


def fair_input(text: str, *, size: int = 71, fallen: int | None = None) -> bool:
    """No two bytes fall on one place, and none on the start or the exit.

    More than `fallen` bytes fall. The exit is cut off neither by those, nor by the next, nor by the last.
    """
    falling, fallen = parse(text), first_fall(size, fallen)
    if not 0 < fallen < len(falling) == len(set(falling) - {(0, 0), (size - 1, size - 1)}):
        return False
    part1(falling, size=size, fallen=fallen + 1)  # It raises an error if there is no path.
    try:
        return part2(falling, size=size) != text.split()[-1]
    except ValueError:
        return True  # Part 1 has no need of a byte that cuts off the exit.


def first_fall(size: int, fallen: int | None) -> int:
    """Solutions count on the puzzle's 1,024 bytes only in a space of the puzzle's size."""
    return fallen if fallen is not None else 1024 if size == 71 else 1


def random_input(random: "Random", scale: int, *, size: int = 71, fallen: int | None = None) -> str:
    """Fill the corner round the start, where few bytes make a maze. One way out is spared for a while."""
    harmless = first_fall(size, fallen) + 1
    side = max(3, min(size, isqrt(2 * harmless) + scale))
    corner = [(x, y) for y in range(side) for x in range(side)]
    unvisited, way = set(corner[1:]), corner[:1]
    while way[-1] != corner[-1]:
        x, y = way[-1]
        if onward := sorted(unvisited & {(x + dx, y + dy) for dx, dy in SIDES}):
            way.append(random.choice(onward))
            unvisited.remove(way[-1])
        else:
            way.pop()
    spared = set(way)
    falling = random.sample(corner[1:-1], len(corner) - 2)
    falling.sort(key=spared.__contains__)
    falling[harmless:] = random.sample(falling[harmless:], len(falling[harmless:]))
    lines = [f"{x},{y}" for x, y in falling]
    return "\n".join(lines[: lines.index(part2(falling, size=max(size, side))) + 2])
