"""Giant Squid: replace each number by the turn on which it is drawn, and nobody needs to play.

Read the plain variant first: it plays the game draw by draw.

A row or column is complete on the latest of its turns, and a board wins with its earliest such line.

Boards that win together are accepted only if they score alike. One that never wins counts in neither part.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from sleigh.toolkit import blocks, int_list, ints, match_lines

if TYPE_CHECKING:
    from random import Random

SIZE = 5
ROW = " *" + " +".join([r"\d+"] * SIZE) + " *"


class Win(NamedTuple):
    turn: int
    score: int


def parse(text: str) -> list[Win]:
    """Play the game, which both parts need."""
    header, *boards = blocks(text)
    draws = int_list(header, ",")
    if not boards:
        raise ValueError("line 3: expected a board")
    if not (wins := list(play(draws, read_boards(boards)))):
        raise ValueError("no board wins")
    return wins


def read_boards(boards: list[str]) -> Iterator[list[int]]:
    for index, board in enumerate(boards):
        line = 3 + index * (SIZE + 1)
        rows = match_lines(board, ROW, like="41  7 30 12 65", first_line=line)
        if len(rows) != SIZE:
            raise ValueError(f"line {line}: expected a board of {SIZE} rows, found {len(rows)}")
        yield ints(board)


def play(draws: list[int], boards: Iterator[list[int]]) -> Iterator[Win]:
    """Yield when and with what score each board wins, if it does."""
    never = len(draws)
    drawn_on = {draws[turn]: turn for turn in reversed(range(never))}  # A number's first draw counts.
    lines = [slice(row * SIZE, (row + 1) * SIZE) for row in range(SIZE)]
    lines += [slice(column, None, SIZE) for column in range(SIZE)]
    for board in boards:
        turns = [drawn_on.get(number, never) for number in board]
        won = min(map(max, [turns[line] for line in lines]))
        if won != never:
            unmarked = [number for number, turn in zip(board, turns, strict=True) if turn > won]
            yield Win(won, sum(unmarked) * draws[won])


def score_on(turn: int, wins: list[Win]) -> int:
    score, *others = {win.score for win in wins if win.turn == turn}
    if others:
        raise ValueError(f"the answer is ambiguous: boards with different scores win on draw {turn + 1}")
    return score


def part1(wins: list[Win]) -> int:
    """Score the board that wins first."""
    return score_on(min(wins).turn, wins)


def part2(wins: list[Win]) -> int:
    """Score the board that wins last."""
    return score_on(max(wins).turn, wins)


def fair_input(text: str) -> bool:
    """There are two boards or more, in aligned columns, and every number on them is drawn.

    No number is drawn twice, or is twice on a board. The first and the last winner win alone, and score.
    """
    header, *printed = blocks(text)
    draws, boards, wins = ints(header), list(map(ints, printed)), sorted(parse(text))
    return (
        len(set(draws)) == len(draws)
        and all(len(set(board).intersection(draws)) == SIZE**2 for board in boards)
        and printed == list(map(print_board, boards))
        and len(wins) >= 2
        and wins[0].turn < wins[1].turn
        and wins[-2].turn < wins[-1].turn
        and min(wins[0].score, wins[-1].score) > 0
    )


def print_board(board: list[int]) -> str:
    rows = (board[start : start + SIZE] for start in range(0, len(board), SIZE))
    return "\n".join(" ".join(f"{number:2}" for number in row) for row in rows)


def random_input(random: "Random", size: int) -> str:
    """Make a game whose boards share most of their numbers, so that few need drawing."""
    draws = list(range(min(SIZE**2 + size - 1, 100)))
    while True:
        random.shuffle(draws)
        boards = [print_board(random.sample(draws, SIZE**2)) for _ in range(min(size + 1, 100))]
        if fair_input(text := "\n\n".join([",".join(map(str, draws)), *boards])):
            return text
