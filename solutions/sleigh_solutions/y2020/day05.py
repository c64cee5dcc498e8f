"""Binary Boarding: a boarding pass is its seat ID in binary, with B and R for 1.

Multiplying the row by 8 only makes room for the column's three digits, so the two need not be separated.
"""

from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

TO_BINARY = str.maketrans("FBLR", "0101")


def parse(text: str) -> set[int]:
    passes = match_lines(text, r"[FB]{7}[LR]{3}", like="FFBBFBFLRL")
    return {int(boarding_pass[0].translate(TO_BINARY), 2) for boarding_pass in passes}


def part1(seats: set[int]) -> int:
    """Find the highest seat ID."""
    return max(seats)


def part2(seats: set[int]) -> int:
    """Find the free seat between two taken ones."""
    free = [seat + 1 for seat in seats if seat + 1 not in seats and seat + 2 in seats]
    if len(free) != 1:
        raise ValueError(f"expected one free seat between two taken ones, found {len(free)}")
    return free[0]


def fair_input(text: str) -> bool:
    """The passes are all different, and fill a stretch of the plane but for one seat."""
    seats = parse(text)
    return len(text.split("\n")) == len(seats) == max(seats) - min(seats)


def random_input(random: "Random", size: int) -> str:
    """Fill a stretch of seats, and free one inside it."""
    count = min(size + 2, 800)
    first = random.randrange(8, 1016 - count)
    seats = list(range(first, first + count))
    seats.remove(random.choice(seats[1:-1]))
    random.shuffle(seats)
    rows, columns = str.maketrans("01", "FB"), str.maketrans("01", "LR")
    return "\n".join(
        f"{seat // 8:07b}".translate(rows) + f"{seat % 8:03b}".translate(columns) for seat in seats
    )
