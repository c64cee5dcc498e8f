"""Monkey in the Middle: play the rounds as the rules say, and count each monkey's inspections.

Without relief, the worry levels grow too large to work with. But the tests only ask whether a level is
divisible, and taking it modulo the product of all the divisors changes none of their answers.
"""

from math import prod

from sleigh_solutions.y2022.day11 import Monkey
from sleigh_solutions.y2022.day11 import parse as parse


def monkey_business(monkeys: list[Monkey], rounds: int, *, has_relief: bool) -> int:
    modulus = prod(monkey.divisor for monkey in monkeys)
    held = [monkey.items.copy() for monkey in monkeys]
    inspections = [0] * len(monkeys)
    for _ in range(rounds):
        for index, monkey in enumerate(monkeys):
            for worry in held[index]:
                operand = worry if monkey.operand is None else monkey.operand
                worry = worry + operand if monkey.operator == "+" else worry * operand
                worry = worry // 3 if has_relief else worry % modulus
                target = monkey.if_true if worry % monkey.divisor == 0 else monkey.if_false
                held[target].append(worry)
            inspections[index] += len(held[index])
            held[index] = []
    return prod(sorted(inspections)[-2:])


def part1(monkeys: list[Monkey], *, rounds: int = 20) -> int:
    """Multiply the inspections of the two busiest monkeys, while relief divides each worry level by 3."""
    return monkey_business(monkeys, rounds, has_relief=True)


def part2(monkeys: list[Monkey], *, rounds: int = 10_000) -> int:
    """Do the same for many more rounds, without relief."""
    return monkey_business(monkeys, rounds, has_relief=False)
