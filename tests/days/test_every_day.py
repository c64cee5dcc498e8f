"""What holds for every bundled day. A day has a test file of its own only for what is its own."""

import re
import tomllib
from contextlib import suppress
from inspect import signature
from random import Random

import pytest

from days.bundled import DAYS, MAIN_DAYS, answer, call, each_day, examples_of, load, parts_of

RUBBISH = ["", "<html>\n404: Not Found \N{SNOWMAN}\n</html>"]


def random_inputs(module, part, sizes=(1, 2, 3, 5), seeds=2):
    wanted = {"part": part} if "part" in signature(module.random_input).parameters else {}
    return [module.random_input(Random(seed), size, **wanted) for size in sizes for seed in range(seeds)]


def test_every_puzzle_up_to_2025_has_a_day():
    assert len({day.puzzle for day in MAIN_DAYS}) == 262


@each_day(DAYS)
def test_the_examples_pass_and_each_part_has_one(day):
    examples = examples_of(load(day))
    for example in examples:
        found = {part: answer(load(day), part, example.input, example.params) for part in example.answers}
        assert found == example.answers, example.name
    assert {part for example in examples for part in example.answers} == set(parts_of(day))


@each_day(DAYS)
def test_rubbish_is_refused(day):
    for text in RUBBISH:
        with pytest.raises(ValueError):
            answer(load(day), 1, text)


@each_day([day for day in MAIN_DAYS if "def random_input" in day.path.read_text(encoding="utf-8")])
def test_random_inputs_are_fair_and_depend_on_the_seed_alone(day):
    module = load(day)
    for part in parts_of(day):
        texts = random_inputs(module, part)
        assert texts == random_inputs(module, part) and len(set(texts)) > 1
        for text in dict.fromkeys(texts):
            assert text == text.rstrip("\n")
            call(module.parse, text, {"zeroes": 1})  # 2016 day 5 mines its hashes here.
            assert not hasattr(module, "fair_input") or call(module.fair_input, text, {"part": part}), text


@each_day([day for day in DAYS if day.variant])
def test_a_variant_agrees_with_its_day_on_random_inputs(day):
    main = load(next(other for other in MAIN_DAYS if other.puzzle == day.puzzle))
    compared = 0
    for part in parts_of(day):
        params = next((each.params for each in examples_of(main) if part in each.answers), {})
        for text in dict.fromkeys(random_inputs(main, part)):
            expected = None
            with suppress(ValueError):  # A random input need not suit both parts.
                expected = answer(main, part, text, params)
            if expected is not None:
                assert answer(load(day), part, text, params) == expected, text
                compared += 1
    assert compared


def test_every_part_has_a_ladder_of_hints_that_opens_with_a_question():
    ladders = []
    for day in MAIN_DAYS:
        hints = tomllib.loads(day.path.with_suffix(".hints.toml").read_text("ascii"))
        hints = {key: value for key, value in hints.items() if key.startswith("part")}
        assert list(hints) == [f"part{part}" for part in parts_of(day)], day.puzzle
        assert not re.search(r"(?i)part (2|two)|second part|next part", " ".join(hints["part1"])), day.puzzle
        ladders += hints.values()
    assert len(ladders) == 513
    for ladder in ladders:
        assert len(ladder) >= 3 and ladder[0].endswith("?") and "`" not in "".join(ladder), ladder


def test_every_day_has_its_title_its_difficulty_and_some_of_a_few_topics():
    topics = set()
    for day in MAIN_DAYS:
        facts = tomllib.loads(day.path.with_suffix(".hints.toml").read_text("ascii"))
        assert facts["title"] and facts["difficulty"] in range(1, 6) and 1 <= len(facts["topics"]) <= 3
        topics.update(facts["topics"])
    assert len(topics) <= 32
