import random
import re
from textwrap import dedent

import pytest

from support.slips import SLIPS
from support.user import DEPTHS, HANG, PATIENCE_SECONDS, RISES, eventually, send_signal

TEXT_ORDER = SLIPS["numbers compared as text"].code
SUM = "def part1(text):\n n = list(map(int, text.split()))\n return {}\n"


def shrink(user, words="", code=1, **options):
    return user.aoc(f"shrink 2021 1 {words}", code=code, **options)


def friend(user, code, year=2021):
    user.day(code, year=year, folder=user.install("friend"))


def oracle(user, code):
    """The reference has no day of 2026, so the friend's day is all that there is."""
    user.set_clock("2027-01-01T00:00Z")
    friend(user, code, year=2026)


@pytest.fixture(autouse=True)
def depths(site):
    site.inputs[2021, 1] = DEPTHS.encode()


@pytest.mark.parametrize("slip", SLIPS.values(), ids=SLIPS)
def test_a_classic_slip_comes_down_to_a_few_bytes_in_the_same_format(user, site, slip):
    site.inputs[slip.year, slip.day] = (whole := slip.make(random.Random(2))).encode()
    assert 2000 <= len(whole) <= 20_500
    user.day(slip.code, year=slip.year, day=slip.day)
    user.aoc(f"shrink {slip.year} {slip.day} --output cut.txt", code=1)
    cut = user.read("cut.txt")
    assert len(cut) <= 101
    assert all(re.fullmatch(slip.looks_like, line) for line in cut.splitlines()), cut
    user.aoc(f"compare {slip.year} {slip.day} --input cut.txt", code=1)


def test_the_result_is_shown_and_stored_on_request(user):
    user.day(TEXT_ORDER)
    done = shrink(user)
    assert re.search(r"\n2\n10\n(\d\n)*\nyours +\d\nreference +\d\n", done.out)
    assert "199" not in done and "--store" in done
    assert not (user.root / "solutions/y2021/day01.toml").exists()
    terminal = user.terminal("shrink")
    terminal.expect(r"\[y/N\]")
    terminal.type("y\n")
    assert terminal.finish() == 1
    assert [row["status"] for row in user.rows("run --examples-only", code=1)] == ["fail"]


def test_the_real_answer_stays_hidden(user):
    user.day("def part1(text):\n return 0")
    friend(user, "def part1(text):\n return 424242")
    done = shrink(user, "--against friend --store")
    assert "hidden" in done and "424242" not in done
    assert not (user.root / "solutions/y2021/day01.toml").exists()


@pytest.mark.parametrize("code", ["def part1(text):\n secret = 1; raise KeyError('secret')", "secret = ("])
def test_the_trusted_code_is_never_shown(user, code):
    user.day(TEXT_ORDER)
    friend(user, code)
    done = shrink(user, "--against friend")
    assert "Error" in done and "secret" not in done


def test_a_crash_stays_the_same_crash_and_hangs_are_passed_over(user):
    code = f"""
        def part1(text):
            if "950" not in text:
                {HANG}
            if "1001" not in text:
                raise ValueError("another crash")
            raise ValueError("the crash")
    """
    user.day(code)
    done = shrink(user, "--output cut.txt")
    assert {"950", "1001"} <= set(user.read("cut.txt").split()) and len(user.read("cut.txt")) <= 101
    assert "ValueError: the crash" in done


def test_agreement_and_an_uncuttable_input_are_said_plainly(user):
    user.day("def part1(text):\n return len(text.split()) - 1")
    assert "the two agree" in shrink(user, code=0)
    user.day("def part1(text):\n return 5")
    assert "nothing could be cut" in shrink(user, "--input -", stdin="7")


@pytest.mark.cold_start
def test_ctrl_c_and_the_budget_leave_the_best_so_far(user):
    code = """
        import os, time
        def part1(text):
            if len(text) < 300:
                open(os.path.expanduser("~/slow"), "w")
                time.sleep(0.1)
            return -len(text)
    """
    user.day(code)
    process = user.start("shrink --output one.txt")
    eventually((user.home / "slow").exists)
    send_signal(process, "SIGINT")
    assert b"best so far" in process.communicate(timeout=PATIENCE_SECONDS)[1]
    assert 0 < len(user.read("one.txt")) < len(DEPTHS)
    assert "budget ran out" in shrink(user, "--budget 0.05")


def test_an_existing_file_is_not_overwritten(user):
    user.day(TEXT_ORDER)
    user.write("mine.txt", "precious")
    shrink(user, "--output mine.txt", code=2)
    assert user.read("mine.txt") == "precious"


