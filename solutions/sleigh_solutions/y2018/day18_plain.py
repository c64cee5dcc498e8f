"""Settlers of The North Pole, acre by acre: once a whole landscape comes back, the cycles can be skipped."""

from sleigh.toolkit import AROUND, grid_rows

OPEN, TREES, YARD = ".|#"
MOST_MINUTES = 5000  # Real landscapes repeat within about 600.
Area = tuple[str, ...]


def parse(text: str) -> Area:
    return tuple(grid_rows(text, allowed=OPEN + TREES + YARD))


def next_acre(area: Area, x: int, y: int) -> str:
    width, height = len(area[0]), len(area)
    around = [area[y + dy][x + dx] for dx, dy in AROUND if 0 <= x + dx < width and 0 <= y + dy < height]
    if area[y][x] == OPEN:
        return TREES if around.count(TREES) >= 3 else OPEN
    if area[y][x] == TREES:
        return YARD if around.count(YARD) >= 3 else TREES
    return YARD if YARD in around and TREES in around else OPEN


def after(area: Area, minutes: int) -> Area:
    for _ in range(minutes):
        area = tuple("".join(next_acre(area, x, y) for x in range(len(row))) for y, row in enumerate(area))
    return area


def resource_value(area: Area) -> int:
    acres = "".join(area)
    return acres.count(TREES) * acres.count(YARD)


def part1(area: Area, *, minutes: int = 10) -> int:
    """Multiply the wooded acres by the lumberyards after so many minutes."""
    return resource_value(after(area, minutes))


def part2(area: Area, *, minutes: int = 1_000_000_000) -> int:
    """Do so after far more."""
    first_seen: dict[Area, int] = {}
    for now in range(MOST_MINUTES):
        if now == minutes:
            return resource_value(area)
        if area in first_seen:
            period = now - first_seen[area]
            return resource_value(after(area, (minutes - now) % period))
        first_seen[area] = now
        area = after(area, 1)
    raise ValueError(f"the landscape has not repeated after {MOST_MINUTES} minutes")
