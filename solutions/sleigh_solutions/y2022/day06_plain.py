"""Tuning Trouble: a window of letters has no repeat just when the set of them is as large as the window."""

from sleigh.toolkit import match_lines, one_line


def parse(text: str) -> str:
    match_lines(one_line(text), r"[a-z]+", like="kkpkrstu")
    return text


def marker_end(stream: str, length: int) -> int:
    for end in range(length, len(stream) + 1):
        if len(set(stream[end - length : end])) == length:
            return end
    raise ValueError(f"the stream never has {length} different letters in a row")


def part1(stream: str) -> int:
    """Find the end of the first four different letters in a row."""
    return marker_end(stream, 4)


def part2(stream: str) -> int:
    """Find the end of the first fourteen."""
    return marker_end(stream, 14)