def test_without_the_reference_the_only_other_plugin_is_trusted(user):
    user.write("pyproject.toml", "[tool.sleigh]\ndisable = ['reference']")
    user.day(year=2020)
    assert "No other plugin" in user.aoc("shrink", code=2)
    user.day(year=2020, folder=user.install("ann"))
    assert "against ann" in user.aoc("shrink")
    user.day(year=2020, folder=user.install("bob"))
    assert "--against: ann, bob" in user.aoc("shrink", code=2)


def test_a_trusted_day_that_stops_giving_numbers_is_not_followed(user):
    user.day("def part1(text):\n return 0")
    code = "def part1(text):\n return len(text) if '\\n' in text else 'inf'"
    friend(user, code)
    shrink(user, "--against friend --output cut.txt")
    assert len(user.read("cut.txt").split()) == 2


def test_a_large_result_is_not_offered_for_a_file_that_git_tracks(user, site):
    site.inputs[2021, 1] = "\n".join(map(str, range(1000, 1400))).encode()
    user.day("def part1(text):\n return min(len(text), 1100)")
    friend(user, "part1 = len")
    done = shrink(user, "--against friend --budget 2", stdin="y\n")
    assert "Cut from 1,999 to 1," in done and "To store it" not in done
    assert "not stored" in shrink(user, "--against friend --budget 2 --store")
    assert not (user.root / "solutions/y2021/day01.toml").exists()


def test_candidates_on_which_fair_input_hangs_do_not_eat_the_budget(user, site):
    site.inputs[2026, 1] = b"1\n2\n3\n4\n5\n6\n7\n8"
    fair_input = f"def fair_input(text):\n if '1' not in text or '8' not in text: {HANG}\n return True"
    oracle(user, f"part1 = len\n{fair_input}")
    user.day("part1 = lambda text: -len(text)", year=2026)
    user.aoc("shrink --output cut.txt --budget 15", code=1)
    assert len(user.read("cut.txt")) <= 4


def test_only_what_the_trusted_day_calls_fair_is_kept_and_that_is_offered(user, site):
    site.inputs[2026, 1] = "\n".join(DEPTHS.split()[:60]).encode()
    oracle(user, "part1 = lambda text: len(text.split())\nfair_input = lambda text: part1(text) % 5 == 0")
    user.day("part1 = lambda text: -len(text)", year=2026)
    done = user.aoc("shrink --output cut.txt", code=1)
    assert len(user.read("cut.txt").split()) == 5 and "To store it" in done and "Either side" not in done


INVARIANTS = {
    "square": ("\n".join(["123456789"] * 9), lambda text: len(text.split()) == len(text.split()[0]) > 1),
    "distinct": (
        ", ".join(f"{n}7" for n in range(40)),
        lambda text: len({*text.split(", ")}) == text.count(",") + 1,
    ),
    "sections": ("a-b\nc-d\ne-f\n\n1,2,3\n4,5,6", lambda text: len(text.split("\n\n")) == 2),
    "start": ("\n".join(["......"] * 2 + ["..^..."] + ["......"] * 5), lambda text: text.count("^") == 1),
}


@pytest.mark.parametrize(("whole", "is_kept"), INVARIANTS.values(), ids=INVARIANTS)
def test_without_fair_input_the_invariants_are_kept_and_nothing_is_offered(user, site, whole, is_kept):
    site.inputs[2026, 1] = whole.encode()
    oracle(user, "part1 = lambda text: len(text) + (text.count(',') < 2)")
    user.day("part1 = lambda text: len(text) + 1" if "," in whole else "part1 = lambda text: 0", year=2026)
    done = user.aoc("shrink --output cut.txt", code=1, stdin="y\n")
    cut = user.read("cut.txt").rstrip("\n")
    assert is_kept(cut) and len(cut) < len(whole) and "Either side" in done and "To store it" not in done


def test_an_input_on_which_the_other_part_goes_wrong_too_is_passed_over(user, site):
    site.inputs[2026, 1] = DEPTHS.encode()
    oracle(user, "part1 = part2 = lambda text: len(text.split())")
    user.day("part1 = lambda text: max(3, len(text.split()))\npart2 = lambda text: 0", year=2026)
    user.aoc("shrink --output cut.txt", code=1)
    assert len(user.read("cut.txt").split()) == 3


def test_random_inputs_serve_where_nothing_can_be_cut(user, site):
    code = """
        def part1(text):
            assert int(text[:4]) == len(text)
            return text.count("7") + 1

        def random_input(random, size):
            return f"{4 + size:04}" + "".join(random.choices("1234567", k=size))
    """
    site.inputs[2026, 1] = b"0034" + b"1234567890" * 3
    oracle(user, code)
    user.day("part1 = lambda text: min(text[4:].count('7'), 1) + 1", year=2026)
    assert "made-up" in user.aoc("shrink --output cut.txt", code=1)
    assert len(user.read("cut.txt")) < 15 and user.read("cut.txt").count("7") >= 2


