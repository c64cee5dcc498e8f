"""What is said of a part that takes long, or has to be stopped."""

import re
import sys
from textwrap import dedent

from support.user import PARCELS_EXAMPLE, send_signal

ROCKS = """
    def drop(rocks):
        height = 0
        for rock in range(rocks):
            height += 2
        return height

    def part1(text):
        print("go", flush=True)
        return drop(10**15)
"""
DOZING_ROCKS = ROCKS.replace("height += 2", "import time; time.sleep(0.002)")
"""For tests that need only some endless loop, and not a busy one."""


def error_of(user, code, words="--timeout 1"):
    user.day(code)
    return user.rows(f"run 2021 1 --part 1 {words}", code=1)[0]["error"]


def test_a_time_out_shows_the_frames_and_how_far_the_loop_got(user, either_way):
    error = error_of(user, ROCKS)
    assert "day01.py:9 in part1   return drop(10**15)" in error
    assert "day01.py:3 in drop   for rock in range(rocks):" in error
    estimate = r"rock is [\d,]+ of 1,000,000,000,000,000: about [\d,.]+ (days|years) at this rate"
    assert re.search(estimate, error)
    assert "height is" in error


def test_a_loop_that_ends_in_a_condition_has_its_line_and_its_estimate(user):
    code = "def part1(text):\n for step in range(10**12):\n  for n in range(50):\n   if n % 7 == 0:\n    text"
    error = error_of(user, code)
    assert "def part1" not in error and "of 1,000,000,000,000: about" in error


def test_slow_rounds_get_a_longer_look(user):
    code = "import time\ndef part1(text):\n for step in range(1000):\n  time.sleep(0.3)"
    assert re.search(r"step is \d+ of 1,000: about \d+ minutes", error_of(user, code))


def test_a_part_inside_one_call_to_c_shows_its_line(user, either_way):
    code = "import re\ndef part1(text):\n return re.match('(a+)+$', 'a' * 80 + 'b')"
    assert "day01.py:3 in part1   return re.match" in error_of(user, code)


def test_memory_names_what_grew_and_advises_a_bound_only_where_that_helps(user, either_way):
    endless = "def part1(text):\n seen = set()\n while True:\n  seen.add(len(seen))"
    error = error_of(user, endless, "--memory 100")
    assert re.search(r"seen has [\d,]+ items", error) and "--memory" not in error
    once = "import time\ndef part1(text):\n table = [0] * 20_000_000\n for _ in table: time.sleep(60)"
    error = error_of(user, once, "--memory 100")
    assert "table has 20,000,000 items" in error and "--memory" in error


def test_another_persons_day_shows_nothing(user):
    package = user.install("theirs")
    user.write(package / "y2021/day01.py", DOZING_ROCKS)
    user.day()
    done = user.aoc("run 2021 1 --plugin theirs --part 1 --timeout 1", code=1)
    assert "stopped after 1 s" in done and "rock" not in done


def test_the_live_row_and_ctrl_c(user, either_way):
    user.day(ROCKS + "    part2 = part1")
    terminal = user.terminal("run", columns=80)
    terminal.expect(r"part 1  input +[\d.]+ s  \d+ MB  day01.py:[34] in drop")
    send_signal(terminal.process, "SIGINT")
    terminal.expect("interrupted after(?s:.*)rock is")
    assert terminal.finish() == 130 and terminal.text.count("go\r\n") == 1
    assert terminal.raw.rindex(b"\x1b[r") > terminal.raw.rindex(b"\x1b[1;39r")


def test_the_debugger_opens_where_it_was_stopped(user, either_way):
    user.day(ROCKS)
    done = user.aoc("run --part 1 --timeout 1 --pdb", code=1, stdin="p rocks + 7\nq\n")
    assert "1000000000000007" in done and "rock is" in done


def test_a_profile_shows_where_the_time_went(user, either_way):
    user.day(ROCKS)
    assert re.search(r"stopped after(?s:.*) 1  drop ", user.aoc("bench --timeout 1 --profile", code=1).out)


def test_a_notebook_gets_the_same_report(user):
    cell = dedent(ROCKS) + "import sleigh\nsleigh.check(2021, 1, part1)"
    user.write("cell.py", cell)
    terminal = user.terminal([sys.executable, "cell.py"])
    terminal.expect("MB  cell.py")
    send_signal(terminal.process, "SIGINT")
    terminal.expect(r"for rock in range\(rocks\):\s+rock is")


def test_shrink_says_that_a_day_is_merely_slow(user):
    user.day(DOZING_ROCKS, PARCELS_EXAMPLE)
    done = user.aoc("shrink 2021 1 --part 1 --timeout 1 --budget 2", code=1)
    assert "merely slow" in done and "rock is" in done
