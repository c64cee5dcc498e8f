"""Let It Snow: each code is the first one times a power of the multiplier, and `pow` finds that at once.

The exponent is the number of codes that come earlier. The full diagonals before a cell form a triangle, and
on its own diagonal there is one earlier code for each column to its left.
"""

from sleigh.toolkit import match_lines, one_line

FIRST_CODE, MULTIPLIER, MODULUS = 20151125, 252533, 33554393
REAL_WORDING = 90  # A real input has so many characters besides its digits.


def parse(text: str) -> tuple[int, int]:
    pattern = r"\D*row ([1-9]\d*), column ([1-9]\d*)\.?"
    [line] = match_lines(one_line(text), pattern, like="... row 12, column 7.")
    return int(line[1]), int(line[2])


def part1(cell: tuple[int, int]) -> int:
    """Find the code at this row and column."""
    row, column = cell
    diagonals = row + column - 2
    triangle = diagonals * (diagonals + 1) // 2
    earlier = triangle + column - 1
    return (FIRST_CODE * pow(MULTIPLIER, earlier, MODULUS)) % MODULUS


def fair_input(text: str) -> bool:
    """The sentence is whole, since many solutions find the numbers by their place in it."""
    parse(text)
    return sum(not character.isdigit() for character in text) == REAL_WORDING
