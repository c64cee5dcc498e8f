import pytest

from support.stand_in import OTHER_TOKEN, TOKEN, page
from support.user import ON_WINDOWS, PARCELS, PARCELS_EXAMPLE


@pytest.fixture(autouse=True)
def logged_out(user):
    del user.env["AOC_SESSION"]
    user.day(PARCELS, PARCELS_EXAMPLE)


def test_without_a_token_the_examples_run_and_it_says_how_to_log_in(user, site):
    done = user.aoc("run 2021 1")
    assert "42" in done and "aoc login" in done
    assert "run" in user.aoc("--help")
    assert "aoc login" in user.aoc("fetch 2021 1", code=2)
    assert not site.requests


@pytest.mark.parametrize("paste", [" session={}\n", '"{}"', "session='{}';", "{}\r\n"])
def test_a_pasted_token_is_forgiven(user, paste):
    assert "600" in user.aoc("run 2021 1", env={"AOC_SESSION": paste.format(TOKEN)})
    user.aoc("login", stdin=paste.format(TOKEN).encode("utf-16"))


@pytest.mark.process
def test_login_stores_the_token_privately_and_nowhere_else(user, site):
    site.articles[2021, 1] = (f"<p>{TOKEN}</p>",)
    user.aoc("login", stdin=TOKEN)
    user.aoc("fetch 2021 1")
    files = [path for path in user.root.parent.rglob("*") if path.is_file()]
    [stored] = [path for path in files if TOKEN[16:48] in path.read_text() + str(path)]
    assert stored.is_relative_to(user.home) and (ON_WINDOWS or stored.stat().st_mode & 0o777 == 0o600)
    assert len(site.paths("/settings")) == 1


def test_the_prompt_hides_the_token(user):
    terminal = user.terminal("login")
    terminal.expect("hidden")
    terminal.type(TOKEN + "\n")
    assert terminal.finish() == 0
    assert TOKEN[16:48] not in terminal.text


@pytest.mark.parametrize("settings", [None, page("Welcome", user=None)])
def test_a_refused_token_does_not_replace_a_good_one(user, site, settings):
    user.aoc("login", stdin=TOKEN)
    site.overrides["/settings"] = settings
    assert "not accepted" in user.aoc("login", stdin="ab" * 64, code=3)
    assert "600" in user.aoc("run 2021 1")


@pytest.mark.process
def test_a_malformed_token_is_never_shown(user):
    assert "AOC_SESSION" in user.aoc("run 2021 1", code=2, env={"AOC_SESSION": f"{TOKEN}\nX: y"})
    assert "history" in user.aoc(f"login {TOKEN}", code=2)


def test_an_error_names_the_token_that_was_used(user):
    user.aoc("login", stdin=TOKEN)
    assert "from AOC_SESSION" in user.aoc("run 2021 1", code=3, env={"AOC_SESSION": "ab" * 64})
    assert "comes first" in user.aoc("login", stdin=TOKEN, env={"AOC_SESSION": OTHER_TOKEN})


def test_aocds_token_is_the_last_resort(user, site):
    user.write(user.home / ".config/aocd/token", f"{OTHER_TOKEN} <- github\n")
    user.aoc("fetch 2021 1")
    user.aoc("login", stdin=TOKEN)
    user.aoc("fetch 2021 1")
    assert [request.user for request in site.requests if request.path.endswith("input")] == [8, 7]


@pytest.mark.parametrize("words", ["{}", "run {}", "--{}", "submit 2021 1 --answer session={}"])
def test_a_token_pasted_by_mistake_is_not_echoed(user, words):
    assert "aoc login" in user.aoc(words.format(TOKEN), code=2)
