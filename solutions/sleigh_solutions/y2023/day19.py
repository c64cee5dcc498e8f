"""Aplenty: send whole boxes of ratings through the workflows, cutting a box in two at each rule.

A box has a range for each of the four categories. A rule compares one category with a number, so the parts
that pass it and those that fail it are boxes again, and the accepted boxes never overlap.
"""

import re
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from itertools import count
from math import prod
from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import blocks, match_lines, overlap

if TYPE_CHECKING:
    from random import Random

RATINGS = range(1, 4001)
RULE = r"([xmas])([<>])(\d+):(\w+),"
Box = dict[str, range]


class Rule(NamedTuple):
    category: str
    comparison: str
    limit: int
    target: str

    def passes(self, part: dict[str, int]) -> bool:
        rating = part[self.category]
        return rating < self.limit if self.comparison == "<" else rating > self.limit

    def cut(self, box: Box) -> tuple[Box, Box]:
        """Return the part of the box that passes, and the part that fails."""
        ratings = box[self.category]
        middle = self.limit if self.comparison == "<" else self.limit + 1
        low = {**box, self.category: overlap(ratings, range(ratings.start, middle))}
        high = {**box, self.category: overlap(ratings, range(middle, ratings.stop))}
        return (low, high) if self.comparison == "<" else (high, low)


class Workflow(NamedTuple):
    rules: list[Rule]
    otherwise: str

    def targets(self) -> list[str]:
        return [*(rule.target for rule in self.rules), self.otherwise]


class System(NamedTuple):
    workflows: dict[str, Workflow]
    parts: list[dict[str, int]]


def read_workflows(text: str) -> dict[str, Workflow]:
    workflows = {}
    lines = match_lines(text, rf"([a-z]+)\{{(?:{RULE})*(?P<otherwise>\w+)\}}", like="in{m<90:ab,R}")
    for number, line in enumerate(lines, start=1):
        if line[1] in workflows:
            raise ValueError(f"line {number}: {line[1]} is defined twice")
        rules = [Rule(rule[1], rule[2], int(rule[3]), rule[4]) for rule in re.finditer(RULE, line[0])]
        workflows[line[1]] = Workflow(rules, line["otherwise"])
    if "in" not in workflows:
        raise ValueError("expected a workflow named 'in'")
    for number, workflow in enumerate(workflows.values(), start=1):
        for target in workflow.targets():
            if target not in workflows and target not in ("A", "R"):
                raise ValueError(f"line {number}: there is no workflow named {target!r}")
    try:
        TopologicalSorter({name: workflow.targets() for name, workflow in workflows.items()}).prepare()
    except CycleError as error:
        raise ValueError(f"the workflow {error.args[1][0]} leads back to itself") from None
    return workflows


def parse(text: str) -> System:
    workflows, parts = blocks(text, count=2)
    pattern, first_line = r"\{x=(\d+),m=(\d+),a=(\d+),s=(\d+)\}", workflows.count("\n") + 3
    lines = match_lines(parts, pattern, like="{x=1,m=20,a=300,s=4000}", first_line=first_line)
    ratings = [dict(zip("xmas", map(int, line.groups()), strict=True)) for line in lines]
    return System(read_workflows(workflows), ratings)


def is_accepted(part: dict[str, int], workflows: dict[str, Workflow]) -> bool:
    name = "in"
    while name in workflows:
        rules, otherwise = workflows[name]
        name = next((rule.target for rule in rules if rule.passes(part)), otherwise)
    return name == "A"


def sort_boxes(workflows: dict[str, Workflow]) -> list[tuple[str, Box]]:
    """Return every box that is sent anywhere, with the name of where it goes."""
    sent = [("in", dict.fromkeys("xmas", RATINGS))]
    for name, box in sent:
        if name in workflows and all(box.values()):
            for rule in workflows[name].rules:
                passed, box = rule.cut(box)
                sent.append((rule.target, passed))
            sent.append((workflows[name].otherwise, box))
    return sent


def part1(system: System) -> int:
    """Add up the ratings of the accepted parts."""
    return sum(sum(part.values()) for part in system.parts if is_accepted(part, system.workflows))


def part2(system: System) -> int:
    """Count the combinations of ratings that would be accepted."""
    return sum(prod(map(len, box.values())) for name, box in sort_boxes(system.workflows) if name == "A")


def fair_input(text: str) -> bool:
    """The workflows form a tree, each has a rule, every rule cuts its box, and ratings are in range."""
    workflows, parts = parse(text)
    senders = Counter(target for workflow in workflows.values() for target in workflow.targets())
    return (
        all(workflow.rules and senders[name] == (name != "in") for name, workflow in workflows.items())
        and all(all(box.values()) for _, box in sort_boxes(workflows))
        and all(rating in RATINGS for part in parts for rating in part.values())
    )


def random_input(random: "Random", size: int) -> str:
    """Make a tree of workflows, and parts whose ratings lie on or beside the rules' limits."""
    names = (f"{ascii_lowercase[number % 26]}{'q' * (1 + number // 26)}" for number in count())
    waiting = [("in", dict.fromkeys("xmas", RATINGS))]
    lines, ratings = [], [1]

    def send(box: Box) -> str:
        if len(waiting) >= size or min(map(len, box.values())) < 100 or random.random() < 0.4:
            return random.choice("AR")
        waiting.append((next(names), box))
        return waiting[-1][0]

    for name, box in waiting:
        rules = ""
        for category in random.choices("xmas", k=random.randint(1, 3)):
            if len(box[category]) < 3:
                break  # An earlier rule has left too little to cut.
            rule = Rule(category, random.choice("<>"), random.choice(box[category][1:-1]), "")
            passed, box = rule.cut(box)
            rules += f"{category}{rule.comparison}{rule.limit}:{send(passed)},"
            ratings += [rule.limit - 1, rule.limit, rule.limit + 1]
        lines.append(f"{name}{{{rules}{send(box)}}}")
    random.shuffle(lines)
    parts = ["{{x={},m={},a={},s={}}}".format(*random.choices(ratings, k=4)) for _ in range(size)]
    return "\n".join([*lines, "", *parts])
