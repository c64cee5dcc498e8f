"""Binary Diagnostic: in the joined report a column is one slice, and epsilon is gamma with its bits flipped.

The ratings filter the report bit by bit. What is left shrinks by about half each time, so the whole
search costs about two passes.

The rules leave two cases open. A tie in part 1 is refused, since right solutions settle it either way. A bit
on which all the candidates for the CO2 rating agree has no rarer value, so it rules none of them out.
"""

from sleigh.toolkit import grid_rows


def parse(text: str) -> list[str]:
    return grid_rows(text, allowed="01")


def part1(report: list[str]) -> int:
    """Multiply the gamma rate by the epsilon rate."""
    width, bits = len(report[0]), "".join(report)
    gamma = ""
    for column in range(width):
        ones = bits[column::width].count("1")
        if 2 * ones == len(report):
            raise ValueError(f"column {column + 1} has no most common bit")
        gamma += "1" if 2 * ones > len(report) else "0"
    epsilon = gamma.translate(str.maketrans("01", "10"))
    return int(gamma, 2) * int(epsilon, 2)


def rating(numbers: list[str], *, most_common: bool) -> int:
    for column in range(len(numbers[0])):
        zeros = [number for number in numbers if number[column] == "0"]
        ones = [number for number in numbers if number[column] == "1"]
        common, rare = (ones, zeros) if len(ones) >= len(zeros) else (zeros, ones)
        numbers = common if most_common or not rare else rare
    return int(numbers[0], 2)  # If several are left, they are equal.


def part2(report: list[str]) -> int:
    """Multiply the oxygen generator rating by the CO2 scrubber rating."""
    return rating(report, most_common=True) * rating(report, most_common=False)
