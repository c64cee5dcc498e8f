"""Inverse Captcha: laying a rotated copy of the digits beside them pairs each digit with its partner."""

from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines, one_line

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> str:
    match_lines(one_line(text), r"\d+", like="4774")
    return text


def captcha(digits: str, ahead: int) -> int:
    rotated = digits[ahead:] + digits[:ahead]
    return sum(int(digit) for digit, partner in zip(digits, rotated, strict=True) if digit == partner)


def part1(digits: str) -> int:
    """Sum the digits that match the next one."""
    return captcha(digits, ahead=1)


def part2(digits: str) -> int:
    """Sum the digits that match the one halfway round."""
    if len(digits) % 2:
        raise ValueError(f"line 1: expected an even number of digits, found {len(digits)}")
    return captcha(digits, ahead=len(digits) // 2)


def fair_input(text: str) -> bool:
    """The number of digits is even."""
    return len(text) % 2 == 0


def random_input(random: "Random", size: int) -> str:
    return "".join(random.choices(random.sample("123456789", random.randint(2, 3)), k=2 * size))
