"""Step Counter, plainly: search breadth first, and for the long walk extend a quadratic.

Real maps have clear lanes through S, so the reached plots form a diamond that gains one copy of the map in
each direction for every width walked. Its area then grows as a quadratic in the number of widths.
"""

from sleigh.toolkit import SIDES, grid_rows, points_of

LONGEST_DIRECT_WALK = 500


def parse(text: str) -> list[str]:
    return grid_rows(text, allowed=".#S")


def plots_after(rows: list[str], steps: int, *, repeats: bool) -> int:
    """Steps can be wasted two at a time, so a plot counts if its distance has the parity of the steps."""
    width, height = len(rows[0]), len(rows)
    distance = dict.fromkeys(points_of(rows, "S"), 0)
    queue = list(distance)
    for x, y in queue:
        if distance[x, y] >= steps:
            break
        for dx, dy in SIDES:
            place = x + dx, y + dy
            is_on_map = repeats or (0 <= x + dx < width and 0 <= y + dy < height)
            if is_on_map and place not in distance and rows[(y + dy) % height][(x + dx) % width] != "#":
                distance[place] = distance[x, y] + 1
                queue.append(place)
    return sum(far % 2 == steps % 2 for far in distance.values())


def part1(rows: list[str], *, steps: int = 64) -> int:
    """Count the plots on which the Elf can be after exactly `steps` steps."""
    return plots_after(rows, steps, repeats=False)


def part2(rows: list[str], *, steps: int = 26_501_365) -> int:
    """Count them when the map repeats without end. Three samples, a width apart, fix the quadratic."""
    if steps <= LONGEST_DIRECT_WALK:
        return plots_after(rows, steps, repeats=True)
    widths, rest = divmod(steps, len(rows))
    first, second, third = (plots_after(rows, rest + n * len(rows), repeats=True) for n in range(3))
    return first + widths * (second - first) + widths * (widths - 1) // 2 * (third - 2 * second + first)
