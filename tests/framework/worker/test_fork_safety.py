"""A fork shares files, memory and processes with its parent. None of that may reach an answer."""

import os
import sys

import pytest

from support.user import PARCELS_EXAMPLE, PATIENCE_SECONDS, eventually, is_running, need_posix

# Each sets up `add(number)`, which returns a running total that lives outside the process's own memory.
TOTALS = {
    "value": """
        import multiprocessing
        total = multiprocessing.Value("i", 0)
        def add(number):
            total.value += number
            return total.value
    """,
    "anonymous mapping": """
        import mmap
        cells = memoryview(mmap.mmap(-1, 8)).cast("q")
        def add(number):
            cells[0] += number
            return cells[0]
    """,
    "open file": """
        import tempfile
        tape = tempfile.TemporaryFile(buffering=0)
        def add(number):
            tape.write(bytes(number))
            return tape.tell()
    """,
    "closed file": """
        import pathlib
        tally = pathlib.Path("tally")
        tally.write_text("0")
        def add(number):
            tally.write_text(str(int(tally.read_text()) + number))
            return int(tally.read_text())
    """,
    "new folder": """
        import os, tempfile
        folder = tempfile.mkdtemp(dir=".")
        def add(number):
            with open(os.path.join(folder, "tape"), "ab") as tape:
                tape.write(bytes(number))
                return tape.tell()
    """,
    "manager": """
        import multiprocessing
        seen = multiprocessing.get_context("fork").Manager().list()
        def add(number):
            seen.append(number)
            return sum(seen)
    """,
}
SUMMING = """
        def part1(text):
            return add(sum(map(int, text.split())))
        def part2(text):
            return add(max(map(int, text.split())))
"""


@pytest.mark.parametrize("total", TOTALS.values(), ids=TOTALS)
def test_what_the_import_shares_starts_afresh(user, total):
    if '"fork"' in total:
        need_posix("fork")
    user.day(total + SUMMING, PARCELS_EXAMPLE)
    assert user.answers() == ["42", "600", "23", "300"]


def test_what_parse_shares_starts_afresh(user):
    user.day("""
        import multiprocessing
        def parse(text):
            return multiprocessing.Array("i", list(map(int, text.split())))
        def part1(weights):
            weights[0] = 0
            return 1
        part2 = sum
    """)
    assert user.answers() == ["1", "600"]


def test_a_file_opened_on_import_is_whole_for_each_part(user):
    user.write("bonus.txt", "1000")
    user.day("bonus = open('bonus.txt')\npart1 = part2 = lambda text: len(bonus.read())")
    user.write("solutions/y2021/day01.toml", "[[example]]\ninput = ''\npart1 = 4")
    assert user.answers() == ["4", "4", "4"]


def test_a_pool_made_on_import_serves_every_input(user):
    code = """
        from concurrent.futures import ProcessPoolExecutor
        pool = ProcessPoolExecutor(2)
        def part1(text):
            return sum(pool.map(int, text.split()))
    """
    user.day(code, PARCELS_EXAMPLE)
    assert user.answers("run --part 1 --timeout 10") == ["42", "600"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not fork")
def test_a_day_is_imported_once_for_its_examples_and_once_for_the_input_and_a_library_only_once(user):
    user.write(user.home / "site-packages/heavy.py", "print('library')")
    user.env["PYTHONPATH"] += os.pathsep + str(user.home / "site-packages")
    example = "[[example]]\ninput = 'a'\npart1 = 1\npart2 = 1\n"
    user.day("import heavy, numpy\nprint('importing')\npart1 = part2 = len", example * 2)
    printed = user.aoc("run", env={"AOC_NO_FORK": None}).out
    assert (printed.count("importing"), printed.count("library")) == (2, 1)


@pytest.mark.process
def test_an_earlier_days_libraries_reach_neither_the_imports_nor_the_memory_of_a_later_one(user):
    user.day("import numpy\npart1 = len", year=2020)
    user.write("solutions/y2021/numbers.py", "SEVEN = 7")
    user.day("import numbers\npart1 = lambda text: numbers.SEVEN")
    assert user.answers("run --all --part 1 --jobs 1") == ["11", "7"]
    [alone], [_, later] = (user.rows(f"bench {days} --part 1 --budget 0.05") for days in ("2021 1", "--all"))
    assert later["peak_bytes"] < 1.2 * alone["peak_bytes"]


def test_a_child_that_the_import_starts_serves_every_part(user):
    need_posix("fork")
    code = """
        import os, time
        if not (child := os.fork()):
            time.sleep(0.1)
            os._exit(7)
        part1 = part2 = lambda text: os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    """
    user.day(code)
    assert user.answers() == ["7", "7"]


@pytest.mark.parametrize("session", [False, True])
def test_a_child_ends_with_the_part_that_started_it(user, either_way, session):
    code = f"""
        import os, subprocess, sys, time
        def part1(text):
            sleep = [sys.executable, "-c", "import time; time.sleep(300)"]
            child = subprocess.Popen(sleep, start_new_session={session})
            open("pid", "w").write(str(child.pid))
            return 1
        def part2(text):
            open("waiting", "w").close()
            while not os.path.exists("go on"):
                time.sleep(0.01)
            return 2
    """
    user.day(code)
    process = user.start("run")
    eventually((user.root / "waiting").exists)
    eventually(lambda: not is_running(user.read("pid")))
    user.write("go on", "")
    assert process.wait(PATIENCE_SECONDS) == 0


@pytest.mark.parametrize("move", ["variant", "helper", "script's helper"])
def test_another_file_of_the_same_size_and_time_is_what_runs(user, move):
    if move == "script's helper":
        table = "[tool.sleigh.programs.old]\nfiles = '{year}-{day}.py'\nrun = '{python} {file}'"
        user.write("pyproject.toml", table)
        user.write("solutions/2021-1.py", "import helper\nprint('Part 1:', helper.N + len(input()))")
    else:
        user.day("import helper\npart1 = lambda text: helper.N + 3")
    code = "part1 = lambda text: {} + 3" if move == "variant" else "N = {}"
    target = user.root / ("solutions/y2021/day01.py" if move == "variant" else "solutions/helper.py")
    for number in (56, 57):
        os.utime(draft := user.write("draft", code.format(number)), (10**9, 10**9))
        draft.replace(target)
        assert user.answers("run --part 1") == [str(number + 3)]


def test_the_wrapped_open_behaves_as_the_real_one(user):
    code = """
        import os, shutil
        class Reader:
            opener = open
        def part1(text):
            assert shutil.rmtree.avoids_symlink_attacks or os.name == "nt"
            return len(Reader().opener(file="pyproject.toml").readline())
        def part2(text):
            open("nowhere")
    """
    user.day(code)
    first, second = user.rows(code=1)
    assert first["answer"] == "14" and second["error"].count("File ") == 1
