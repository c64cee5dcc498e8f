"""Gift Shop: the ranges are short enough to try every ID, by rebuilding it from its first few digits."""

from sleigh.toolkit import match_lines


def parse(text: str) -> list[range]:
    """The list may be wrapped after a comma."""
    match_lines(text, r"\d+-\d+(?:,\d+-\d+)*,?", like="40-70,1200-1350")
    ends = (item.split("-") for item in text.replace(",", " ").split())
    return [range(int(first), int(last) + 1) for first, last in ends]


def is_doubled(digits: str) -> bool:
    half = len(digits) // 2
    return digits[:half] == digits[half:]


def is_repeated(digits: str) -> bool:
    for block in range(1, len(digits) // 2 + 1):
        if len(digits) % block == 0 and digits[:block] * (len(digits) // block) == digits:
            return True
    return False


def part1(ranges: list[range]) -> int:
    """Add up the IDs that are one block twice."""
    return sum(number for ids in ranges for number in ids if is_doubled(str(number)))


def part2(ranges: list[range]) -> int:
    """Add up the IDs that are one block at least twice."""
    return sum(number for ids in ranges for number in ids if is_repeated(str(number)))
