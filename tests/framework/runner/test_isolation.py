import multiprocessing
import signal

import pytest

from support.user import (
    HANG,
    PARCELS_EXAMPLE,
    PATIENCE_SECONDS,
    eventually,
    is_running,
    need_posix,
    send_signal,
    state_of,
)

pytestmark = pytest.mark.usefixtures("either_way")

ENDLESS = """
    import os, pathlib, subprocess, sys, time

    def part1(text):
        return 1

    def part2(text):
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)"])
        pathlib.Path("draft").write_text(f"{os.getpid()} {child.pid}")
        os.rename("draft", "pids")
        while True:
            time.sleep(0.01)
"""


@pytest.mark.process
def test_nothing_that_a_part_changes_reaches_another(user):
    user.day(
        """
        import functools
        calls = []

        def parse(text):
            return [int(line) for line in text.split()]

        @functools.cache
        def remembered():
            return sum(calls)

        def part1(weights):
            while weights:
                calls.append(weights.pop())
            return remembered()

        def part2(weights):
            return max(weights) + len(calls) + remembered()
        """,
        PARCELS_EXAMPLE,
    )
    assert user.answers() == ["42", "600", "23", "300"]


def test_one_day_does_not_reach_the_next(user):
    user.write("solutions/tally.py", "seen = []")
    for day in (1, 2, 3):
        user.day("import tally\ndef part1(text):\n tally.seen.append(1)\n return len(tally.seen)", day=day)
    assert user.answers("run 2021 --part 1 --jobs 1") == ["1", "1", "1"]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("import sys; sys.exit(0)", "SystemExit"),
        ("import os; os._exit(0)", "exited with code 0"),
        ("import ctypes; ctypes.string_at(0)", "signal 11"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("part1(text)", "RecursionError"),
    ],
)
def test_a_fault_fails_its_part_alone(user, fault, cause):
    user.day(f"def part1(text):\n {fault}\ndef part2(text):\n return 5")
    user.day(day=2)
    rows = user.rows("run 2021 --jobs 1", code=1)
    assert [row["answer"] for row in rows] == [None, "5", "600", "300"]
    assert rows[0]["status"] == "error"
    assert cause in rows[0]["error"]


@pytest.mark.parametrize("code", ["import no_such_module", "def part1(:", "raise SystemExit", HANG])
def test_a_broken_import_has_a_row_for_each_part(user, code):
    user.day(code, PARCELS_EXAMPLE)
    user.day(day=2)
    broken, limit = ("timeout", "--timeout 2") if code == HANG else ("error", "")
    rows = user.rows(f"run 2021 {limit}", code=1)
    assert [row["status"] for row in rows] == [broken, broken, "unchecked", "unchecked"]


def test_a_traceback_holds_the_users_frames_alone(user):
    user.day("def part1(text):\n return 1\ndef half(n):\n return n / 0\ndef part2(text):\n return half(4)")
    first, second = user.rows(code=1)
    assert first["answer"] == "1"
    assert [line.split()[-1] for line in second["error"].splitlines() if "File" in line] == ["part2", "half"]


def test_recursion_goes_deep(user):
    user.day("""
        import functools

        def plain(n):
            return n and 1 + plain(n - 1)

        @functools.cache
        def cached(n):
            return n and 1 + cached(n - 1)

        def part1(text):
            return plain(100_000)

        def part2(text):
            import sys
            # 3.12 and 3.13 cap recursion that passes through C, whatever the stack.
            return 100_000 if sys.version_info[:2] in [(3, 12), (3, 13)] else cached(100_000)
    """)
    assert user.answers() == ["100000", "100000"]


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
@pytest.mark.parametrize("year_folder", ["y2021", "2021"])
def test_a_process_pool_works(user, method, year_folder):
    code = f"""
        import multiprocessing

        def double(word):
            return 2 * int(word)

        def part1(text):
            with multiprocessing.get_context("{method}").Pool(2) as pool:
                return sum(pool.map(double, text.split()))
    """
    user.write(f"solutions/{year_folder}/day1.py", code)
    assert user.answers() == ["1200", None]


def test_threads_started_on_import_serve_the_parts(user):
    code = """
        from concurrent.futures import ThreadPoolExecutor
        pool = ThreadPoolExecutor(1)
        pool.submit(int).result()

        def part1(text):
            return pool.submit(sum, map(int, text.split())).result()

        def part2(text):
            return pool.submit(max, map(int, text.split())).result()
    """
    user.day(code, PARCELS_EXAMPLE)
    assert user.answers("run 2021 1 --timeout 10") == ["42", "600", "23", "300"]


def test_a_day_may_set_a_signal_handler(user):
    user.day("import signal\nsignal.signal(signal.SIGINT, print)\npart1 = len")
    assert user.answers() == ["11", None]


