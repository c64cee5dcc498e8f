"""What is said of a part that takes long or has to be stopped, and how that is worked out."""

import re
import sys
from random import Random
from textwrap import dedent

import pytest

from sleigh.runner.progress.monitor import Frame, FrameState, Sized
from sleigh.runner.progress.stop_report import StopReport
from support.user import PARCELS_EXAMPLE, send_signal

RISING = [1000, 1010, 1020, 1030, 1040]
WORDS = Sized("items", 2, {0: ("characters", 1, "0"), -1: ("characters", 4, "7040")})


def items(*sizes):
    return [Sized("items", size, None) for size in sizes]


def report_on(tmp_path, code, elapsed=100, **histories):
    """The frame is on the line marked `# here`, for five states a second apart."""
    (file := tmp_path / "day.py").write_text(code)
    line = next(number for number, text in enumerate(code.splitlines(), 1) if "# here" in text)
    series = {name: each if isinstance(each, list) else [each] * 5 for name, each in histories.items()}
    states = [FrameState(at, line, {name: each[at] for name, each in series.items()}) for at in range(5)]
    return "\n".join(StopReport([Frame(str(file), line, "f", 1, states)], {}).lines(elapsed))


@pytest.mark.parametrize(
    ("code", "variables", "words"),
    [
        ("for i in range(n):\n pass # here", {"n": 7040}, "i is 1,040 of 7,040: about 10 minutes"),
        ("for i in range(1, n + 1):\n break # here", {"n": 7039}, "i is 1,040 of 7,039: up to 10 minutes"),
        (
            "for i in range(1000, 10**4, 10):\n pass # here",
            {"elapsed": 4},
            "round 5 of 900: about 15 minutes",
        ),
        ("for i, x in enumerate(xs):\n pass # here", {"xs": items(7040)[0]}, "of 7,040: about 10 minutes"),
        ("x = [i for i in tqdm(range(7040))] # here", {}, "of 7,040: about 10 minutes"),
        ("while i < goal:\n pass # here", {"goal": 7040}, "i is 1,040 of 7,040: about 10 minutes"),
        ("while ok and goal > i:\n pass # here", {"goal": 7040}, "of 7,040: up to 10 minutes"),
        ("while i > 0:\n pass # here", {"i": [6040, 6030, 6020, 6010, 6000]}, "down to 0: about 10 minutes"),
        ("for i in range(int(w[0]), int(w[-1])):\n pass # here", {"w": WORDS}, "of 7,040: about 10 minutes"),
        ("for i in range(len(w[-1]) * 3520 // 2):\n pass # here", {"w": WORDS}, "of 7,040: about 10 minutes"),
        ("for y in range(145):\n for i in range(6000):\n  pass # here", {"y": 0}, "of 145: about 24 hours"),
        ("while go:\n for i in range(7040):\n  pass # here", {}, "while go:"),
        ("while True:\n i += 1 # here\n if i >= 7040: break", {}, "of 7,040: up to 10 minutes"),
        ("while go:\n for i in range(7040):\n  pass # here", {}, "of 7,040: at least 10 minutes"),
        ("for i in range(7040):\n pass # here", {"elapsed": 50}, "of 7,040: at least 10 minutes"),
        ("for i in range(7040):\n break # here", {"elapsed": 50}, "10 minutes, if it runs to the end"),
        ("for i in range(7040):\n pass # here", {"elapsed": 500}, "of 7,040: up to 10 minutes"),
        ("for i in range(70):\n fib(i) # here", {"i": 10}, "i is 10 of 70: at least 4 minutes"),
    ],
)
def test_a_loop_whose_end_can_be_read_gets_an_estimate(tmp_path, code, variables, words):
    assert words in report_on(tmp_path, code, **{"i": RISING} | variables)


@pytest.mark.parametrize(
    ("code", "variables"),
    [
        ("for i in range(70):\n fib(i) # here", {"i": 10}),
        ("while i < 70:\n if odd: continue # here\n i += 1", {"i": 10}),
        ("while i < 7040:\n i *= 2 # here", {}),
        ("while i < 7040:\n i += 1 # here\n if odd: i = 0", {}),
        ("while True:\n pass # here", {}),
        ("for i in count():\n pass # here", {}),
        ("for i in range(size()):\n pass # here", {}),
        ("while i != 7040:\n pass # here", {}),
        ("while i < 7040 or ok:\n pass # here", {}),
        ("while i < 7040:\n pass # here", {"i": [1000, 4000, 30, 2000, 2500]}),
        ("while i < len(queue):\n pass # here", {"queue": items(5000, 5100, 5200, 5300, 5400)}),
        ("for i in range(n):\n n -= 1 # here", {"n": 7040}),
        ("for i in range(7040):\n for i in other:\n  pass # here", {}),
        ("for i in range(7040):\n pass\nwait() # here", {}),
        ("for i in range(70):\n while stuck:\n  pass # here", {"i": 10}),
        (
            "for i in range(70):\n pass # here",
            {"i": [10, 12, 13, 14, 15], "fish": items(*range(10**6, 10**6 + 5))},
        ),
        ("for i in range(7040):\n def f():\n  pass # here", {}),
    ],
)
def test_any_other_loop_gets_none(tmp_path, code, variables):
    assert "at this rate" not in report_on(tmp_path, code, **{"i": RISING} | variables)


