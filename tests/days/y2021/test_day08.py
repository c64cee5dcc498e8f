import random
from itertools import permutations

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day08
from sleigh_solutions.y2021.day08 import parse, part1, part2

DIGITS = ["abcefg", "cf", "acdeg", "acdfg", "bcdf", "abdfg", "abdefg", "acf", "abcdefg", "abcdfg"]
SOUND = " ".join(DIGITS) + " | cf cf acf bcdf"


def decode(entry):
    """Try every wiring."""
    words = entry.replace("|", "").split()
    for wires in map("".join, permutations("abcdefg")):
        wiring = str.maketrans(wires, "abcdefg")
        if all("".join(sorted(word.translate(wiring))) in DIGITS for word in words):
            return "".join(str(DIGITS.index("".join(sorted(word.translate(wiring))))) for word in words[10:])
    return None


def plain(text, part):
    outputs = [decode(entry) for entry in text.splitlines()]
    return sum(digit in "1478" for digit in "".join(outputs)) if part == 1 else sum(map(int, outputs))


def scramble(output, rng):
    wiring = str.maketrans("abcdefg", "".join(rng.sample("abcdefg", 7)))
    shapes = rng.sample(DIGITS, 10) + [DIGITS[int(digit)] for digit in output]
    words = ["".join(rng.sample(shape, len(shape))).translate(wiring) for shape in shapes]
    return " ".join([*words[:10], "|", *words[10:]])


test_the_plain_method_confirms_the_examples = confirmation(day08, plain)


def test_reads_back_what_was_scrambled():
    rng = random.Random(8)
    for _ in range(300):
        output = f"{rng.randrange(10_000):04}"
        assert parse(scramble(output, rng)) == [list(map(int, output))]


def test_agrees_with_the_plain_method():
    rng = random.Random(8)
    text = "\n".join(scramble(f"{rng.randrange(10_000):04}", rng) for _ in range(8))
    assert (part1(parse(text)), part2(parse(text))) == (plain(text, 1), plain(text, 2))


def test_an_entry_may_wrap_after_the_bar():
    assert parse(SOUND.replace("| ", "|\n")) == [[1, 1, 7, 4]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1"),
        (SOUND + "\n" + SOUND[:-5], "line 2"),
        (SOUND.replace("g", "h"), "line 1"),
        (SOUND + "\n" + SOUND[:-1], "line 2: no wiring"),
        (SOUND.replace("acdeg", "acdfg"), "no wiring"),
        (SOUND + "f", "names a wire twice"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part2(parse(text))
