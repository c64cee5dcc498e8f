"""Dragon Checksum: write the whole disk out. Each digit of its checksum is the parity of one block of it."""

from sleigh_solutions.y2016.day16 import parse as parse

INVERTED = str.maketrans("01", "10")


def fill(state: str, length: int) -> str:
    if length <= 0 or length % 2:
        raise ValueError(f"length must be even and above 0, not {length}")
    data = state
    while len(data) < length:
        data += "0" + data[::-1].translate(INVERTED)
    return data[:length]


def part1(state: str, *, length: int = 272) -> str:
    """Find the checksum of a disk of this length, by halving the data until its length is odd."""
    data = fill(state, length)
    while len(data) % 2 == 0:
        data = "".join("1" if a == b else "0" for a, b in zip(data[::2], data[1::2], strict=True))
    return data


def part2(state: str, *, length: int = 35651584) -> str:
    """Find it for a much larger disk, by counting the ones in each block that would fold into one digit."""
    data = fill(state, length)
    block = 2
    while length % (2 * block) == 0:
        block *= 2
    ones = [data[start : start + block].count("1") for start in range(0, length, block)]
    return "".join("1" if count % 2 == 0 else "0" for count in ones)
