import random
from itertools import product

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day20
from sleigh_solutions.y2021.day20 import parse, part1, part2


def plain(text, steps=2):
    """Keep the set of pixels that differ from the background. None stands for infinitely many."""
    algorithm, image = text.split("\n\n")
    algorithm = algorithm.replace("\n", "")
    odd = {(y, x) for y, row in enumerate(image.split()) for x, pixel in enumerate(row) if pixel == "#"}
    around, background = list(product((-1, 0, 1), repeat=2)), False
    for _ in range(steps):
        after, changed = algorithm[511 * background] == "#", set()
        for y, x in {(y + dy, x + dx) for y, x in odd for dy, dx in around}:
            bits = "".join("01"[((y + dy, x + dx) in odd) != background] for dy, dx in around)
            if (algorithm[int(bits, 2)] == "#") != after:
                changed.add((y, x))
        odd, background = changed, after
    return (None if background else len(odd),) * 2


test_the_plain_method_confirms_the_examples = confirmation(day20, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(20)
    for _ in range(80):
        width, steps = rng.randint(1, 5), rng.randrange(6)
        rows = ["".join(rng.choices("#.", k=width)) for _ in range(rng.randint(1, 5))]
        text = "\n".join(["".join(rng.choices("#.", k=512)), "", *rows])
        expected, _ = plain(text, steps)
        if expected is None:
            with pytest.raises(ValueError, match="infinitely many"):
                part1(parse(text), steps=steps)
        else:
            assert part1(parse(text), steps=steps) == part2(parse(text), steps=steps) == expected, text


def test_a_pixel_that_lights_its_neighbours_grows_into_a_square():
    scan = parse("." + "#" * 511 + "\n\n#")
    assert (part1(scan), part2(scan)) == (5**2, 101**2)
    with pytest.raises(ValueError, match="too large"):
        part2(scan, steps=10**6)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "2 blocks"),
        ("." * 512, "2 blocks"),
        ("." * 511 + "\n\n#", "511 characters"),
        ("#x\n\n#", "line 1"),
        ("." * 512 + "\n\n##\n#", "line 4"),
    ],
    ids=lambda value: value[-12:],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)


def test_a_fair_image_fills_a_square_on_a_blinking_background():
    algorithm, image = "#" + "." * 511, "#..\n...\n..#"
    assert day20.fair_input(f"{algorithm}\n\n{image}")
    assert not day20.fair_input(f"{algorithm}\n\n{image}", steps=1)
    assert not day20.fair_input(f"{algorithm[::-1]}\n\n{image}")
    assert not day20.fair_input(f"{algorithm}\n\n#")
    assert not day20.fair_input(f"{algorithm}\n\n#..\n...\n...")