def test_a_helper_that_is_imported_late_may_set_a_signal_handler(user):
    user.write("solutions/tools/alarm.py", "def arm():\n import signal\n signal.signal(signal.SIGINT, print)")
    user.day("def part1(text):\n from tools import alarm\n return alarm.arm() or len(text)")
    assert user.answers() == ["11", None]


def test_a_seed_set_on_import_holds(user):
    user.day("import random\nrandom.seed(1)\ndef part1(text):\n return random.getrandbits(60)\npart2 = part1")
    first, second = user.answers()
    assert first == second


def test_a_timeout_leaves_no_process(user):
    user.day(ENDLESS)
    assert [row["status"] for row in user.rows("run 2021 1 --timeout 2", code=1)] == ["unchecked", "timeout"]
    eventually(lambda: not any(map(is_running, user.read("pids").split())))


@pytest.mark.parametrize("days", ["1", "1-2"])
@pytest.mark.parametrize("signal_name", ["SIGINT", "SIGTERM", "SIGKILL"])
@pytest.mark.cold_start
def test_ending_the_run_leaves_no_process(user, signal_name, days):
    user.day(ENDLESS)
    process = user.start(f"run 2021 {days}")
    eventually((user.root / "pids").exists)
    send_signal(process, signal_name)
    out, err = process.communicate(timeout=PATIENCE_SECONDS)
    eventually(lambda: not any(map(is_running, user.read("pids").split())))
    assert b"Traceback" not in err
    assert b"part 1" in out or days != "1"


def test_prints_show_at_once(user):
    user.day("import time\ndef part1(text):\n print('thinking', end='')\n time.sleep(300)")
    assert user.start("run 2021 1").stdout.read(len("2021 day 1")) == b"2021 day 1"
    user.terminal("run 2021 1").expect("thinking")


def test_the_debugger_works_and_its_time_does_not_count(user):
    user.day(f"def part1(text):\n secret = 77\n breakpoint()\n return 1\ndef part2(text):\n {HANG}")
    typed = "p secret\n!import time; time.sleep(2)\nc\n"
    done = user.aoc("run 2021 1 --timeout 1.5 --json", stdin=typed, code=1)
    first, second = done.json["results"]
    assert "77" in done.err
    assert (first["answer"], second["status"]) == ("1", "timeout")
    assert first["seconds"] < 2


def test_pdb_stops_at_the_failure(user):
    user.day("def part1(text):\n culprit = 'mince' + 'pie'\n return 1 / 0")
    terminal = user.terminal("run 2021 1 --pdb")
    terminal.expect(r"\(Pdb\)")
    terminal.type("p culprit\n")
    terminal.expect("mincepie")
    terminal.type("c\n")
    assert terminal.finish() == 1


def test_ctrl_c_in_the_debugger_leaves_a_working_terminal(user):
    user.day("def part1(text):\n breakpoint()")
    terminal = user.terminal("run 2021 1")
    terminal.expect(r"\(Pdb\)")
    terminal.type("\x03")
    assert terminal.process.wait(PATIENCE_SECONDS) == 130
    assert terminal.echoes


def test_the_token_is_not_in_a_solutions_environment(user):
    user.day("import os\ndef part1(text):\n print(os.environ)\n return int('AOC_SESSION' in os.environ)")
    assert user.answers() == ["0", None]


def test_a_second_save_in_the_same_second_is_what_runs(user):
    for answer in "123":
        user.write("solutions/helper.py", f"N = {answer}")
        user.day(f"import helper\ndef part1(text):\n return helper.N * 10 + {answer}")
        assert user.answers("run 2021 1 --part 1") == [answer * 2]


def test_helpers_may_share_names_with_the_standard_library(user):
    for name in ("resource", "token", "inspect"):
        user.write(f"solutions/{name}.py", "")
    code = "def part1(text, n=1):\n return n\ndef part2(text):\n return 1 / 0"
    user.day(code, "[[example]]\ninput = ''\npart1 = 2\nparams = { n = 2 }")
    rows = user.rows(code=1)
    assert [row["answer"] for row in rows] == ["2", "1", None] and "ZeroDivisionError" in rows[2]["error"]


def test_ctrl_z_stops_the_solution_too_and_a_kill_then_ends_it(user):
    need_posix("Ctrl-Z")
    user.day(ENDLESS)
    process = user.start("run 2021 1", process_group=0)
    eventually((user.root / "pids").exists)
    pid = user.read("pids").split()[0]
    for number, is_stopped in ((signal.SIGTSTP, True), (signal.SIGCONT, False), (signal.SIGTSTP, True)):
        process.send_signal(number)
        eventually(lambda: all((state_of(each) == "stopped") == is_stopped for each in (pid, process.pid)))  # noqa: B023
    process.kill()
    eventually(lambda: not is_running(pid))
