import os
import re
import tomllib
from pathlib import Path

import pytest

from days.bundled import MAIN_DAYS, answer, each_day, load
from sleigh import PuzzlePage
from sleigh.plugins.examples.locating import locate_examples, location_of

CORPUS = os.environ.get("TEST_CORPUS")
"""A folder of saved puzzles, as `pages/YEAR/DD.html` or `statements/YEAR/DD.txt`."""
TITLE, MAP = "--- Day 1: Baubles ---", " #. \n.#  "
TABLE = f"""
title = "{location_of(TITLE)}"
[[example]]
at = ["{location_of(MAP)}"]
part1 = 2
part2 = 3
[[example]]
at = ["{location_of("a, b")}", "", "{location_of("up")}"]
replace = [[", ", "\\n"]]
part2 = "ab"
params = {{ steps = 4 }}
"""


def test_examples_are_found_in_any_markup_and_only_for_open_parts(tmp_path):
    (table := tmp_path / "table.toml").write_text(TABLE)
    first, second = f"{TITLE}Look:\n{MAP}\nThat is 2.", "Go up from a, b."
    assert [(each.input, each.answers) for each in locate_examples(table, [first])] == [(MAP, {1: "2"})]
    both, listed = locate_examples(table, [first, second])
    assert both.answers == {1: "2", 2: "3"}
    assert (listed.input, listed.params, listed.needs) == ("a\nb\n\nup", {"steps": 4}, ("steps",))
    for changed in (first.replace("Baubles", "Parcels"), first.replace(".#", "##")):
        assert locate_examples(table, [changed]) is None


@pytest.mark.skipif(not CORPUS, reason="the puzzles' text is not at hand")
@each_day(MAIN_DAYS)
def test_the_reference_gives_the_answer_of_each_entry(day):
    name, table = "{}/{:02}".format(*day.puzzle), day.path.with_suffix(".page.toml")
    page, statement = Path(CORPUS, f"pages/{name}.html"), Path(CORPUS, f"statements/{name}.txt")
    if page.exists():
        articles = [each.get_text() for each in PuzzlePage.from_html(page.read_text("utf-8")).articles]
    elif statement.exists():
        articles = re.split("(?=--- Part Two ---)", statement.read_text("utf-8"))
    else:
        pytest.skip("the puzzle's text is not at hand")
    examples = locate_examples(table, articles)
    assert len(examples) == len(tomllib.loads(table.read_text()).get("example", []))
    for each in examples:
        assert each.input == each.input.strip("\n")
        found = {part: answer(load(day), part, each.input, each.params) for part in each.answers}
        assert found == each.answers
