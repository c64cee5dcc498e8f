"""Permutation Promenade: the programs are soon back where they began, so most dances can be skipped."""

from string import ascii_lowercase

from sleigh.toolkit import one_line


def parse(text: str, *, programs: int = 16) -> list[str]:
    places, names = range(programs), ascii_lowercase[:programs]
    possible = {f"s{size}" for size in range(programs + 1)}
    possible |= {f"x{a}/{b}" for a in places for b in places} | {f"p{a}/{b}" for a in names for b in names}
    moves = one_line(text).split(",")
    for move in moves:
        if move not in possible:
            raise ValueError(f"line 1: expected a move for {programs} programs, found {move[:60]!r}")
    return moves


def dance(order: str, moves: list[str]) -> str:
    line = list(order)
    for move in moves:
        kind, operands = move[0], move[1:].split("/")
        if kind == "s":
            size = int(operands[0])
            line = line[-size:] + line[:-size]
        else:
            i, j = (int(operand) if kind == "x" else line.index(operand) for operand in operands)
            line[i], line[j] = line[j], line[i]
    return "".join(line)


def part1(moves: list[str], *, programs: int = 16) -> str:
    """Give the order of the programs after one dance."""
    return dance(ascii_lowercase[:programs], moves)


def part2(moves: list[str], *, programs: int = 16, dances: int = 1_000_000_000) -> str:
    """Give their order after many dances. A dance can be undone, so the start is the first to repeat."""
    orders = [ascii_lowercase[:programs]]
    while (order := dance(orders[-1], moves)) != orders[0]:
        orders.append(order)
    return orders[dances % len(orders)]
