"""The tutorial, played with its own commands and code."""

import re

import pytest

from support.stand_in import TOKEN
from support.user import REPOSITORY

TUTORIAL = (REPOSITORY / "docs/tutorial.md").read_text("utf-8")
PART_1, PART_2 = re.findall(r"```python\n(.*?)```", TUTORIAL, re.DOTALL)
INIT, LOGIN, NEW, WATCH, *AFTERWARDS = (
    line.split() for line in re.findall(r"^\$ (.*)", TUTORIAL, re.MULTILINE)
)


@pytest.mark.cold_start
def test_from_an_empty_folder_to_two_stars(user, site):
    (user.root / "pyproject.toml").unlink()
    del user.env["AOC_SESSION"]
    user.set_clock("2025-12-03T04:58:30Z")
    user.aoc(INIT)
    user.aoc(LOGIN, stdin=TOKEN)
    assert "total weight" in user.aoc(NEW)

    terminal = user.terminal(WATCH)
    terminal.expect("not written yet")
    user.day(PART_1, year=2025, day=3)
    terminal.expect(r"✓ part 1  example 1 .* 42")
    terminal.expect("Watching")
    terminal.type("s")
    terminal.expect("600 is right")
    terminal.expect("heaviest parcel")
    terminal.expect("Added an example .* part 2 = 23")
    terminal.expect("✓ part 1  input")
    user.day(PART_1 + PART_2, year=2025, day=3)
    terminal.expect(r"✓ part 2  example 1 .* 23")
    terminal.expect("Watching")
    terminal.type("s")
    terminal.expect("2025 day 3 is complete")
    terminal.type("q")

    assert terminal.finish() == 0
    assert site.posts() == [("1", "600"), ("2", "300")]
    assert len(site.requests) <= 10
    run, pytest = map(user.aoc, AFTERWARDS)
    assert "1 day of yours: 1 pass" in run and "4 passed" in pytest
