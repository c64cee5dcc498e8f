"""Watch sends an answer only for a key that was meant, and only if it still stands."""

import os
import time

import pytest

from support.stand_in import OTHER_TOKEN, TOKEN
from support.user import HANG, PARCELS, PARCELS_EXAMPLE


@pytest.fixture(autouse=True)
def a_day(user):
    os.utime(user.day(PARCELS, PARCELS_EXAMPLE), (1.7e9, 1.7e9))
    user.set_clock("2026-01-01T00:00Z")


def watching(user, words=""):
    terminal = user.terminal(f"watch {words}")
    terminal.expect("Watching")
    return terminal


def wait_and_quit(terminal):
    """Give a key that was wrongly taken the time to send, then quit."""
    time.sleep(1.2)
    terminal.type("q")
    assert terminal.finish() == 0


@pytest.mark.parametrize("seconds", [0.2, 1.5])
def test_a_key_pressed_during_the_run_sends_nothing(user, site, seconds):
    code = """
        import os, time
        def part1(text):
            if "200" in text:
                print("busy")
                while not os.path.exists("go on"):
                    time.sleep(0.01)
            return sum(map(int, text.split()))
    """
    user.day(code)
    terminal = user.terminal("watch")
    terminal.expect("busy")
    terminal.type("s")
    time.sleep(seconds)
    user.write("go on", "")
    terminal.expect("Nothing was sent")
    terminal.expect("Watching")
    wait_and_quit(terminal)
    assert not site.posts()


@pytest.mark.parametrize("line", ["ls\n", "sudo\n", "git status", "less", "ssh", "res"])
def test_stray_typing_sends_nothing(user, site, line):
    terminal = watching(user)
    for key in line:
        terminal.type(key)
        time.sleep(0.08)
    wait_and_quit(terminal)
    assert not site.posts()


def test_a_step_too_many_at_the_debugger_sends_nothing(user, site):
    user.day("def part1(text):\n if '200' not in text: return 42\n breakpoint()\n return 600")
    terminal = user.terminal("watch")
    terminal.expect(r"\(Pdb\)")
    terminal.type("c\ns")
    terminal.expect("Watching")
    terminal.type("s\n")
    terminal.expect("Typing is ignored")
    assert not site.posts()
    terminal.type("s")
    terminal.expect("600 is right")


def test_part_one_is_sent_while_part_two_runs_on(user, site):
    user.day(PARCELS.replace("return max(weights)", f"if 200 in weights: {HANG}\n        return 23"))
    terminal = user.terminal("watch")
    terminal.expect("600")
    terminal.type("s")
    terminal.expect("600 is right")


def test_another_accounts_answer_is_not_sent(user, site):
    del user.env["AOC_SESSION"]
    user.aoc("login", stdin=TOKEN)
    terminal = watching(user)
    site.inputs[2021, 1], site.answers[2021, 1] = b"900", ("900", "1")
    user.aoc("login", stdin=OTHER_TOKEN)
    for news in ("account has changed(?s:.*)900(?s:.*)Watching", "900 is right"):
        terminal.type("s")
        terminal.expect(news)
    assert site.posts() == [("1", "900")]


def test_watch_offers_to_send_anyway(user, site):
    user.write("solutions/y2021/day01.toml", PARCELS_EXAMPLE.replace("42", "41"))
    user.write("solutions/y2021/day01_new.py", PARCELS)
    terminal = watching(user)
    for key, news in (
        ("f", ""),
        ("s", "not your main day"),
        ("f", "example of part 1 fails"),
        ("f", "is right"),
    ):
        assert not site.posts()
        terminal.type(key)
        terminal.expect(news + "(?s:.*)Watching")


@pytest.mark.parametrize(("edit", "posts"), [("sum(weights) + 0", 2), ("sum(weights) + (200 in weights)", 1)])
def test_watch_offers_to_send_when_the_lock_out_ends_if_the_answer_stands(user, site, edit, posts):
    user.aoc("submit --answer 700", code=1)
    terminal = watching(user)
    terminal.type("s")
    terminal.expect("Press w to send 600(?s:.*)Watching")
    terminal.type("w")
    terminal.expect("Sending 600 in 1m")
    user.day(PARCELS.replace("sum(weights)", edit))
    terminal.expect("part 2  input(?s:.*)Watching")
    user.move_clock(60)
    terminal.expect("600 is right" if posts == 2 else "no longer the answer")
    assert len(site.posts()) == posts
