"""The rules of cutting, with a plain function for a judge."""

import random

import pytest

from sleigh.plugins.shrink.cutting import Cutter


def cut(text, fails):
    cutter = Cutter(text, fails)
    cutter.run()
    return cutter.best


@pytest.mark.parametrize("seed", range(10))
def test_a_maze_stays_a_walled_rectangle(seed):
    rng = random.Random(seed)
    cells = rng.sample(["S", "E", *"#" * 98, *"." * 300], 400)
    maze = "\n".join(["#" * 22, *(f"#{''.join(cells[at : at + 20])}#" for at in range(0, 400, 20)), "#" * 22])
    rows = cut(maze, lambda text: "S" in text and "E" in text).split("\n")
    assert len(rows) <= 4 and len({*map(len, rows)}) == 1 and len(rows[0]) <= 4
    assert set(rows[0] + rows[-1]) == {row[0] for row in rows} | {row[-1] for row in rows} == {"#"}


def test_a_square_can_stay_square():
    square = "\n".join("".join("x" if x == y == 11 else "o" for x in range(30)) for y in range(30))
    assert cut(square, lambda text: "x" in text and set(map(len, text.split())) == {len(text.split())}) == "x"


def test_nesting_is_unwrapped():
    assert cut("[[1,[2,7]],[3,4]]", lambda text: "7" in text and text.count("[") == text.count("]")) == "7"
