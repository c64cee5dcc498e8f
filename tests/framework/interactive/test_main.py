import sys
from textwrap import dedent

import pytest

from support.user import MAIN, PARCELS, PARCELS_EXAMPLE, need_posix


def test_a_new_day_runs_by_itself_from_any_folder(user, site):
    assert ".cache/loopback/user-7/2021/01/input.txt" in user.aoc("new 2021 1")
    day = user.root / "solutions/y2021/day01.py"
    user.write(day.with_name("tally.py"), "seen = []")
    body = "    tally.seen += map(int, lines)\n    return sum(tally.seen)"
    day.write_text("import tally\n" + day.read_text().replace("    return None", body, 1))
    out = user.aoc([sys.executable, day], cwd=user.home).out
    assert " 42\n" in out and " 600\n" in out and not site.posts()
    day.write_text(day.read_text().replace("sum(", "max("))
    assert "expected 42" in user.aoc([sys.executable, day], code=1)


@pytest.mark.parametrize("place", ["outside", "link"])
def test_main_forgets_a_helper_wherever_it_is(user, place):
    helper = user.write(user.home / "lib/helper.py", "memo = {}")
    start = f"import sys\nsys.path.append({str(user.home / 'lib')!r})\n"
    if place == "link":
        need_posix("symbolic links")
        user.write("solutions/y2021/day01.py", "").with_name("helper.py").symlink_to(helper)
    code = "import helper\ndef part1(text): return helper.memo.setdefault(0, sum(map(int, text.split())))"
    day = user.day(start * (place == "outside") + code + MAIN, PARCELS_EXAMPLE)
    assert " 600\n" in user.aoc([sys.executable, day])


@pytest.mark.parametrize(
    "start",
    [
        "sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')",
        "sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')",
        "sys.stdout = codecs.getwriter('utf-8')(sys.stdout.detach())",
        "multiprocessing.set_start_method('spawn')",
    ],
)
def test_main_lets_a_day_set_up_its_process(user, start):
    code = f"import codecs, io, multiprocessing, sys\n{start}\nprint('set up')\n{dedent(PARCELS)}{MAIN}"
    done = user.aoc([sys.executable, user.day(code, PARCELS_EXAMPLE)])
    assert " 600\n" in done and " 300\n" in done and done.out.count("set up") > 2 and not done.err


def test_main_shows_an_import_that_fails_with_the_users_frames_alone(user):
    day = user.day("assert __name__ == '__main__'" + MAIN, PARCELS_EXAMPLE)
    assert user.aoc([sys.executable, day], code=1).out.count(" in <module>") == 1


def test_main_keeps_the_token_from_the_day(user):
    day = user.day("import os\ndef part1(text): print(os.environ); return len(text)" + MAIN)
    done = user.aoc([sys.executable, day])
    assert " 11\n" in done and "'HOME'" in done and "AOC_SESSION" not in done


@pytest.mark.parametrize(
    "code",
    [
        "def part1(text): return sum(map(int, sleigh.input(2021, 1).split()))",
        "whole = sleigh.input(2021, 1)\ndef part1(text): return sum(map(int, whole.split()))",
    ],
)
def test_a_day_that_asks_for_its_input_gets_the_current_one(user, either_way, code):
    user.write("other.txt", "1 2")
    day = user.day(f"import sleigh\n{code}{MAIN}", PARCELS_EXAMPLE)
    assert user.answers("run --part 1") == ["42", "600"]
    assert user.answers("run --part 1 --input other.txt") == ["42", "3"]
    assert " 42\n" in user.aoc([sys.executable, day])
