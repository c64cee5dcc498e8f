"""This day is wrong on purpose, though it passes its example. `aoc shrink --generated` shows why."""

import re

NAMES = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def part2(text):
    total = 0
    for line in text.splitlines():
        found = re.findall("|".join([r"\d", *NAMES]), line)
        digits = [int(each) if each.isdigit() else NAMES.index(each) + 1 for each in found]
        total += 10 * digits[0] + digits[-1]
    return total
