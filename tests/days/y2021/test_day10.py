import random
import re

import pytest

from days.stored import confirmation
from sleigh_solutions.y2021 import day10
from sleigh_solutions.y2021.day10 import parse, part1, part2


def plain(text, part):
    """Strike out empty chunks until none is left. None means that there is no answer."""
    errors, scores = 0, []
    for line in text.split():
        while (shorter := re.sub(r"\(\)|\[]|{}|<>", "", line)) != line:
            line = shorter
        if closer := re.search(r"[])}>]", line):
            errors += {")": 3, "]": 57, "}": 1197, ">": 25137}[closer[0]]
        elif line:
            scores.append(int(line[::-1].translate(str.maketrans("([{<", "1234")), 5))
    if part == 1:
        return errors
    return sorted(scores)[len(scores) // 2] if len(scores) % 2 else None


test_the_plain_method_confirms_the_examples = confirmation(day10, plain)


@pytest.mark.parametrize(("part", "solve"), [(1, part1), (2, part2)])
def test_agrees_with_the_plain_method(part, solve):
    rng = random.Random(10)
    pieces = [*"([{<([{<)]}>", "()", "[]", "{}", "<>", "<[]>"]
    for _ in range(500):
        text = "\n".join("".join(rng.choices(pieces, k=rng.randint(1, 7))) for _ in range(rng.randint(1, 5)))
        if (expected := plain(text, part)) is None:
            with pytest.raises(ValueError, match="no middle"):
                solve(parse(text))
        else:
            assert solve(parse(text)) == expected, text


def test_closing_a_chunk_that_is_not_open_corrupts_the_line():
    assert part1(parse("(\n<>]")) == 57


def test_a_long_completion_is_exact():
    assert part2(parse("<" * 100)) == 5**100 - 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1"),
        ("(\n\n(", "line 2"),
        ("(\n(]x", "line 2"),
        ("(]", "found 0"),
        ("(\n[", "found 2"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        part2(parse(text))


def test_an_input_that_breaks_a_promise_is_unfair():
    assert day10.fair_input("(]\n[")
    assert not day10.fair_input("]\n["), "it pops an empty stack"
    assert not day10.fair_input("(]\n[\n()"), "a line is complete"
    assert not day10.fair_input("(]\n[\n<"), "no score is in the middle"
