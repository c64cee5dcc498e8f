import sys

import pytest

from support.user import PARCELS, need_posix


@pytest.mark.cold_start
def test_the_three_names_are_one_program(user):
    commands = (["aoc"], ["sleigh"], [sys.executable, "-m", "sleigh"])
    [version] = {user.aoc([*words, "--version"]).out for words in commands}
    assert version.startswith("sleigh ")


@pytest.mark.cold_start
def test_the_shell_completes_commands_and_options(user):
    need_posix("bash")
    assert "_AOC_COMPLETE" in user.aoc(["bash", "-c", "aoc --show-completion; :"])
    for words, completion in (("aoc sub", "submit"), ("aoc run --examples", "--examples-only")):
        env = {"_AOC_COMPLETE": "complete_bash", "COMP_WORDS": words, "COMP_CWORD": str(words.count(" "))}
        assert user.aoc("", env=env).out.split() == [completion]


@pytest.mark.parametrize(
    "words", ["bench --input a --input b", "run --part 1 --part 2", "submit --answer 600 --answer 7"]
)
def test_an_option_that_takes_one_value_refuses_two(user, site, words):
    user.day(PARCELS)
    assert "takes it once" in user.aoc(words, code=2)
    assert not site.requests
