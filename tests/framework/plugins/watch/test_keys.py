from itertools import product
from random import Random

import pytest

from sleigh.plugins.watch.keys import Keys


def commands(typed, gaps, start=100.0):
    """Type the keys with these pauses after them, while the keyboard reports quiet as a real one does."""
    heard, now = [], start
    keys = Keys(lambda key, at: heard.append(key), lambda: None)
    for key, gap in zip(typed, [*gaps, 5], strict=False):
        keys.feed(key, now)
        for tick in range(1, int(gap / 0.05) + 1):
            keys.feed("", now + tick * 0.05)
        now += gap
    return "".join(heard)


@pytest.mark.parametrize("length", [2, 3, 4])
@pytest.mark.parametrize("ending", ["", "\n"])
def test_no_word_gives_a_guarded_command(length, ending):
    random = Random(length)
    for letters in product("sfwdrel ", repeat=length):
        word = "".join(letters) + ending
        for gaps in ([0.5] * len(word), [random.uniform(0.01, 0.5) for _ in word]):
            assert set(commands(word, gaps[1:])) <= set("re"), word


@pytest.mark.parametrize(
    ("typed", "gaps", "heard"),
    [("s", [], "s"), ("s\n", [0.1], "s"), ("rs", [1], "rs"), ("ls\ns", [0.1] * 3, "s"), ("sq", [0.3], "q")],
)
def test_a_key_on_its_own_counts(typed, gaps, heard):
    assert commands(typed, gaps) == heard
