"""Disk Fragmenter: let each gap choose its files, rather than each file search for a gap.

Read the plain variant first: it lets each file search for a gap.

Part 1 ends with all the file blocks packed at the front, so the free blocks in that stretch receive the
file blocks from beyond it, in reverse.

In part 2 the leftmost gap has first refusal of every file, highest ID first, and takes each that still
fits. The next gap does the same with what is left, and so on. Files come in only nine sizes, so a gap's
choice is the best of at most nine candidates: the last unmoved file of each size. The space that a file
leaves is of no use, as it lies to the right of all the files whose turn is still to come.
"""

from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import one_line
from sleigh.toolkit.arrays import Integers, digit_grid

if TYPE_CHECKING:
    from random import Random


MOST_DIGITS = 1_000_000  # Even with all nines the checksum is then below 2**63, and moves only lower it.
NO_FILE = -1


def parse(text: str) -> Integers:
    """Return the lengths, which are those of a file and of a gap by turns."""
    lengths = digit_grid(one_line(text)).ravel()
    if len(lengths) > MOST_DIGITS:
        raise ValueError(f"the disk map has over {MOST_DIGITS} digits")
    return lengths.astype(np.int64)


def part1(lengths: Integers) -> int:
    """Find the checksum after moving single blocks."""
    sizes = lengths[::2]
    owners = np.full(len(lengths), NO_FILE, np.int32)
    owners[::2] = np.arange(len(sizes))
    disk = owners.repeat(lengths)
    packed, beyond = np.split(disk, [sizes.sum()])
    packed[np.flatnonzero(packed == NO_FILE)] = beyond.compress(beyond != NO_FILE)[::-1]
    return int(packed @ np.arange(len(packed)))


def part2(lengths: Integers) -> int:
    """Find the checksum after moving whole files."""
    # An empty file takes no block, so the gaps on its two sides are one. Leave such files out.
    ids = np.flatnonzero(lengths[::2])
    sizes = lengths[::2][ids]
    starts = (lengths.cumsum() - lengths)[::2][ids]
    gap_starts = np.append(0, starts + sizes)[:-1]  # Of the gap before each file.
    starts = np.array(fill_gaps(sizes.tolist(), gap_starts.tolist(), starts.tolist()), np.int64)
    return int(ids @ (sizes * starts + sizes * (sizes - 1) // 2))


def fill_gaps(sizes: list[int], gap_starts: list[int], starts: list[int]) -> list[int]:
    """Return where each file starts in the end, given where it and the gap before it start now."""
    unmoved = [[NO_FILE] for _ in range(10)]  # A stack of files for each size.
    for file, size in enumerate(sizes):
        unmoved[size].append(file)
    last = [stack.pop() for stack in unmoved]
    moved = starts.copy()
    for next_file, position in enumerate(gap_starts):
        free = starts[next_file] - position
        while free and (file := max(last[: free + 1])) >= next_file:
            size = sizes[file]
            last[size] = unmoved[size].pop()
            moved[file] = position
            position += size
            free -= size
        if free and max(last) < next_file:
            break  # Every file to the right has moved.
    return moved


def fair_input(text: str) -> bool:
    """The disk map ends with a file, no file is empty, and there is some free space."""
    return len(text) % 2 == 1 and "0" not in text[::2] and any(gap != "0" for gap in text[1::2])


def random_input(random: "Random", size: int) -> str:
    """Keep the lengths short on most disks, so that files often fit a gap exactly."""
    longest = random.choice([2, 3, 5, 9])
    while True:
        files = random.randint(2, 2 * size + 1)
        text = "".join(f"{random.randint(1, longest)}{random.randint(0, longest)}" for _ in range(files))[:-1]
        if fair_input(text):
            return text
