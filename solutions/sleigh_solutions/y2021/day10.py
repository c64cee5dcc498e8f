"""Syntax Scoring: a stack of the closing characters still owed answers both parts.

A line is corrupted at the first closing character that is not the one on top. Otherwise the stack, read
from the top, is its completion, and the score is that completion as a number in base 5.

A line that closes every chunk is neither corrupted nor incomplete, and counts in neither part. One that
closes a chunk which it never opened is corrupted there.
"""

from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
ERROR_POINTS = {")": 3, "]": 57, "}": 1197, ">": 25137}
COMPLETION_POINTS = {")": 1, "]": 2, "}": 3, ">": 4}


class Report(NamedTuple):
    illegal: list[str]  # The first illegal character of each corrupted line.
    completions: list[list[str]]  # What each incomplete line lacks.


def parse(text: str) -> Report:
    report = Report([], [])
    for line in match_lines(text, r"[()\[\]{}<>]+", like="{<>[(())"):
        owed = []
        for character in line[0]:
            if character in CLOSERS:
                owed.append(CLOSERS[character])
            elif not owed or character != owed.pop():
                report.illegal.append(character)
                break
        else:
            if owed:
                report.completions.append(owed[::-1])
    return report


def part1(report: Report) -> int:
    """Add up the points for the illegal characters."""
    return sum(ERROR_POINTS[character] for character in report.illegal)


def part2(report: Report) -> int:
    """Find the middle score of the completions."""
    scores = sorted(map(score, report.completions))
    if len(scores) % 2 == 0:
        raise ValueError(f"no middle score: expected an odd number of incomplete lines, found {len(scores)}")
    return scores[len(scores) // 2]


def score(completion: list[str]) -> int:
    total = 0
    for character in completion:
        total = total * 5 + COMPLETION_POINTS[character]
    return total


def fair_input(text: str) -> bool:
    """Some lines are corrupted, and the rest, an odd number, are incomplete.

    No line closes more chunks than it has opened, so a solution never pops an empty stack.
    """
    lines, (illegal, completions) = text.split("\n"), parse(text)
    depths = (accumulate(1 if character in CLOSERS else -1 for character in line) for line in lines)
    return (
        bool(illegal)
        and len(completions) % 2 == 1
        and len(illegal) + len(completions) == len(lines)
        and min(map(min, depths)) >= 0
    )


def random_input(random: "Random", size: int) -> str:
    """Make an odd number of incomplete lines, and some that go on after a wrong closing character."""

    def incomplete() -> str:
        line, owed = "", list[str]()
        for _ in range(random.randint(1, min(3 * size + 2, 100))):
            if len(owed) > 1 and random.random() < 0.4:
                line += owed.pop()
            else:
                line += random.choice(list(CLOSERS))
                owed.append(CLOSERS[line[-1]])
        return line

    def corrupted() -> str:
        line = incomplete()
        [completion] = parse(line).completions
        return line + random.choice([closer for closer in CLOSERS.values() if closer != completion[0]])

    lines = [incomplete() for _ in range(size // 2 * 2 + 1)]
    for _ in range(random.randint(1, size)):
        lines.append(corrupted() + random.choice(["", incomplete(), corrupted()]))
    return "\n".join(random.sample(lines, len(lines)))
