"""Inputs that break a promise of the real ones."""

SENSOR = "Sensor at x={}, y={}: closest beacon is at x={}, y={}"
ON_ROW = SENSOR.format(0, 1, 2, 0)
CORNERS = "\n".join(SENSOR.format(x, y, x + (3 if x else -3), y) for x in (0, 4) for y in (0, 4))
LISTING = "$ cd /\n$ ls\ndir a\n$ cd a\n$ ls"

# For each day: a fair input, unfair ones under what is wrong with them, and any parameters.
PROMISES = [
    (1, "1\n\n2\n\n3", {"leaders who tie": "1\n\n3\n\n3"}, {}),
    (7, LISTING + "\n5 f", {"an empty directory": LISTING}, {}),
    (15, ON_ROW, {"no beacon in the row": SENSOR.format(0, 1, 1, 3)}, {"part": 1, "row": 0}),
    (15, ON_ROW, {"two stretches": f"{ON_ROW}\n{SENSOR.format(20, 1, 20, 4)}"}, {"part": 1, "row": 0}),
    (15, CORNERS, {"a gap in the corner": SENSOR.format(0, 0, -7, 0)}, {"part": 2, "limit": 4}),
    (23, "##\n..", {"elves at rest": "#.\n.."}, {"rounds": 1}),
]
