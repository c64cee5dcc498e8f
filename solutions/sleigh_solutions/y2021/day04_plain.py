"""Giant Squid: keep the drawn numbers in a set, and a board has won when a row or column is a subset of it.

No board is ever marked. A winner is scored at once and leaves the game.
"""

from typing import NamedTuple

from sleigh.toolkit import blocks, int_list
from sleigh_solutions.y2021.day04 import SIZE, read_boards

Board = list[int]  # Its numbers, in reading order.


class Bingo(NamedTuple):
    draws: list[int]
    boards: list[Board]


def parse(text: str) -> Bingo:
    header, *boards = blocks(text)
    return Bingo(int_list(header, ","), list(read_boards(boards)))


def has_won(board: Board, drawn: set[int]) -> bool:
    rows = [board[row * SIZE : (row + 1) * SIZE] for row in range(SIZE)]
    columns = [board[column::SIZE] for column in range(SIZE)]
    return any(drawn.issuperset(line) for line in rows + columns)


def winning_scores(bingo: Bingo) -> list[int]:
    """Return the boards' scores, in the order in which they win."""
    scores = []
    drawn = set()
    playing = bingo.boards
    for draw in bingo.draws:
        drawn.add(draw)
        still_playing = []
        for board in playing:
            if has_won(board, drawn):
                scores.append(draw * sum(number for number in board if number not in drawn))
            else:
                still_playing.append(board)
        playing = still_playing
    if not scores:
        raise ValueError("no board wins")
    return scores


def part1(bingo: Bingo) -> int:
    """Score the board that wins first."""
    return winning_scores(bingo)[0]


def part2(bingo: Bingo) -> int:
    """Score the board that wins last."""
    return winning_scores(bingo)[-1]
