"""Monkey Math: the jobs form a tree, which recursion evaluates, and your number is a single leaf of it.

So walk down from root towards that leaf, and undo one operation at each monkey on the way.
"""

from sleigh_solutions.y2022.day21 import ROOT, YOU, Jobs
from sleigh_solutions.y2022.day21 import parse as parse


def calculate(left: int, symbol: str, right: int) -> int:
    if symbol == "+":
        return left + right
    if symbol == "-":
        return left - right
    if symbol == "*":
        return left * right
    if right == 0 or left % right != 0:
        raise ValueError(f"expected every division to be exact, but found {left} / {right}")
    return left // right


def yelled(jobs: Jobs, name: str) -> int:
    job = jobs[name]
    if isinstance(job, int):
        return job
    return calculate(yelled(jobs, job.left), job.symbol, yelled(jobs, job.right))


def part1(jobs: Jobs) -> int:
    """Find the number that root yells."""
    return yelled(jobs, ROOT)


def waits_for_you(jobs: Jobs, name: str) -> bool:
    job = jobs[name]
    if isinstance(job, int):
        return name == YOU
    return waits_for_you(jobs, job.left) or waits_for_you(jobs, job.right)


def part2(jobs: Jobs) -> int:
    """Find the number that you must yell to make root's two numbers equal."""
    if not waits_for_you(jobs, ROOT):
        raise ValueError(f"expected {ROOT} to depend on a number that {YOU} yells")
    inverse = {"+": "-", "-": "+", "*": "/", "/": "*"}
    name, target = ROOT, 0
    while not isinstance(job := jobs[name], int):
        symbol = "-" if name == ROOT else job.symbol  # Two numbers are equal when their difference is 0.
        if waits_for_you(jobs, job.left):
            name, target = job.left, calculate(target, inverse[symbol], yelled(jobs, job.right))
        elif symbol in "+*":
            name, target = job.right, calculate(target, inverse[symbol], yelled(jobs, job.left))
        else:
            name, target = job.right, calculate(yelled(jobs, job.left), symbol, target)
    return target
