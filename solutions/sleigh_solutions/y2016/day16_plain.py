"""Dragon Checksum: write the whole disk out, and halve it until its length is odd."""

from sleigh_solutions.y2016.day16 import parse as parse

INVERTED = str.maketrans("01", "10")


def checksum(state: str, length: int) -> str:
    if length <= 0 or length % 2:
        raise ValueError(f"length must be even and above 0, not {length}")
    data = state
    while len(data) < length:
        data += "0" + data[::-1].translate(INVERTED)
    data = data[:length]
    while len(data) % 2 == 0:
        data = "".join("1" if a == b else "0" for a, b in zip(data[::2], data[1::2], strict=True))
    return data


def part1(state: str, *, length: int = 272) -> str:
    """Find the checksum of a disk of this length."""
    return checksum(state, length)


def part2(state: str, *, length: int = 35651584) -> str:
    """Find it for a much larger disk."""
    return checksum(state, length)