def test_a_keyword_that_both_days_take_is_made_small_and_stored(user):
    user.day("def part1(text, *, steps=80):\n return len(text) * min(steps, 2)")
    friend(user, "def part1(text, steps=80):\n return len(text) * steps")
    assert "--param steps=3" in shrink(user, "--against friend --store")
    assert [row["expected"] for row in user.rows("run --examples-only", code=1)] == ["3"]


def test_a_brute_force_need_not_finish_the_whole_input(user, site):
    site.inputs[2026, 1] = "\n".join(str(n * 37 % 101) for n in range(1, 90)).encode()
    user.set_clock("2027-01-01T00:00Z")
    user.day("part1 = lambda text: 2 ** len(text.split())", year=2026)
    done = user.aoc("shrink", code=2)
    assert "--against FILE" in done and "day01_slow.py" in done
    code = """
        from itertools import product

        def part1(text):
            weights = list(map(int, text.split()))
            return len({sum(choice) for choice in product(*((0, weight) for weight in weights))})
    """
    user.write("solutions/y2026/day01_slow.py", code)
    user.aoc("shrink --output cut.txt", code=1)
    assert len(user.read("cut.txt").split()) <= 4
    user.aoc("compare --input cut.txt", code=1)


def test_polishing_does_not_depend_on_the_machines_speed(user):
    user.day("import time\n" + dedent(TEXT_ORDER).replace("return", "time.sleep(0.01); return"))
    shrink(user, "--output quick.txt")
    shrink(user, "--output slow.txt --budget 3000", env={"TEST_HURRIED": "sleigh.plugins.shrink"})
    assert user.read("slow.txt") == user.read("quick.txt")


@pytest.mark.process
def test_a_constant_answer_is_shrunk_like_any_other(user):
    user.day("part1 = lambda text: 5")
    assert "To store it" in shrink(user)


def test_a_wrong_verdict_points_to_shrink_and_watch_has_a_key_for_it(user, site):
    site.answers[2021, 1] = ("199", "1")
    user.set_clock("2026-01-01T00:00Z")
    user.day(TEXT_ORDER)
    assert "`aoc shrink`" in user.aoc("submit", code=1)
    terminal = user.terminal("watch")
    terminal.expect("d shrink")
    terminal.type("d")
    terminal.expect(r"\[y/N\]")
    terminal.type("y\n")
    terminal.expect("shrunk .* expected")


def test_too_high_stays_too_high(user):
    friend(user, SUM.format("sum(n)"))
    user.day(SUM.format("sum(n) + (1 if len(n) > 5 else -1)"))
    shrink(user, "--against friend --output cut.txt")
    assert len(user.read("cut.txt").split()) == 6


def test_the_reference_overrules_a_friends_day_that_is_wrong_on_small_inputs(user):
    friend(user, RISES.replace("return ", "return -5 if len(n) < 8 else "))
    user.day(RISES.replace("return ", "return 1 + "))
    shrink(user, "--against friend --output cut.txt")
    assert len(user.read("cut.txt").split()) == 8


def test_a_trusted_day_that_contradicts_the_accepted_answer_is_refused(user, site):
    site.stars[2021, 1] = 1
    user.aoc("fetch 2021 1")
    user.day(TEXT_ORDER)
    assert "does not give the accepted answer itself" in shrink(user)


def test_generated_inputs_need_no_login(user, site):
    user.day(TEXT_ORDER)
    done = shrink(user, "--generated --output cut.txt", env={"AOC_SESSION": None})
    assert "made-up" in done and "unlike any real input" in done and len(user.read("cut.txt")) < 30
    user.day(RISES)
    assert "no difference" in shrink(user, "--generated --budget 1", code=0) and not site.requests
    user.day(RISES, year=2019, day=25)
    assert "no generator" in user.aoc("shrink 2019 25 --generated", code=2)


def test_an_input_that_fails_differently_is_offered_as_such(user):
    user.day(SUM.format("1 // 0 if len(text) > 890 else -7"))
    done = shrink(user, "--output cut.txt --budget 4")
    assert "may show another fault" in done and len(user.read("cut.txt")) < len(DEPTHS) / 2


def test_a_long_result_has_its_header_below_it_too_and_a_pipe_is_not_asked(user):
    user.day(RISES.replace("return ", "return (len(n) > 20) + "))
    done = shrink(user)
    assert done.out.count("Part 1 differs") == 2 and "?" not in done
