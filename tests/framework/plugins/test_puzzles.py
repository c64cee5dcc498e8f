import pytest


def listed(user, words="", **options):
    return user.aoc(f"puzzles {words} --json", **options).json["puzzles"]


def test_every_past_puzzle_is_listed_without_a_login_or_a_request(user, site):
    puzzles = listed(user, env={"AOC_SESSION": None})
    assert len(puzzles) == 262 and not site.requests
    assert {"year": 2021, "day": 15, "title": "Chiton", "stars": 0, "difficulty": 3, "topics": []} in puzzles


def test_topics_show_only_with_both_stars(user, site):
    site.stars.update({(2021, 15): 2, (2021, 23): 1})
    user.aoc("status 2021 --refresh")
    puzzles = listed(user, "2021 --topic DIJKSTRA")
    assert [(each["day"], each["stars"], "dijkstra" in each["topics"]) for each in puzzles] == [
        (15, 2, True),
        (23, 1, False),
    ]
    done = user.aoc("puzzles 2021")
    assert done.out.count("dijkstra") == 1 and "model-labelled" in done
    assert max(map(len, done.out.splitlines())) <= 80


def test_the_unsolved_come_easiest_first(user, site):
    site.stars.update({(2021, 1): 2, (2021, 2): 1})
    user.aoc("status 2021 --refresh")
    puzzles = listed(user, "2021 --unsolved")
    assert sorted(each["day"] for each in puzzles) == list(range(2, 26))
    assert [each["difficulty"] for each in puzzles] == sorted(each["difficulty"] for each in puzzles)


@pytest.mark.parametrize(("words", "error"), [("--topic sleds", "dijkstra, dynamic"), ("1999", "no event")])
def test_a_bad_choice_is_named(user, words, error):
    assert error in user.aoc(f"puzzles {words}", code=2)


def test_a_package_of_days_may_bring_its_own_facts(user):
    user.set_clock("2027-01-01T00:00Z")
    package = user.install("newer")
    user.day(year=2026, folder=package)
    facts = 'title = "Parcels \\u001b[2J"\ndifficulty = 1\ntopics = ["Heavy Lifting"]'
    user.write(package / "y2026/day01.hints.toml", facts.encode("utf-16"))
    assert "Parcels \\x1b[2J" in user.aoc("puzzles --topic heavy-lifting")
    user.write(package / "y2026/day01.hints.toml", facts.replace("= 1", "= 9"))
    assert "difficulty is from 1 to 5" in user.aoc("puzzles", code=2)


@pytest.mark.process
def test_in_a_terminal_the_easiest_stay_on_the_screen(user):
    rows = user.aoc("puzzles --unsolved").out.splitlines()
    terminal = user.terminal("puzzles --unsolved", columns=80)
    assert terminal.finish() == 0
    assert terminal.text.splitlines()[:19] == rows[:19] and len(terminal.text.splitlines()) < 24
