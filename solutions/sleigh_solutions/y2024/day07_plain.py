"""Bridge Repair: try the operators by recursion, forwards while there are two and backwards for three.

Going forwards, any operator may come next. Going backwards from the test value, most can be ruled out at
once: a product must divide exactly, and a concatenation must end in the right digits.
"""

from sleigh.toolkit import ints, match_lines


def parse(text: str) -> list[list[int]]:
    """Return each equation as its test value, followed by its numbers."""
    return [ints(line[0]) for line in match_lines(text, r"\d+:(?: \d+)+", like="42: 4 3 6")]


def can_reach(target: int, so_far: int, numbers: list[int]) -> bool:
    if not numbers:
        return so_far == target
    number, *rest = numbers
    return can_reach(target, so_far + number, rest) or can_reach(target, so_far * number, rest)


def can_undo(target: int, numbers: list[int]) -> bool:
    *rest, last = numbers
    if not rest:
        return target == last
    if target == last == 0:  # Anything times 0 is 0.
        return True
    shift = 10 ** len(str(last))
    return (
        (target >= last and can_undo(target - last, rest))
        or (last > 0 and target % last == 0 and can_undo(target // last, rest))
        or (target % shift == last and can_undo(target // shift, rest))
    )


def part1(equations: list[list[int]]) -> int:
    """Add up the test values that `+` and `*` can make."""
    return sum(target for target, first, *rest in equations if can_reach(target, first, rest))


def part2(equations: list[list[int]]) -> int:
    """Add up the test values that `+`, `*` and `||` can make."""
    return sum(target for target, *numbers in equations if can_undo(target, numbers))
