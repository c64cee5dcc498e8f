"""Syntax Scoring: a stack of the closing characters still owed answers both parts.

A line is corrupted at the first closing character that is not the one on top. Otherwise the stack, read
from the top, is its completion, and the score is that completion as a number in base 5.

A line that closes every chunk is neither corrupted nor incomplete, and counts in neither part. One that
closes a chunk which it never opened is corrupted there.
"""

from itertools import accumulate
from typing import NamedTuple

from sleigh.toolkit import match_lines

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
