"""Classic slips: for each, the puzzle, a solution that has it, an input's maker, and the input's format."""

from typing import NamedTuple


class Slip(NamedTuple):
    year: int
    day: int
    code: str
    make: object
    looks_like: str


def lines(count, line):
    return lambda rng: "\n".join(line(rng) for _ in range(count))


def grid(size, cells):
    return lines(size, lambda rng: "".join(rng.choices(cells, k=size)))


def numbers(rng, count, top, separator):
    return separator.join(str(rng.randint(1, top)) for _ in range(count))


def report(rng):
    start = rng.randint(1, 90)
    return " ".join(str(start := start + rng.choice([1, 2, 3, 1, 2, 3, 4])) for _ in range(rng.randint(5, 8)))


def memory(rng):
    noise = ["do()", "don't()", "mul(3 ", *"!@#$%^&*[]{}<>?/+-;:'~ ,whyfrom"]
    pieces = (rng.choice(noise) if n % 10 else f"mul({numbers(rng, 2, 999, ',')})" for n in range(1200))
    return "".join(pieces)


def machine(rng):
    (ax, ay, bx, by), (a, b) = rng.sample(range(11, 99), 4), rng.sample(range(1, 99), 2)
    x, y = a * ax + b * bx, a * ay + b * by
    return f"Button A: X+{ax}, Y+{ay}\nButton B: X+{bx}, Y+{by}\nPrize: X={x}, Y={y}\n"


def vent(rng):
    x, y, length = (rng.randint(1, 400) for _ in range(3))
    return rng.choice([f"{x},{y} -> {x + length},{y}", f"{x},{y + length} -> {x},{y}"])


def brackets(rng):
    line, open_ones = "", []
    for _ in range(90):
        if open_ones and rng.random() < 0.45:
            line += open_ones.pop()
        else:
            pair = rng.choice(["()", "[]", "{}", "<>"])
            line, open_ones = line + pair[0], [*open_ones, pair[1]]
    return line + "((" + rng.choice("]}>") + rng.choice(")]")


SLIPS = {
    "numbers compared as text": Slip(
        2021, 1,
        "def part1(t):\n d = t.split()\n return sum(b > a for a, b in zip(d, d[1:]))",
        lines(2000, lambda rng: str(rng.randint(1, 3000))), r"\d+",
    ),
    "an assignment for an addition": Slip(
        2021, 2,
        """
        def part1(t):
            moves = {"forward": 0, "down": 0, "up": 0}
            for line in t.splitlines():
                moves[line.split()[0]] = int(line.split()[1])
            return moves["forward"] * (moves["down"] - moves["up"])
        """,
        lines(1000, lambda rng: f"{rng.choice(['forward', 'down', 'down', 'up'])} {rng.randint(1, 9)}"),
        r"(forward|down|up) \d",
    ),
    "a range that stops one short": Slip(
        2021, 5,
        """
        import collections, re
        def part1(t):
            seen = collections.Counter()
            for line in t.splitlines():
                a, b, c, d = map(int, re.findall(r"\\d+", line))
                seen.update((x, y) for x in range(a, c + 1) for y in range(d, max(b, d + 1)))
            return sum(n > 1 for n in seen.values())
        """,
        lines(300, vent), r"\d+,\d+ -> \d+,\d+",
    ),
    "the mean for the median": Slip(
        2021, 7,
        "def part1(t):\n c = list(map(int, t.split(',')))\n return sum(abs(x - sum(c) // len(c)) for x in c)",
        lambda rng: numbers(rng, 700, 500, ",") + "," + numbers(rng, 300, 1900, ","), r"\d+(,\d+)*",
    ),
    "a negative index that wraps": Slip(
        2021, 9,
        """
        def part1(t):
            g = t.split()
            def around(y, x):
                near = (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)
                return [g[v][u] for v, u in near if v < len(g) and u < len(g[0])]
            cells = [(c, y, x) for y, row in enumerate(g) for x, c in enumerate(row)]
            return sum(int(c) + 1 for c, y, x in cells if c < min(around(y, x)))
        """,
        grid(100, "012345678"), r"\d+",
    ),
    "a missing break": Slip(
        2021, 10,
        """
        def part1(t):
            total, stack = 0, []
            for line in t.split():
                for c in line:
                    if c in "([{<":
                        stack.append(")]}>"["([{<".index(c)])
                    elif c != stack.pop():
                        total += {")": 3, "]": 57, "}": 1197, ">": 25137}[c]
            return total
        """,
        lines(90, brackets), r"[][(){}<>]+",
    ),
    "a list sorted as text": Slip(
        2024, 1,
        """
        def part1(t):
            words = t.split()
            return sum(abs(int(a) - int(b)) for a, b in zip(sorted(words[::2]), sorted(words[1::2])))
        """,
        lines(1000, lambda rng: numbers(rng, 2, 99999, "   ")), r"\d+   \d+",
    ),
    "a bound that is off by one": Slip(
        2024, 2,
        """
        def part1(t):
            reports = [list(map(int, line.split())) for line in t.splitlines()]
            steps = [{b - a for a, b in zip(r, r[1:])} for r in reports]
            return sum(s <= {1, 2, 3, 4} or s <= {-1, -2, -3} for s in steps)
        """,
        lines(900, report), r"\d+( \d+)*",
    ),
    "state reset on each line": Slip(
        2024, 3,
        """
        import re
        def part2(t):
            total = 0
            for line in t.splitlines():
                for piece in line.split("do()"):
                    found = re.findall(r"mul\\((\\d+),(\\d+)\\)", piece.split("don't()")[0])
                    total += sum(int(a) * int(b) for a, b in found)
            return total
        """,
        lines(6, memory), r".+",
    ),
    "a search that wraps round a word grid": Slip(
        2024, 4,
        """
        from itertools import product
        def part1(t):
            g, found = t.split(), 0
            for y, x, dy, dx in product(range(len(g)), range(len(g[0])), *[(-1, 0, 1)] * 2):
                try:
                    found += all(g[y + dy * i][x + dx * i] == c for i, c in enumerate("XMAS"))
                except IndexError:
                    pass
            return found
        """,
        grid(100, "XMAS"), r"[XMAS]+",
    ),
    "a float that is nearly whole": Slip(
        2024, 13,
        """
        import re
        def part1(t):
            total = 0
            for block in t.split("\\n\\n"):
                ax, ay, bx, by, x, y = map(int, re.findall(r"\\d+", block))
                b = (y - x * ay / ax) / (by - bx * ay / ax)
                total += 3 * round((x - b * bx) / ax) + int(b) if b.is_integer() else 0
            return total
        """,
        lines(200, machine), r"(Button [AB]: X\+\d+, Y\+\d+|Prize: X=\d+, Y=\d+)?",
    ),
    "antinodes off the edge of a map": Slip(
        2024, 8,
        """
        def part1(t):
            g = t.split()
            at = [(c, y, x) for y, row in enumerate(g) for x, c in enumerate(row) if c != "."]
            spots = {(2 * y - v, 2 * x - u) for c, y, x in at for d, v, u in at if c == d and (y,x) != (v,u)}
            return sum(0 <= y <= len(g) and 0 <= x < len(g[0]) for y, x in spots)
        """,
        grid(50, "." * 300 + "abcdefghijklmnopqrst"), r"[.\w]+",
    ),
    "a crash on a single digit": Slip(
        2024, 11,
        "def part1(t):\n return sum(int(stone[1]) for stone in t.split())",
        lambda rng: numbers(rng, 700, 200, " "), r"\d+( \d+)?",
    ),
}  # fmt: skip
