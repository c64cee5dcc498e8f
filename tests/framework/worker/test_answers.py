import random
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from sleigh.worker.answers import answer_text
from sleigh.worker.failures import Refusal

SMALL = ["#..#.####.#...#.##.", "#..#.#....#...##..#", "####.###...#.#.#..#", "#..#.#......#..####"]
SMALL += ["#..#.#......#..#..#", "#..#.####...#..#..#"]
TALL = ["#.......#....#"] * 2 + ["#........#..#."] * 2 + ["#.........##.."] * 2
TALL += ["#........#..#."] * 2 + ["#.......#....#", "######..#....#"]


def points_of(rows):
    return {(x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel == "#"}


@pytest.mark.parametrize(
    ("value", "answer"),
    [
        (0, "0"),
        (-5, "-5"),
        (12 / 2, "6"),
        (-0.0, "0"),
        (10**30, "1" + "0" * 30),
        (np.int64(7), "7"),
        (np.uint64(2**63), str(2**63)),
        (np.float32(8), "8"),
        (np.array(9), "9"),
        (25 + 0j, "25"),
        (np.complex128(-3), "-3"),
        (Fraction(6, 3), "2"),
        (Decimal("3.0"), "3"),
        ("0123", "0123"),
        ("a,b\n", "a,b"),
    ],
)
def test_answers(value, answer):
    assert answer_text(value) == (answer, None)


@pytest.mark.parametrize(
    "value",
    [
        *(True, np.True_, 1.5, 1e17, np.float64(1e17), float("nan"), float("inf"), Fraction(1, 2), 1j),
        *(25 + 1j, 2.5 + 0j, 1e17 + 0j, np.complex64(2**24), np.complex64(1j)),
        *("", "\x1b[2J", b"12", "##\n##", [1, 2], [], (3, 4), {1, 2}, {"a": 1}, np.array([5]), object()),
        *({(0, 0), (10**12, 5)}, iter([1]), [[1, 2, 3]] * 6, np.float32(2**25 + 1)),
    ],
    ids=lambda value: type(value).__name__,
)
def test_not_answers(value):
    with pytest.raises(Refusal):
        answer_text(value)


@pytest.mark.parametrize(("rows", "word"), [(SMALL, "HEYA"), (TALL, "LX")])
@pytest.mark.parametrize(
    "form",
    [
        "\n".join,
        list,
        lambda rows: (
            "\n" + "\n".join(row.replace("#", "█").replace(".", " ").rstrip() for row in rows) + "\n"
        ),
        lambda rows: [row.replace("#", "##").replace(".", "  ") for row in rows],
        lambda rows: [list(row) for row in rows],
        lambda rows: np.array([[pixel == "#" for pixel in row] for row in rows]),
        points_of,
        lambda rows: sorted(points_of(rows)),
        lambda rows: {(y, x) for x, y in points_of(rows)},
        lambda rows: {complex(x, -y) for x, y in points_of(rows)},
    ],
)
def test_pictures_are_read(rows, word, form):
    assert answer_text(form(rows))[0] == word


def test_a_picture_with_one_wrong_pixel_is_refused():
    rng = random.Random(1)
    for _ in range(200):
        damaged = points_of(SMALL) ^ {(rng.randrange(19), rng.randrange(6))}
        with pytest.raises(Refusal):
            answer_text(damaged)


def test_a_picture_is_shown_with_its_letters(user):
    user.day(f"def part1(text):\n return {SMALL}")
    done = user.aoc("run 2021 1")
    assert "HEYA" in done and SMALL[2] in done


def test_a_bad_answer_names_the_file_and_the_part(user):
    user.day("def part2(text):\n return [1, 2]")
    assert "day01.py, part 2: a list is not an answer" in user.aoc("run 2021 1", code=1)
