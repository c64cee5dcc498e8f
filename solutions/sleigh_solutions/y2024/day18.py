"""RAM Run: run time backwards, and one flood finds the byte that cuts off the exit.

With every byte down, flood from the start. Then lift the bytes, latest first, and let the flood carry on
through each one that it had lapped against. The byte whose lifting lets it reach the exit is the answer, and
no place is flooded twice.

Part 1 is a breadth-first search whose whole frontier is one integer, so a step is four shifts.
"""

from sleigh.toolkit import bitboard, match_lines

SAFE, CORRUPT, LAPPED, FLOODED = b".#+~"  # LAPPED is corrupt, and next to the flood.
LARGEST = 1000  # The side of the largest memory space that is accepted.

Bytes = list[tuple[int, int]]


def parse(text: str) -> Bytes:
    return [(int(line[1]), int(line[2])) for line in match_lines(text, r"(\d+),(\d+)", like="12,7")]


def places(falling: Bytes, size: int) -> list[int]:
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


def part1(falling: Bytes, *, size: int = 71, fallen: int = 1024) -> int:
    """Count the steps to the exit once `fallen` bytes are down, or all of them if there are fewer."""
    if fallen < 0:
        raise ValueError(f"fallen must be 0 or more, not {fallen}")
    space, goal = memory_space(places(falling, size)[:fallen], size)
    unvisited, row = bitboard(space.decode(), "."), size + 1
    frontier, steps = unvisited & 1, 0
    while frontier:
        if frontier >> goal:
            return steps
        unvisited ^= frontier
        frontier = (frontier << 1 | frontier >> 1 | frontier << row | frontier >> row) & unvisited
        steps += 1
    raise ValueError(f"no path leads to the exit after {min(fallen, len(falling))} bytes")


def part2(falling: Bytes, *, size: int = 71) -> str:
    """Find the first byte that cuts off the exit."""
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
