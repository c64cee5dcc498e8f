"""The Sum of Its Parts: the clock can jump straight to the moment at which the next step is finished.

Both parts are the same schedule, since a lone worker does the steps in the order that part 1 asks for.
All steps that end in the same second must be ticked off before any worker chooses again.
"""

from string import ascii_uppercase
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

INSTRUCTION = "Step {} must be finished before step {} can begin."

Needs = dict[str, set[str]]  # For each step, the steps that must come before it.


def parse(text: str) -> Needs:
    pattern = INSTRUCTION.format("([A-Z])", "([A-Z])").replace(".", r"\.")
    needs: Needs = {}
    for line in match_lines(text, pattern, like=INSTRUCTION.format("Q", "K")):
        needs.setdefault(line[1], set())
        needs.setdefault(line[2], set()).add(line[1])
    return needs


def schedule(needs: Needs, workers: int, overhead: int) -> dict[str, int]:
    """Return the second at which each step is finished, in the order in which they are begun."""
    if workers < 1 or overhead < 0:
        raise ValueError("expected at least one worker, and an overhead of 0 or more")
    ends: dict[str, int] = {}
    now = 0
    while len(ends) < len(needs):
        done = {step for step, end in ends.items() if end <= now}
        ready = sorted(step for step in needs if step not in ends and needs[step] <= done)
        idle = workers - (len(ends) - len(done))
        for step in ready[:idle]:
            ends[step] = now + overhead + ord(step) - ord("A") + 1
        if len(ends) == len(done):
            stuck = "".join(sorted(needs.keys() - done))
            raise ValueError(f"steps {stuck} can never begin, since some of them wait for one another")
        now = min(end for end in ends.values() if end > now)
    return ends


def part1(needs: Needs) -> str:
    """Find the order in which one worker does the steps."""
    return "".join(schedule(needs, workers=1, overhead=0))


def part2(needs: Needs, *, workers: int = 5, overhead: int = 60) -> int:
    """Find how many seconds several workers take."""
    return max(schedule(needs, workers, overhead).values())


def fair_input(text: str) -> bool:
    """The steps are the first letters of the alphabet, and just one of them is needed by no other."""
    needs = parse(text)
    last_steps = set(needs).difference(*needs.values())
    is_unrepeated = sum(map(len, needs.values())) == len(text.split("\n"))
    return set(needs) == set(ascii_uppercase[: len(needs)]) and len(last_steps) == 1 and is_unrepeated


def random_input(random: "Random", size: int) -> str:
    """Put some steps in a random order, and let each be needed by one or two that come later."""
    count = min(size + 2, 26)
    steps = random.sample(ascii_uppercase[:count], count)
    pairs = {
        (step, random.choice(steps[index + 1 :]))
        for index, step in enumerate(steps[:-1])
        for _ in range(random.randint(1, 2))
    }
    return "\n".join(INSTRUCTION.format(*pair) for pair in random.sample(sorted(pairs), len(pairs)))
