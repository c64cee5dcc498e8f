"""Chocolate Charts: on every lap of the scoreboard, both Elves soon join one and the same trail.

An Elf who wraps round lands on one of the first ten recipes, and the walks from all ten meet at recipe 23.
So the scores along the trail from there need to be collected only once. What each Elf will read is then
known far ahead, and numpy combines the two runs of scores into thousands of new recipes at a time.

This is a fact about the scoreboard, which is the same for everyone. The idea of using it is askalski's.
`day14_plain.py` makes recipes singly.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from sleigh.toolkit import match_lines, one_line

if TYPE_CHECKING:
    from random import Random

JUNCTION = 23
BATCH = 50_000
MOST_RECIPES = 100_000_000  # Real inputs need about twenty million.
BLANK = 255  # This stands for the tens digit of a sum that has none.
DIGITS = np.array([(total // 10 or BLANK, total % 10) for total in range(19)], np.uint8)


class Kitchen:
    def __init__(self) -> None:
        self.board = bytearray([3, 7])
        self.trail = bytearray()  # The scores that an Elf reads from the junction on.
        self.trail_end = JUNCTION  # The recipe that comes next on the trail.

    def extend_trail(self) -> None:
        board, trail, place = self.board, self.trail, self.trail_end
        stop = min(len(board), place + BATCH)
        while place < stop:
            score = board[place]
            trail.append(score)
            place += score + 1
        self.trail_end = place

    def readings(self, place: int) -> Iterator[bytearray]:
        """Yield runs of the scores that one Elf reads. Each must be used up before the next is asked for."""
        while True:
            while place != JUNCTION:
                yield self.board[place : place + 1]
                place = (place + self.board[place] + 1) % len(self.board)
            read = 0
            while read < len(self.trail) or self.trail_end < len(self.board):
                if read == len(self.trail):
                    self.extend_trail()
                scores = self.trail[read : read + BATCH]
                read += len(scores)
                yield scores
            place = self.trail_end % len(self.board)

    def boards(self) -> Iterator[bytearray]:
        """Yield the scoreboard each time that it has grown."""
        first_elf, second_elf = self.readings(0), self.readings(1)
        first, second = bytearray(), bytearray()
        while len(self.board) < MOST_RECIPES:
            first, second = first or next(first_elf), second or next(second_elf)
            count = min(len(first), len(second))
            totals = np.frombuffer(first, np.uint8, count) + np.frombuffer(second, np.uint8, count)
            self.board += DIGITS.take(totals, axis=0).tobytes().translate(None, bytes([BLANK]))
            first, second = first[count:], second[count:]
            yield self.board
        raise ValueError(f"the answer is not among the first {MOST_RECIPES} recipes")


def parse(text: str) -> str:
    """Keep the digits as text, since they may begin with a zero."""
    match_lines(one_line(text), r"\d+", like="314159")
    return text


def part1(digits: str) -> str:
    """Find the scores of the ten recipes that come after this many."""
    count = int(digits)
    board = next(board for board in Kitchen().boards() if len(board) >= count + 10)
    return "".join(map(str, board[count : count + 10]))


def part2(digits: str) -> int:
    """Count the recipes before these digits first appear."""
    wanted = bytes(map(int, digits))
    boards = Kitchen().boards()
    searched = 0
    while (found := (board := next(boards)).find(wanted, searched)) < 0:
        searched = max(len(board) - len(wanted), 0)
    return found


def fair_input(text: str) -> bool:
    """There are six digits."""
    return len(parse(text)) == 6


def random_input(random: "Random", size: int) -> str:
    """Take six digits from early on the board. They begin with a 1, which keeps part 1 short as well."""
    end = 100 * min(size, 1000)
    board = next(board for board in Kitchen().boards() if len(board) >= end + 6)
    start = random.choice([place for place in range(10, end) if board[place] == 1])
    return "".join(map(str, board[start : start + 6]))
