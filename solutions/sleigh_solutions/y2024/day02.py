"""Red-Nosed Reports: a bad step can only be mended by removing one of its own two levels.

Read the plain variant first: it tries leaving out every level.

So the Problem Dampener need not try every level. It tries the two ends of the first bad step, once for a
report that should rise and once for one that should fall. A report of one level has no step, and is safe.
"""

from operator import sub
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random


Report = list[int]

RISING = frozenset({1, 2, 3})
FALLING = frozenset({-1, -2, -3})


def parse(text: str) -> list[Report]:
    """Return each report as its steps from one level to the next, which are all that matter."""
    lines = match_lines(text, r"\d+(?: \d+)*", like="12 14 15")
    reports = []
    for line in lines:
        levels = list(map(int, line[0].split()))
        reports.append(list(map(sub, levels[1:], levels)))
    return reports


def is_tolerable(steps: Report, gradual: frozenset[int]) -> bool:
    """Tell whether all the steps are `gradual` once at most one level is removed."""
    bad = 0
    for step in steps:
        if step not in gradual:
            break
        bad += 1
    else:
        return True
    # Removing a level joins the steps on either side of it. At an end, it just drops the one step.
    if not gradual.issuperset(steps[bad + 2 :]):
        return False
    if bad == len(steps) - 1 or step + steps[bad + 1] in gradual:
        return True
    return steps[bad + 1] in gradual and (bad == 0 or steps[bad - 1] + step in gradual)


def part1(reports: list[Report]) -> int:
    """Count the safe reports."""
    return sum(RISING.issuperset(steps) or FALLING.issuperset(steps) for steps in reports)


def part2(reports: list[Report]) -> int:
    """Count the reports that are safe with the Problem Dampener."""
    return sum(is_tolerable(steps, RISING) or is_tolerable(steps, FALLING) for steps in reports)


def fair_input(text: str) -> bool:
    """A report has five levels or more, so that most of its steps show its direction. No level is 0."""
    reports = [list(map(int, line.split())) for line in text.split("\n")]
    return all(len(levels) >= 5 and min(levels) > 0 for levels in reports)


def random_input(random: "Random", size: int) -> str:
    """Make safe reports, and then put up to two stray levels anywhere in each."""
    lines = []
    for _ in range(size):
        strays = random.choice([0, 1, 1, 2])
        levels = [random.randint(1, min(10 * size, 70))]
        for _ in range(random.randint(5, min(size + 5, 8)) - strays - 1):
            levels.append(levels[-1] + random.randint(1, 3))
        if random.random() < 0.5:
            levels.reverse()
        for _ in range(strays):
            place = random.randrange(len(levels))
            levels.insert(place + random.randint(0, 1), max(levels[place] + random.randint(-5, 5), 1))
        lines.append(" ".join(map(str, levels)))
    return "\n".join(lines)
