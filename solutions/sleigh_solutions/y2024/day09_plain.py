"""Disk Fragmenter: part 1 moves blocks on a list of the whole disk, and part 2 keeps only files and gaps.

Each file, highest ID first, looks for the first gap on its left that is long enough. The space that it leaves
is of no use, as it lies to the right of all the files whose turn is still to come.
"""

from sleigh.toolkit import match_lines, one_line

FREE = -1


def parse(text: str) -> list[int]:
    """Return the lengths, which are those of a file and of a gap by turns."""
    [line] = match_lines(one_line(text), r"[0-9]+", like="30412")
    return [int(digit) for digit in line[0]]


def part1(lengths: list[int]) -> int:
    """Find the checksum after moving single blocks."""
    disk = []
    for index, length in enumerate(lengths):
        disk += [FREE if index % 2 else index // 2] * length
    left, right = 0, len(disk) - 1
    while left < right:
        if disk[left] != FREE:
            left += 1
        elif disk[right] == FREE:
            right -= 1
        else:
            disk[left], disk[right] = disk[right], FREE
    return sum(position * file for position, file in enumerate(disk) if file != FREE)


def part2(lengths: list[int]) -> int:
    """Find the checksum after moving whole files."""
    files: list[range] = []
    gaps: list[range] = []
    position = 0
    for index, length in enumerate(lengths):
        if index % 2 == 0:
            files.append(range(position, position + length))
        elif gaps and not files[-1]:  # An empty file does not part the gaps on its two sides.
            gaps[-1] = range(gaps[-1].start, position + length)
        else:
            gaps.append(range(position, position + length))
        position += length

    for file, blocks in reversed(list(enumerate(files))):
        for index, gap in enumerate(gaps):
            if gap.start >= blocks.start:
                break
            if len(gap) >= len(blocks):
                files[file], gaps[index] = gap[: len(blocks)], gap[len(blocks) :]
                break
    return sum(file * sum(blocks) for file, blocks in enumerate(files))
