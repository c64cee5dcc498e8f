import random

import pytest

from sleigh import Example
from sleigh.example_file import add_examples, read_examples
from support.user import PARCELS


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("input = '1'\npart_1 = 1", "unknown key 'part_1'"),
        ("input = '1'", "no answer"),
        ("part1 = 1", "needs an input"),
        ("input = '1'\npart1 = true", "bool"),
        ("input = '1'\npart1 = 1\nparams = { steps = 3 }", "parameter 'steps'"),
        ("input = '1'\npart1 = 1\nparams = 3", "params must be a table"),
    ],
)
def test_a_bad_example_is_named(user, lines, cause):
    user.day(PARCELS, f"[[example]]\nname = 'odd one'\n{lines}")
    error = user.aoc("run 2021 1", code=2).err
    assert "day01.toml, example 1 (odd one)" in error
    assert cause in error


@pytest.mark.parametrize("content", ["[[example]\n", "[example]\ninput = '1'", "[[examples]]\ninput = '1'"])
def test_a_bad_file_stops_its_own_day_alone(user, content):
    user.day(PARCELS, content)
    user.day(day=2)
    done = user.aoc("run 2021", code=2)
    assert "day01.toml" in done.err
    assert "600" in done.out


def test_any_text_survives_the_file(tmp_path):
    rng = random.Random(7)
    pieces = ["'''", '"""', "[[example]]", *"'\\\n\t \x1b\x7f\x85é🎄#0"]
    path, written = tmp_path / "day01.toml", {}
    for _ in range(30):
        text, answer, caveat = ("".join(rng.choices(pieces, k=5)) + "x" for _ in range(3))
        answer = "".join(filter(str.isprintable, answer)).strip()
        for part in (1, 2):
            add_examples(path, [Example(text, {part: answer}, caveat=caveat)], "Guessed.")
        written[text] = {1: answer, 2: answer}
    assert {example.input: example.answers for example in read_examples(path)} == written
