from itertools import product

import pytest

from sleigh_solutions.y2020.day19 import parse, part1, part2

LETTERS = '1: "a"\n2: "b"'


def test_the_loops_need_no_words_of_one_length():
    rules = f"0: 8 11\n8: 42\n11: 42 31\n42: 1 | 1 2\n31: 2 | 2 1\n{LETTERS}"
    messages = {"".join(letters) for length in range(1, 8) for letters in product("ab", repeat=length)}
    derived = {
        "".join(words)
        for heads in range(2, 7)
        for tails in range(1, min(heads, 8 - heads))
        for words in product(*[["a", "ab"]] * heads, *[["b", "ba"]] * tails)
    }
    assert part2(parse("\n".join([rules, "", *sorted(messages)]))) == len(messages & derived)


def test_a_rule_that_begins_with_itself_is_refused():
    with pytest.raises(ValueError, match="rule 0 begins with itself"):
        part1(parse(f"0: 1 | 0 2\n{LETTERS}\n\nab"))
