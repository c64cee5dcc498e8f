"""A Series of Tubes: the packet goes straight on while it can, so crossings need no thought at all.

Only a blank ahead calls for a decision. The packet then turns if a line leads off to one side, and otherwise
it has arrived.
"""

from string import ascii_uppercase
from typing import TYPE_CHECKING

from sleigh.toolkit import DOWN, Grid, turn_left, turn_right

if TYPE_CHECKING:
    from random import Random

BLANK = " "


def read_diagram(text: str) -> Grid:
    rows = text.split("\n")
    width = max(map(len, rows))  # An editor may have trimmed the blanks at the ends of the lines.
    return Grid("\n".join(row.ljust(width) for row in rows), f"{BLANK}|-+{ascii_uppercase}", border=BLANK)


def follow(diagram: Grid) -> list[int]:
    """Return the places that the packet passes, in order."""
    cells, down = diagram.cells, diagram.stride
    entrances = [place for place in range(down, 2 * down) if cells[place] == "|"]
    if len(entrances) != 1:
        raise ValueError(f"line 1: expected one line that comes in from the top, found {len(entrances)}")
    place, step = entrances[0], down
    route = [place]
    # A route that meets a place twice in the same direction goes round for ever.
    for _ in range(len(diagram.steps) * len(cells)):
        if cells[place + step] == BLANK:
            side, parallel = (1, "|") if abs(step) == down else (down, "-")
            turns = [turn for turn in (side, -side) if cells[place + turn] not in (BLANK, parallel)]
            if cells[place] == "+" and len(turns) == 2:
                raise ValueError(f"line {place // down}, column {place % down}: the path forks")
            if cells[place] in "|-" or len(turns) != 1:
                return route
            step = turns[0]
        place += step
        route.append(place)
    raise ValueError(f"line {place // down}, column {place % down}: the path goes round for ever")


def parse(text: str) -> str:
    """Return the characters that the packet passes, in order."""
    diagram = read_diagram(text)
    route = follow(diagram)
    passed = "".join(diagram.cells[place] for place in route)
    if not any(map(str.isalpha, passed)):
        line, column = divmod(route[-1], diagram.stride)
        raise ValueError(f"line {line}, column {column}: the path ends before it passes any letter")
    return passed


def part1(passed: str) -> str:
    """Give the letters that the packet sees."""
    return "".join(filter(str.isalpha, passed))


def part2(passed: str) -> int:
    """Count its steps."""
    return len(passed)


def fair_input(text: str) -> bool:
    """A rectangle with blank margins holds one path, which turns at each "+" alone and ends on a letter.

    No corner is next to another, and the path never runs right beside itself.
    """
    rows, diagram = text.split("\n"), read_diagram(text)
    cells, route = diagram.cells, follow(diagram)
    corners = {
        at
        for before, at, after in zip(route, route[1:], route[2:], strict=False)
        if at - before != after - at
    }
    touching = sum(cells[at + step] != BLANK for at in set(route) for step in diagram.steps)
    return (
        all(len(row) == diagram.width and row[0] == row[-1] == BLANK for row in rows)
        and rows[-1].isspace()
        and cells[route[-1]].isalpha()
        and set(route) == {place for place, cell in enumerate(cells) if cell != BLANK}
        and corners == {place for place in route if cells[place] == "+"}
        and not any(at + step in corners for at in corners for step in diagram.steps)
        and touching == 2 * (len(route) - 1)
    )


def random_input(random: "Random", size: int) -> str:
    """Draw a path two cells at a time, so that its lines can cross but never touch."""
    drawn = {(0, 0): "|", (0, 1): "|"}
    x, y, direction = 0, 1, DOWN
    for _ in range(3 * size):
        dx, dy = random.choice([direction, turn_left(direction), turn_right(direction)])
        length = 4 if (x + 2 * dx, y + 2 * dy) in drawn else 2
        stretch = [(x + along * dx, y + along * dy) for along in range(1, length + 1)]
        if stretch[-1][1] > 0 and not any(point in drawn for point in [*stretch[::2], stretch[-1]]):
            if (dx, dy) != direction:
                drawn[x, y] = "+"
            drawn |= dict.fromkeys(stretch, "-" if dx else "|")
            if random.random() < 0.3:
                drawn[stretch[0]] = random.choice(ascii_uppercase)
            (x, y), direction = stretch[-1], (dx, dy)
    drawn[x, y] = random.choice(ascii_uppercase)
    xs, ys = zip(*drawn, strict=True)
    columns = range(min(xs) - 1, max(xs) + 2)
    return "\n".join("".join(drawn.get((x, y), BLANK) for x in columns) for y in range(max(ys) + 2))
