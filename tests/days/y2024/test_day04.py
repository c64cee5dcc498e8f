import random
from itertools import product

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day04
from sleigh_solutions.y2024.day04 import parse, part1, part2


def plain(text):
    letters = {(r, c): letter for r, row in enumerate(text.splitlines()) for c, letter in enumerate(row)}

    def read(r, c, dr, dc, length):
        return "".join(letters.get((r + i * dr, c + i * dc), "") for i in range(length))

    words = [read(*place, *step, 4) for place in letters for step in product((-1, 0, 1), repeat=2)]
    crosses = [{read(r, c, 1, 1, 3), read(r, c + 2, 1, -1, 3)} for r, c in letters]
    return words.count("XMAS"), sum(cross <= {"MAS", "SAM"} for cross in crosses)


test_the_plain_method_confirms_the_examples = confirmation(day04, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(4)
    for _ in range(200):
        width, letters = rng.randint(1, 9), rng.choice(["XMAS", "XMAS", "MAS", "XMAS.Q"])
        text = "\n".join("".join(rng.choices(letters, k=width)) for _ in range(rng.randint(1, 9)))
        assert (part1(parse(text)), part2(parse(text))) == plain(text), text


@pytest.mark.parametrize(
    ("text", "message"), [("", "empty"), ("XMAS\nXM", "line 2"), ("XM\nA5", "line 2, column 2")]
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
