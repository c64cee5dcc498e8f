import random

import pytest

from days.stored import confirmation
from sleigh_solutions.y2024 import day06
from sleigh_solutions.y2024.day06 import parse, part1, part2


def walk(lab, place):
    """The places visited, or None for a loop."""
    step, seen = -1j, set()
    while place in lab:
        if (place, step) in seen:
            return None
        seen.add((place, step))
        if lab.get(place + step) == "#":
            step *= 1j
        else:
            place += step
    return {place for place, _ in seen}


def plain(text):
    lab = {x + y * 1j: cell for y, row in enumerate(text.splitlines()) for x, cell in enumerate(row)}
    start = next(place for place in lab if lab[place] == "^")
    if (route := walk(lab, start)) is None:
        return None
    return len(route), sum(walk(lab | {place: "#"}, start) is None for place in lab if lab[place] == ".")


test_the_plain_method_confirms_the_examples = confirmation(day06, plain)


def test_agrees_with_the_plain_method():
    rng = random.Random(6)
    for _ in range(600):
        width, height = rng.randint(1, 10), rng.randint(1, 10)
        cells = rng.choices(rng.choice(["#.", "#..", "#...."]), k=width * height)
        cells[rng.randrange(len(cells))] = "^"
        text = "\n".join("".join(cells[start : start + width]) for start in range(0, len(cells), width))
        if (answers := plain(text)) is None:
            with pytest.raises(ValueError, match="never leaves"):
                parse(text)
        else:
            assert (part1(parse(text)), part2(parse(text))) == answers, text


@pytest.mark.parametrize(("limit", "message"), [("MOST_PLACES", "too big"), ("MOST_LAPS", "maze")])
def test_the_limits_stop_only_part_2(limit, message, monkeypatch):
    monkeypatch.setattr(day06, limit, 1)
    lab = parse(".#...\n.....\n#....\n...#.\n.^...")
    assert part1(lab) == 7
    with pytest.raises(ValueError, match=message):
        part2(lab)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("..#", "found 0"),
        ("^.^", "found 2"),
        (".^\n.", "line 2"),
        ("^.\n.x", "line 2, column 2"),
        (".#.\n#^#\n.#.", "never leaves"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
