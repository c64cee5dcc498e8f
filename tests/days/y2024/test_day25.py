import random

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day25
from sleigh_solutions.y2024.day25 import parse, part1


def plain(text):
    drawings = text.split("\n\n")
    pairs = [(lock, key) for lock in drawings for key in drawings if lock[0] + key[0] == "#."]
    return (sum(("#", "#") not in zip(lock, key, strict=True) for lock, key in pairs),)


def test_agrees_with_the_plain_method():
    rng = random.Random(25)
    for _ in range(300):
        width, height, drawings = rng.randint(1, 6), rng.randint(2, 8), []
        for top, bottom in rng.choices(["#.", ".#"], k=rng.randint(1, 12)):
            cuts = rng.choices(range(1, height), k=width)
            drawings.append(
                "\n".join("".join(top if y < cut else bottom for cut in cuts) for y in range(height))
            )
        text = "\n\n".join(drawings)
        assert (part1(parse(text)),) == plain(text), text


test_the_plain_method_confirms_the_examples = confirmation(day25, plain)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("##", "line 1: .* neither"),
        ("#.\n..", "neither"),
        ("#\n.\n#\n.", "neither"),
        ("#\n.\n\n.\n.", "line 4: .* neither"),
        ("#\n.\n\n.", "line 4: expected a schematic"),
        ("#\n.\n\n.\nx", "line 5, column 1"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
