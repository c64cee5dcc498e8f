"""Claw Contraption: two equations in two unknowns leave nothing to optimise.

Read the plain variant first: it tries every number of presses for the near prizes.

Cramer's rule gives the only numbers of presses that reach the prize, and they win if they are whole and
not negative. Only parallel buttons offer a choice. There the ways to win are evenly spaced along a line,
and so are their costs, so the cheapest is the one with the fewest presses of A or the fewest of B.

Part 1 takes the estimate of 100 presses for each button as a limit.
"""

from math import gcd, inf
from typing import TYPE_CHECKING

from sleigh.toolkit import Point, match_lines

if TYPE_CHECKING:
    from random import Random


Machine = tuple[Point, Point, Point]  # Button A, button B and the prize.

COST_A, COST_B = 3, 1
LINE = r"(?:Button (A|B): X\+(\d+), Y\+(\d+)|(Prize): X=(\d+), Y=(\d+))?"
LAYOUT = ("A", "B", "Prize", None)


def parse(text: str) -> list[Machine]:
    lines = match_lines(text, LINE, like="Button A: X+12, Y+5")
    vectors = []
    for index, line in enumerate(lines):
        button, dx, dy, prize, x, y = line.groups()
        if (button or prize) != LAYOUT[index % 4]:
            expected = ("button A", "button B", "the prize", "a blank line")[index % 4]
            raise ValueError(f"line {index + 1}: expected {expected}, found {line[0][:60]!r}")
        if button or prize:
            vectors.append((int(dx or x), int(dy or y)))
    if len(vectors) % 3:
        raise ValueError(f"line {len(lines)}: the last machine has no prize")
    return list(zip(vectors[::3], vectors[1::3], vectors[2::3], strict=True))


def tokens(a: Point, b: Point, prize: Point, limit: int) -> int:
    """Return the least cost of the prize with at most `limit` presses of each button, or 0 if it is lost."""
    (ax, ay), (bx, by), (x, y) = a, b, prize
    if determinant := ax * by - ay * bx:
        ways = [((x * by - y * bx) // determinant, (ax * y - ay * x) // determinant)]
    else:
        # All moves are along one line, on which x + y measures the distance.
        ways = extreme_ways(ax + ay, bx + by, x + y, limit)
    costs = [
        COST_A * i + COST_B * j
        for i, j in ways
        if i * ax + j * bx == x and i * ay + j * by == y and 0 <= i <= limit and 0 <= j <= limit
    ]
    return min(costs) if costs else 0


def extreme_ways(a: int, b: int, distance: int, limit: int) -> list[tuple[int, int]]:
    """Propose the presses that cover `distance` with the fewest of A, and with the fewest of B."""
    if not (a and b):
        return [(distance // a if a else 0, distance // b if b else 0)]
    i, j = fewest_presses(a, b, distance, limit), fewest_presses(b, a, distance, limit)
    return [(i, (distance - i * a) // b), ((distance - j * b) // a, j)]


def fewest_presses(move: int, other: int, distance: int, limit: int) -> int:
    """Return the fewest moves that leave a rest which `limit` or fewer of the other cover, if any do."""
    common = gcd(move, other)
    period = other // common
    fitting = distance // common * pow(move // common, -1, period)  # Right modulo the period.
    least = max(0, -((limit * other - distance) // move))
    return least + (fitting - least) % period


def part1(machines: list[Machine], *, most_presses: int = 100) -> int:
    """Add up the tokens for all the prizes that can be won."""
    return sum(tokens(a, b, prize, most_presses) for a, b, prize in machines)


def part2(machines: list[Machine], *, offset: int = 10_000_000_000_000) -> int:
    """Do the same with the prizes further away, and any number of presses."""
    # A press that is of any use moves the claw by at least 1, so the distance is limit enough.
    return sum(tokens(a, b, (x + offset, y + offset), x + y + 2 * offset) for a, b, (x, y) in machines)


def fair_input(text: str, *, most_presses: int = 100, offset: int = 10_000_000_000_000) -> bool:
    """Moves have two digits, and a machine's buttons are not parallel.

    Where whole numbers of presses reach a prize, both are positive, and in part 1 both are within the limit.
    """
    for (ax, ay), (bx, by), (x, y) in parse(text):
        determinant = ax * by - ay * bx
        if not determinant or not all(10 <= move <= 99 for move in (ax, ay, bx, by)):
            return False
        for further, limit in (0, most_presses), (offset, inf):
            i, i_rest = divmod((x + further) * by - (y + further) * bx, determinant)
            j, j_rest = divmod(ax * (y + further) - ay * (x + further), determinant)
            if i_rest == j_rest == 0 and not (0 < i <= limit and 0 < j <= limit):
                return False
    return most_presses > 0


def random_input(
    random: "Random", size: int, *, part: int = 1, most_presses: int = 100, offset: int = 10_000_000_000_000
) -> str:
    """Put each prize where the part's presses reach it, or move it just off that place."""
    machines: list[str] = []
    while len(machines) <= size // 2:
        ax, ay, bx, by = (random.randint(10, 99) for _ in range(4))
        if not (determinant := ax * by - ay * bx):
            continue
        i, j = (random.choice([most_presses, random.randint(1, max(most_presses, 1))]) for _ in "ab")
        further = offset if part == 2 else 0
        i, j = i + further * (by - bx) // determinant, j + further * (ax - ay) // determinant
        x, y = i * ax + j * bx - further, i * ay + j * by - further
        if random.random() < 0.4:
            x, y = x + random.randint(-1, 1), y + random.randint(-1, 1)
        machine = f"Button A: X+{ax}, Y+{ay}\nButton B: X+{bx}, Y+{by}\nPrize: X={x}, Y={y}"
        if min(x, y) > 0 and fair_input(machine, most_presses=max(most_presses, 1), offset=offset):
            machines.append(machine)
    return "\n\n".join(machines)
