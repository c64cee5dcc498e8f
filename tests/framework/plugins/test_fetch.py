import os

import pytest


@pytest.mark.process
def test_fetch_prints_the_bytes_and_refreshes_on_request(user, site):
    site.inputs[2021, 1] = b"  a \r\n"
    assert user.aoc("fetch 2021 1 --print").out == "  a \r\n".replace(os.linesep, "\n")
    assert "0 accepted answers" in user.aoc("fetch 2021 1")
    site.stars[2021, 1] = 1
    assert "1 accepted answer " in user.aoc("fetch 2021 1 --refresh")


def test_the_last_day_has_one_answer(user, site):
    site.stars[2025, 12] = 2
    assert "1 accepted answer " in user.aoc("fetch 2025 12")


@pytest.mark.process
def test_fetch_learns_of_answers_accepted_since(user, site):
    user.aoc("fetch 2021 1")
    site.stars[2021, 1] = 2
    for _ in range(2):
        os.utime(user.cached("page.html")[0], (0, 0))
        assert "2 accepted answers" in user.aoc("fetch 2021 1")
    assert len(site.paths("/day/1")) == 2
