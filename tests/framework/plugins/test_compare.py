import pytest

from support.user import PARCELS


def verdicts(rows):
    return [(row["part"], row["plugin"], row["variant"], row["agrees"], row["answer"]) for row in rows]


def test_others_answers_stay_hidden_until_the_part_is_solved(user, site):
    user.write("pyproject.toml", "[tool.sleigh]\ndisable = ['reference']")
    site.stars[2020, 1] = 1
    user.aoc("fetch 2020 1")
    user.day(PARCELS.replace("max(", "min("), year=2020)
    user.write("solutions/y2020/day01_fast.py", "def part1(text):\n return 600")
    talkative = PARCELS.replace("return max", "print(300); return max")
    user.day(talkative, year=2020, folder=user.install("friend"))
    assert verdicts(user.rows("compare 2020 1", code=1)) == [
        (1, "workspace", None, True, "600"),
        (1, "workspace", "fast", True, "600"),
        (1, "friend", None, True, "600"),
        (2, "workspace", None, True, "100"),
        (2, "workspace", "fast", None, None),
        (2, "friend", None, False, None),
    ]
    done = user.aoc("compare 2020", code=1)
    assert "differs" in done and not done.shows(300)
    revealed = user.aoc("compare 2020 1 --reveal", code=1)
    assert "hidden" not in revealed and revealed.shows(300)


@pytest.mark.process
def test_agreement_exits_with_zero(user):
    user.day("def part1(text):\n return 2")
    rows = user.rows("compare 2021 --part 1")
    assert verdicts(rows) == [(1, "workspace", None, True, "2"), (1, "reference", None, True, None)]
    assert all(row["seconds"] > 0 for row in rows)


def test_anothers_failure_does_not_spoil(user):
    user.day(year=2020)
    user.day("def part1(text):\n assert 0, 'it is 4711'", year=2020, folder=user.install("friend"))
    for command in ("compare 2020 1", "compare 2020 1 --json"):
        done = user.aoc(command, code=1)
        assert "AssertionError" in done and "it is" not in done
