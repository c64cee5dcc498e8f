"""Binary Diagnostic: in the joined report a column is one slice, and epsilon is gamma with its bits flipped.

The ratings filter the report bit by bit. What is left shrinks by about half each time, so the whole
search costs about two passes.

The rules leave two cases open, which real reports avoid and which are refused: a tie in part 1, and a bit
on which all candidates for the CO2 rating agree, so that keeping the rarer value keeps nothing.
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
        zeros = len(report) - ones
        if ones == zeros:
            raise ValueError(f"column {column + 1} has no most common bit: 0 and 1 are tied")
        gamma += "1" if ones > zeros else "0"
    epsilon = gamma.translate(str.maketrans("01", "10"))
    return int(gamma, 2) * int(epsilon, 2)


def rating(numbers: list[str], *, most_common: bool) -> int:
    for column in range(len(numbers[0])):
        if len(numbers) == 1:
            break
        zeros = [number for number in numbers if number[column] == "0"]
        ones = [number for number in numbers if number[column] == "1"]
        common, rare = (ones, zeros) if len(ones) >= len(zeros) else (zeros, ones)
        numbers = common if most_common else rare
        if not numbers:
            raise ValueError(f"no CO2 scrubber rating: all the numbers left agree in column {column + 1}")
    return int(numbers[0], 2)  # If several are left, they are equal.


def part2(report: list[str]) -> int:
    """Multiply the oxygen generator rating by the CO2 scrubber rating."""
    return rating(report, most_common=True) * rating(report, most_common=False)
