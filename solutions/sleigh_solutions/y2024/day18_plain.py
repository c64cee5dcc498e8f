"""RAM Run: search breadth first, and as a blocked exit stays blocked, find the byte by binary search."""

from sleigh.toolkit import SIDES, Point, match_lines


def parse(text: str) -> list[Point]:
    return [(int(line[1]), int(line[2])) for line in match_lines(text, r"(\d+),(\d+)", like="12,7")]


def steps_to_exit(corrupted: set[Point], size: int) -> int | None:
    steps = {} if (0, 0) in corrupted else {(0, 0): 0}
    queue = list(steps)
    for x, y in queue:
        for dx, dy in SIDES:
            place = x + dx, y + dy
            if 0 <= x + dx < size and 0 <= y + dy < size and place not in corrupted and place not in steps:
                steps[place] = steps[x, y] + 1
                queue.append(place)
    return steps.get((size - 1, size - 1))


def part1(falling: list[Point], *, size: int = 71, fallen: int = 1024) -> int:
    """Count the steps to the exit once `fallen` bytes are down."""
    steps = steps_to_exit(set(falling[:fallen]), size)
    if steps is None:
        raise ValueError("no path leads to the exit")
    return steps


def part2(falling: list[Point], *, size: int = 71, fallen: int = 1024) -> str:
    """Find the first byte that cuts off the exit. The search starts from no bytes, whatever `fallen` is."""
    if steps_to_exit(set(falling), size) is not None:
        raise ValueError("no byte cuts off the exit")
    still_open, blocked = 0, len(falling)  # These are numbers of fallen bytes.
    while blocked - still_open > 1:
        middle = (still_open + blocked) // 2
        if steps_to_exit(set(falling[:middle]), size) is None:
            blocked = middle
        else:
            still_open = middle
    x, y = falling[blocked - 1]
    return f"{x},{y}"
