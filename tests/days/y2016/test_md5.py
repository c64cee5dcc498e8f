from hashlib import md5
from itertools import islice, takewhile

import pytest

from sleigh_solutions.md5 import mine, rehash


def hashed(text):
    return md5(text.encode()).hexdigest()


@pytest.mark.parametrize("key", ["a", "ab", "abc", "abcd", "k" * 32])
def test_mining_agrees_with_hashlib_wherever_the_digits_lie(key):
    numbers = range(95_000, 105_000)  # They gain a digit on the way.
    found = takewhile(lambda hit: hit[0] in numbers, mine(key, 2, numbers.start))
    assert list(found) == [(n, digest) for n in numbers if (digest := hashed(f"{key}{n}")).startswith("00")]


def test_rehashing_agrees_with_hashlib():
    hashes = [hashed(str(number)) for number in range(50)]
    assert rehash(hashes, 2) == [hashed(hashed(each)) for each in hashes]


def test_a_message_that_needs_two_blocks_is_refused():
    with pytest.raises(ValueError, match="at most 55 bytes"):
        next(mine("k" * 51, 1, 10_000))


def test_several_cores_give_the_same_in_the_same_order(monkeypatch):
    hashes = [hashed(str(number)) for number in range(50)]
    alone = list(islice(mine("abc", 3, 5), 150)), rehash(hashes, 2)
    for name, value in {"CORES": 3, "BATCHES_FOR_A_POOL": 0, "BATCHES_A_TASK": 4, "FEWEST_LANES": 7}.items():
        monkeypatch.setattr(f"sleigh_solutions.md5.{name}", value)
    assert (list(islice(mine("abc", 3, 5), 150)), rehash(hashes, 2)) == alone
