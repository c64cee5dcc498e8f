"""Monkey Math: your number reaches root along a single path, so each operation on it can be undone in turn.

Read the plain variant first: it works the numbers out by recursion.

At every monkey on that path, the result is known and so is the operand that does not depend on you. That
fixes the other operand. All of it is done in fractions, so no division is rounded. A search with rounded
division would find several numbers that seem to pass the test.

The puzzle does not promise that each monkey is heard by only one other, but real inputs keep to that, and any
other is refused.
"""

from fractions import Fraction
from operator import add, mul, sub, truediv
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

ROOT, YOU = "root", "humn"
OPERATIONS = {"+": add, "-": sub, "*": mul, "/": truediv}
INVERSES = {"+": sub, "-": add, "*": truediv, "/": mul}


class Operation(NamedTuple):
    left: str
    symbol: str
    right: str


Jobs = dict[str, int | Operation]


def parse(text: str) -> Jobs:
    """Return the jobs that root depends on, each after those that it waits for."""
    lines = match_lines(text, r"([a-z]+): (?:(-?\d+)|([a-z]+) ([-+*/]) ([a-z]+))", like="kiwi: pear * plum")
    unheard: Jobs = {}
    for number, line in enumerate(lines, start=1):
        if line[1] in unheard:
            raise ValueError(f"line {number}: monkey {line[1]} already has a job")
        unheard[line[1]] = int(line[2]) if line[2] else Operation(line[3], line[4], line[5])
    jobs: Jobs = {}
    queue = [ROOT]
    for name in queue:
        if name not in unheard:
            raise ValueError(f"monkey {name} {'is waited for twice' if name in jobs else 'has no job'}")
        job = jobs[name] = unheard.pop(name)
        if isinstance(job, Operation):
            queue += [job.left, job.right]
    return dict(reversed(jobs.items()))


def yells(jobs: Jobs) -> dict[str, Fraction]:
    """Return the number of each monkey, except those that wait for one without a job."""
    known: dict[str, Fraction] = {}
    for name, job in jobs.items():
        if isinstance(job, int):
            known[name] = Fraction(job)
        elif job.symbol == "/" and known.get(job.right) == 0:
            raise ValueError(f"monkey {name} divides by zero")
        elif job.left in known and job.right in known:
            known[name] = OPERATIONS[job.symbol](known[job.left], known[job.right])
    return known


def whole(number: Fraction) -> int:
    if number.denominator != 1:
        raise ValueError("the answer is not a whole number")
    return number.numerator


def part1(jobs: Jobs) -> int:
    """Find the number that root yells."""
    return whole(yells(jobs)[ROOT])


def part2(jobs: Jobs) -> int:
    """Find the number that you must yell to make root's two numbers equal."""
    root = jobs[ROOT]
    if isinstance(root, int) or not isinstance(jobs.get(YOU), int):
        raise ValueError(f"expected {ROOT} to depend on a number that {YOU} yells")
    known = yells({name: job for name, job in jobs.items() if name not in (ROOT, YOU)})
    # Two numbers are equal when their difference is 0.
    job: int | Operation = root._replace(symbol="-")
    needed = Fraction(0)
    while isinstance(job, Operation):
        unknown, other = (job.right, known[job.left]) if job.left in known else (job.left, known[job.right])
        is_divisor = job.symbol == "/" and unknown == job.right
        if (job.symbol in "*/" and other == 0) or (is_divisor and needed == 0):
            raise ValueError(f"no single number from monkey {unknown} passes the test")
        if job.symbol in "-/" and unknown == job.right:
            needed = OPERATIONS[job.symbol](other, needed)
        else:
            needed = INVERSES[job.symbol](needed, other)
        job = jobs[unknown]
    return whole(needed)


def fair_input(text: str) -> bool:
    """Every monkey is heard, lone numbers are positive, and no division leaves a remainder in either part."""
    jobs = parse(text)
    solved = jobs | {YOU: part2(jobs)}
    return (
        len(jobs) == len(text.split("\n"))
        and all(len(name) == len(ROOT) for name in jobs)
        and all(job > 0 for each in (jobs, solved) for job in each.values() if isinstance(job, int))
        and all(number.denominator == 1 for each in (jobs, solved) for number in yells(each).values())
    )


def random_input(random: "Random", size: int) -> str:
    """Build the path from you to root, keeping track of its numbers in both parts."""
    names = (f"m{one}{two}{three}" for one in "abcdefgh" for two in "aeiou" for three in "klmnprst")
    given = random.randint(1, 9)
    needed = given + 6 * random.randint(1, 9)
    last, lines = YOU, [f"{YOU}: {given}"]
    for _ in range(min(size, 100)):
        name, other, number = next(names), next(names), random.randint(2, 9)
        divisors = [each for each in range(2, 10) if given % each == needed % each == 0]
        symbol = random.choice("+-*//" if divisors else "+-*")
        if symbol == "/":
            number = random.choice(divisors)
        operation = OPERATIONS[symbol]
        if symbol != "/" and random.random() < 0.5:
            number += max(given, needed) if symbol == "-" else 0
            given, needed = operation(number, given), operation(number, needed)
            lines.append(f"{name}: {other} {symbol} {last}")
        else:
            symbol = "+" if symbol == "-" and needed <= number else symbol
            given, needed = (int(OPERATIONS[symbol](Fraction(each), number)) for each in (given, needed))
            lines.append(f"{name}: {last} {symbol} {other}")
        lines.append(f"{other}: {number}")
        last = name
    lines += [f"{ROOT}: {last} + goal", f"goal: {needed}"]
    return "\n".join(random.sample(lines, len(lines)))