def test_a_round_that_may_never_end_gets_not_even_a_lower_bound(tmp_path):
    assert "at least" not in report_on(tmp_path, "for i in range(70):\n while stuck:\n  pass # here", i=10)


def test_the_round_is_that_of_any_range(tmp_path):
    random = Random(17)
    for _ in range(100):
        start, step = random.randint(2, 99), random.choice([-7, -1, 1, 3])
        rounds = range(start, start + step * random.randint(500, 900) + random.randint(0, 2), step)
        first = random.randrange(400)
        words = report_on(tmp_path, f"for i in {rounds}:\n pass # here", i=list(rounds[first : first + 5]))
        assert f"round {first + 5} of {len(rounds)}:" in words


def test_a_file_that_was_saved_since_the_import_is_not_quoted(tmp_path):
    (file := tmp_path / "day.py").write_text("newer = 1")
    assert list(StopReport([Frame(str(file), 1, "f")], {file: 0}).lines(1)) == ["day.py:1 in f"]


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
    estimate = r"rock is [\d,]+ of 1,000,000,000,000,000: (about|up to|at least) [\d,.]+ (days|years)"
    assert re.search(estimate, error)
    assert "height is" in error


def test_a_loop_that_ends_in_a_condition_has_its_line_and_its_estimate(user):
    code = "def part1(text):\n for step in range(10**12):\n  for n in range(50):\n   if n % 7 == 0:\n    text"
    error = error_of(user, code)
    assert "def part1" not in error and "of 1,000,000,000,000: " in error


@pytest.mark.parametrize(
    ("loop", "size"),
    [
        ("for place in route", 9000),
        ("for place in places", 9000),
        ("for number, char in enumerate(word)", 9000),
        ("for key, value in table.items()", 9000),
        ("for char in word[:4000].replace('x', 'x ').split()", 4000),
    ],
)
def test_a_loop_over_a_collection_gets_an_estimate(user, loop, size):
    names = "route = [1] * 9000; places = set(range(9000)); word = 'x' * 9000; table = dict.fromkeys(places)"
    error = error_of(user, f"import time\ndef part1(text):\n {names}\n {loop}:\n  time.sleep(0.01)")
    assert f"in part1   {loop}:" in error
    assert re.search(rf"at item \d+ of {size:,}: (about|up to|at least) \d+ (seconds|minutes)", error)


def test_nested_loops_over_one_list_are_multiplied_without_calling_the_users_code(user):
    code = """
        import time
        class Route(list):
            def __len__(self): raise SystemExit
        def part1(text):
            route = Route(range(10**5))
            for first in route:
                for second in route:
                    time.sleep(0.001)
    """
    assert re.search(
        r"at item 1 of 100,000: (about|up to|at least) [\d,]+ (days|years)", error_of(user, code)
    )


def test_a_loop_that_map_calls_or_that_zip_may_cut_short_gets_a_bound(user):
    code = "import time\ndef nap(_):\n for _ in range(9000):\n  time.sleep(0.01)\n"
    assert "9,000: at least" in error_of(user, code + "def part1(text):\n return sum(map(nap, text))")
    code = "import time\ndef part1(text):\n a = [1] * 9000\n for _ in zip(a, a[:999]):\n  time.sleep(0.01)"
    assert re.search("9,000: (up to|at least)", error_of(user, code))


def test_a_loop_with_slow_rounds_is_sampled_for_longer(user):
    code = "import time\ndef part1(text):\n for step in range(1000):\n  time.sleep(0.3)"
    assert re.search(r"step is \d+ of 1,000: (about|up to|at least) \d+ minutes", error_of(user, code))


def test_a_part_inside_one_call_to_c_shows_its_line(user, either_way):
    code = "import re\ndef part1(text):\n return re.match('(a+)+$', 'a' * 80 + 'b')"
    assert "day01.py:3 in part1   return re.match" in error_of(user, code)


@pytest.mark.process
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
