import pytest

from support.user import PARCELS, PARCELS_EXAMPLE


@pytest.mark.process
def test_a_failing_example_shows_both_answers_and_the_input_still_runs(user):
    user.day(PARCELS, PARCELS_EXAMPLE.replace("42", "41"))
    done = user.aoc("run 2021 1", code=1)
    assert "42  expected 41" in done
    assert "600" in done


def test_a_part_runs_only_on_its_own_examples(user):
    user.day(
        "def part1(text):\n return int(text.split()[0])\ndef part2(text):\n return len(text)",
        "[[example]]\ninput = 'words'\npart2 = 5",
    )
    assert [(row["part"], row["status"]) for row in user.rows("run 2021 1 --examples-only")] == [(2, "pass")]


def test_examples_only_makes_no_request(user, site):
    user.day(PARCELS, PARCELS_EXAMPLE)
    assert user.answers("run 2021 1 --examples-only") == ["42", "23"]
    assert not site.requests
    assert user.answers("run 2021 1 --no-examples") == ["600", "300"]


def test_parameters_go_to_each_function_that_declares_them(user):
    code = """
        import functools

        def parse(text, size=71):
            return size

        @functools.cache
        def part1(size, *, steps=100):
            return size * steps

        def part2(size):
            return size
    """
    user.day(code, "[[example]]\ninput = ''\npart1 = 14\npart2 = 7\nparams = { size = 7, steps = 2 }")
    assert user.answers() == ["14", "7100", "7", "71"]
