import shutil
import sys

from support.user import PARCELS, PARCELS_EXAMPLE

PYTEST = [sys.executable, "-m", "pytest", "-v", "-p", "no:xdist"]


def test_each_example_and_accepted_answer_is_a_test(user, site):
    site.stars[2021, 1] = 1
    user.day(PARCELS.replace("max(", "min("), PARCELS_EXAMPLE)
    user.day("", PARCELS_EXAMPLE, day=2)
    user.aoc("fetch 2021 1")
    site.requests.clear()
    done = user.aoc(PYTEST, code=1)
    assert "2021/01 part 1 three parcels PASSED" in done
    assert "2021/01 part 1 accepted answer PASSED" in done
    assert "got 4, expected 23" in done
    assert "1 failed, 2 passed, 2 skipped" in done

    user.cached("input.txt")[0].unlink()
    done = user.aoc([*PYTEST, "-rs"], code=1)
    assert "1 failed, 1 passed, 3 skipped" in done and "`aoc fetch 2021 1`" in done
    assert "Checked on examples only" not in done and "Nothing ran of: 2021/02" in done
    assert not site.requests


def test_a_restored_cache_is_checked_on_a_machine_that_has_never_seen_the_token(user, site):
    site.stars[2021, 1] = 2
    user.day(PARCELS.replace("sum(weights)", "42"), PARCELS_EXAMPLE)
    user.aoc("fetch 2021 1")
    shutil.rmtree(user.home)
    user.home.mkdir()
    done = user.aoc(PYTEST, code=1)
    assert "got 42, expected 600" in done and "1 failed, 3 passed" in done


def test_a_solved_part_that_is_deleted_fails(user, site):
    site.stars[2021, 1] = 2
    user.day(PARCELS.partition("def part2")[0], PARCELS_EXAMPLE)
    user.aoc("fetch 2021 1")
    done = user.aoc(PYTEST, code=1)
    assert "part 2 accepted answer FAILED" in done and "1 failed, 2 passed, 1 skipped" in done


def test_what_cannot_run_is_skipped_with_its_reason(user):
    user.day(PARCELS)
    assert "no example, and no accepted answer" in user.aoc([*PYTEST, "-rs"])
    done = user.aoc([*PYTEST, "-rs"], env={"AOC_SESSION": "not a token"})
    assert "2 skipped" in done and "The token from AOC_SESSION" in done


def test_a_bad_examples_file_is_a_collection_error(user):
    user.day(PARCELS, "[[example]]\ninput = '1'")
    assert "day01.toml, example 1: it has no answer" in user.aoc(PYTEST, code=2)


def test_other_projects_pay_nothing(user):
    user.day(PARCELS, PARCELS_EXAMPLE)
    user.write("pyproject.toml", "[project]\nname = 'other'")
    user.write(
        "test_imports.py",
        """
        import sys

        def test_imports():
            assert {name for name in sys.modules if "sleigh" in name} == {"sleigh", "sleigh.pytest_plugin"}
        """,
    )
    assert "1 passed" in user.aoc(PYTEST)


def test_a_workspace_is_found_from_the_folder_above(user):
    user.day(PARCELS, PARCELS_EXAMPLE)
    user.write("../pytest.ini", "[pytest]")
    done = user.aoc([*PYTEST, "workspace/"], cwd=user.root.parent)
    assert "2 passed" in done and "Checked on examples only: 2021/01" in done


def test_none_from_a_part_that_answers_another_input_fails(user):
    user.day(
        "def part1(text):\n return 1 if text == 'a' else None",
        PARCELS_EXAMPLE + "[[example]]\ninput = 'a'\npart1 = 1",
    )
    assert "1 failed, 1 passed, 1 skipped" in user.aoc(PYTEST, code=1)
