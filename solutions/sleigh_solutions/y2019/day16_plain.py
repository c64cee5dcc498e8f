"""Flawed Frequency Transmission, phase by phase: late in the signal, a phase is just a running total.

In the second half, the pattern for a digit is zeros before it and ones from there on. So the digit becomes
the sum of itself and all that follow, and nothing before the message matters.
"""

from itertools import accumulate

from sleigh.toolkit import match_lines, one_line

PATTERN = (0, 1, 0, -1)
OFFSET_DIGITS, MESSAGE_DIGITS = 7, 8


def parse(text: str) -> list[int]:
    match_lines(one_line(text), r"\d{8,}", like="31415926")
    return list(map(int, text))


def spelled(digits: list[int]) -> str:
    return "".join(map(str, digits))


def part1(signal: list[int], *, phases: int = 100) -> str:
    """Find the first eight digits after `phases` phases."""
    places = range(1, len(signal) + 1)  # Counting from 1 skips the first value of each pattern.
    patterns = [[PATTERN[place // run % 4] for place in places] for run in places]
    for _ in range(phases):
        totals = [
            sum(digit * factor for digit, factor in zip(signal, pattern, strict=True)) for pattern in patterns
        ]
        signal = [abs(total) % 10 for total in totals]
    return spelled(signal[:MESSAGE_DIGITS])


def part2(signal: list[int], *, phases: int = 100, repeats: int = 10_000) -> str:
    """Find the message in the repeated signal."""
    offset, size = int(spelled(signal[:OFFSET_DIGITS])), len(signal) * repeats
    if not size // 2 <= offset <= size - MESSAGE_DIGITS:
        raise ValueError(f"line 1: expected a message in the second half of {size} digits, not at {offset}")
    backwards = [signal[place % len(signal)] for place in reversed(range(offset, size))]
    for _ in range(phases):
        backwards = [total % 10 for total in accumulate(backwards)]
    return spelled(backwards[::-1][:MESSAGE_DIGITS])
