"""Snailfish: keep a number as a flat list of its regular numbers, each with the count of pairs around it.

The neighbours to which an explosion adds are then simply the items before and after the pair:

    [[4,0],7]  ->  (4, depth 2), (0, depth 2), (7, depth 1)

Explosions come first: a number splits only when nothing anywhere can explode.
"""

from dataclasses import dataclass
from functools import reduce
from itertools import permutations

from sleigh.toolkit import match_lines

DEEPEST = 4


@dataclass
class Regular:
    value: int
    depth: int


Number = list[Regular]


def parse(text: str) -> list[Number]:
    homework = []
    for line in match_lines(text, r"\[[][,\d]+", like="[[4,0],7]"):
        number, depth = [], 0
        for character in line[0]:
            if character == "[":
                depth += 1
            elif character == "]":
                depth -= 1
            elif character != ",":
                number.append(Regular(int(character), depth))
        homework.append(number)
    return homework


def explode(number: Number) -> bool:
    """Explode the leftmost pair that is too deep, and say whether there was one."""
    for at, left in enumerate(number):
        if left.depth > DEEPEST:
            right = number[at + 1]
            if at > 0:
                number[at - 1].value += left.value
            if at + 2 < len(number):
                number[at + 2].value += right.value
            number[at : at + 2] = [Regular(0, left.depth - 1)]
            return True
    return False


def split(number: Number) -> bool:
    """Split the leftmost regular number that is too large, and say whether there was one."""
    for at, regular in enumerate(number):
        if regular.value >= 10:
            half, depth = regular.value // 2, regular.depth + 1
            number[at : at + 1] = [Regular(half, depth), Regular(regular.value - half, depth)]
            return True
    return False


def add(left: Number, right: Number) -> Number:
    # These are copies, since reducing changes them and the originals should stay as they were read.
    number = [Regular(regular.value, regular.depth + 1) for regular in left + right]
    while explode(number) or split(number):
        pass
    return number


def magnitude(number: Number) -> int:
    """Read from the left. Whenever the last two on the stack are equally deep, they are a pair."""
    stack: Number = []
    for regular in number:
        stack.append(regular)
        while len(stack) > 1 and stack[-2].depth == stack[-1].depth:
            right, left = stack.pop(), stack.pop()
            stack.append(Regular(3 * left.value + 2 * right.value, left.depth - 1))
    return stack[0].value


def part1(homework: list[Number]) -> int:
    """Find the magnitude of the sum of all the numbers."""
    return magnitude(reduce(add, homework))


def part2(homework: list[Number]) -> int:
    """Find the largest magnitude of a sum of two, in either order."""
    return max(magnitude(add(left, right)) for left, right in permutations(homework, 2))
