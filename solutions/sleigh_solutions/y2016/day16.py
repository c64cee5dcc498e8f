"""Dragon Checksum: each digit of the checksum is the parity of one chunk, and ones can be counted unseen.

Halving until the length is odd folds each chunk into one digit, where a chunk's size is the largest power of
two that divides the disk's length. The digit is 1 if the chunk has an even number of ones.

To count the ones in a prefix, look at the last 0 in it that joins some data to its inverted mirror image:

    |    head    |   tail   | 0 |   liat   |

The tail and its image have one 1 between them for each of the tail's places. That leaves the head, which is a
shorter prefix.
"""

from itertools import pairwise
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines, one_line

if TYPE_CHECKING:
    from random import Random


def parse(text: str) -> str:
    match_lines(one_line(text), r"[01]+", like="01101")
    return text


def ones_before(state: str, end: int) -> int:
    if end <= len(state):
        return state.count("1", 0, end)
    joint = len(state)
    while 2 * joint + 1 < end:
        joint = 2 * joint + 1
    tail = end - joint - 1
    return tail + ones_before(state, joint - tail)


def checksum(state: str, length: int) -> str:
    if length <= 0 or length % 2:
        raise ValueError(f"length must be even and above 0, not {length}")
    chunk = 2
    while length % (2 * chunk) == 0:
        chunk *= 2
    counts = [ones_before(state, end) for end in range(0, length + 1, chunk)]
    return "".join("0" if (after - before) % 2 else "1" for before, after in pairwise(counts))


def part1(state: str, *, length: int = 272) -> str:
    """Find the checksum of a disk of this length."""
    return checksum(state, length)


def part2(state: str, *, length: int = 35651584) -> str:
    """Find it for a much larger disk."""
    return checksum(state, length)


def random_input(random: "Random", size: int) -> str:
    return "".join(random.choices("01", k=min(size + random.randint(0, 1), 17)))
