"""Nothing that an example writes changes the real answer. Where that cannot be ensured, nothing is sent."""

import json
import sys
from textwrap import dedent

import pytest

from support.user import HANG, MAIN, PARCELS_EXAMPLE, eventually, need_posix

# Each defines `total(weights)`, which keeps something in the file at `PATH`.
KEEPERS = {
    "pickle": """
        import pickle
        def total(weights):
            memo = pickle.load(open(PATH, "rb")) if os.path.exists(PATH) else {}
            result = sum(memo.setdefault(index, weight) for index, weight in enumerate(weights))
            with open(PATH, "wb") as file:
                pickle.dump(memo, file)
            return result
    """,
    "shelf opened on import": """
        import shelve
        memo = shelve.open(PATH)
        def total(weights):
            result = memo.setdefault("first", weights[0]) + sum(weights[1:])
            memo.sync()
            return result
    """,
    "sqlite": """
        import sqlite3
        def total(weights):
            with sqlite3.connect(PATH) as seen:
                seen.execute("create table if not exists seen (n)")
                seen.executemany("insert into seen values (?)", zip(weights))
                return seen.execute("select sum(n) from seen").fetchone()[0]
    """,
    "sqlite opened on import": """
        import sqlite3
        memo = sqlite3.connect(PATH)
        memo.execute("create table if not exists memo (place primary key, n)")
        def total(weights):
            with memo:
                memo.executemany("insert or ignore into memo values (?, ?)", enumerate(weights))
            return memo.execute("select sum(n) from memo").fetchone()[0]
    """,
    "a database's log": """
        import sqlite3
        seen = sqlite3.connect(PATH)
        seen.execute("pragma journal_mode = wal")
        seen.execute(f"pragma user_version = {os.getpid()}")
        def total(weights):
            with seen:
                seen.execute("create table if not exists seen (n)")
                seen.executemany("insert into seen values (?)", zip(weights))
            return seen.execute("select sum(n) from seen").fetchone()[0]
    """,
    "names alone": """
        def total(weights):
            for weight in weights:
                os.makedirs(f"{PATH}/{weight}", exist_ok=True)
            return sum(map(int, os.listdir(PATH)))
    """,
    "a day that is not listened to": """
        import copy, sqlite3
        seen = sqlite3.connect(PATH)
        def total(weights):
            with seen:
                seen.execute("create table if not exists seen (n)")
                seen.executemany("insert into seen values (?)", zip(copy.deepcopy(weights)))
            return seen.execute("select sum(n) from seen").fetchone()[0]
    """,
    "size alone": """
        def total(weights):
            with open(PATH, "ab") as tape:
                tape.write(bytes(sum(weights)))
            return os.path.getsize(PATH)
    """,
    "another program": """
        import subprocess, sys
        CODE = "from sys import argv as a; f = open(a[1], 'ab'); f.write(bytes(int(a[2]))); print(f.tell())"
        def total(weights):
            return int(subprocess.check_output([sys.executable, "-c", CODE, PATH, str(sum(weights))]))
    """,
    "process pool": """
        import multiprocessing
        def add(weights):
            with open(PATH, "a+") as tape:
                print(*weights, file=tape)
                tape.seek(0)
                return sum(map(int, tape.read().split()))
        def total(weights):
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                return pool.apply(add, [weights])
    """,
}
PRIVATE = {
    "plain": "'memo'",
    "in a folder": "'data/memo'",
    "made absolute": "os.path.abspath('memo')",
    "resolved": "os.path.realpath('data/memo')",
}
ESCAPING = {
    "beside the day": "os.path.dirname(__file__) + '/memo'",
    "at home": "os.path.expanduser('~/memo')",
}
PART = "def part1(text):\n    return total(list(map(int, text.split())))\n"


def keeping(user, keeper, path):
    user.write("data/words.txt", "sled")
    return user.day(f"import os\nPATH = {path}\n{dedent(KEEPERS[keeper])}{PART}{MAIN}", PARCELS_EXAMPLE)


@pytest.mark.parametrize("keeper", KEEPERS)
def test_an_example_leaves_nothing_in_the_working_folder(user, site, either_way, keeper):
    keeping(user, keeper, "'memo'")
    assert user.answers("run --part 1 --examples-only") == ["42"]
    assert not list(user.root.glob("memo*"))
    user.aoc("submit")
    assert site.posts() == [("1", "600")]
    assert user.answers("run --part 1 --examples-only") == ["42"]
    assert sorted(path.name for path in user.root.parent.iterdir()) == ["home", "packages", "workspace"]


@pytest.mark.parametrize("path", PRIVATE.values(), ids=PRIVATE)
@pytest.mark.parametrize("keeper", ["pickle", "sqlite", "a database's log"])
def test_however_the_path_is_written(user, keeper, path):
    keeping(user, keeper, path)
    example, real = user.rows("run --part 1")
    assert (example["answer"], real["answer"], real["remarks"]) == ("42", "600", [])


def test_nor_under_main(user):
    done = user.aoc([sys.executable, keeping(user, "sqlite", "'memo'")])
    assert " 600\n" in done and "doubt" not in done


@pytest.mark.parametrize("path", ESCAPING.values(), ids=ESCAPING)
@pytest.mark.parametrize("keeper", KEEPERS)
def test_a_file_elsewhere_is_named_and_holds_the_answer_back(user, site, keeper, path):
    keeping(user, keeper, path)
    done = user.aoc("submit", code=1)
    assert "In doubt" in done.out and "memo" in done.err and "--force" in done.err
    assert not site.posts()


@pytest.mark.parametrize("keeper", ["pickle", "sqlite"])
def test_in_a_later_run_too(user, either_way, keeper):
    keeping(user, keeper, ESCAPING["at home"])
    user.aoc("run --part 1 --examples-only")
    for _ in range(2):
        assert "memo" in user.rows("run --part 1 --no-examples")[0]["remarks"][0]
    (user.home / "memo").unlink()
    assert user.rows("run --part 1 --no-examples")[0]["remarks"] == []


def test_a_record_of_the_first_format_is_read(user):
    keeping(user, "pickle", ESCAPING["at home"])
    user.aoc("run --part 1 --examples-only")
    status = (memo := user.home / "memo").stat()
    files = {str(memo): [f"{status.st_size} {status.st_mtime_ns}", True, False]}
    [record] = user.home.rglob("leftovers.json")
    record.write_text(json.dumps({"format": 1, "files": files, "clean_answers": []}))
    assert "memo" in user.rows("run --part 1 --no-examples")[0]["remarks"][0]


def test_even_if_the_examples_run_was_killed(user):
    day = keeping(user, "pickle", ESCAPING["at home"])
    code = day.read_text()
    day.write_text(code.replace("return result", HANG))
    process = user.start("run --examples-only")
    eventually(lambda: (user.home / "memo").exists() and (user.home / "memo").stat().st_size)
    process.kill()
    process.wait()
    day.write_text(code)
    assert "memo" in user.rows("run --part 1 --no-examples")[0]["remarks"][0]
    assert not list(user.root.parent.glob(".*"))


def test_a_file_that_only_another_program_knows_of(user, site):
    need_posix("a POSIX shell")
    user.write("solutions/y2021/keep.sh", 'cd "$(dirname "$0")"; test -f memo || echo $1 > memo; cat memo')
    code = """
        import os, subprocess
        def total(weights):
            script = os.path.dirname(__file__) + "/keep.sh"
            return int(subprocess.check_output(["sh", script, str(weights[0])])) + sum(weights[1:])
    """
    user.day(dedent(code) + PART, PARCELS_EXAMPLE)
    assert "y2021/memo" in user.aoc("submit", code=1).err


@pytest.mark.parametrize(("keeper", "is_sent"), [("pickle", True), ("sqlite", False)])
def test_a_day_may_keep_its_own_results_as_long_as_the_answer_stands(user, site, keeper, is_sent):
    keeping(user, keeper, "'memo'")
    user.aoc("run --part 1")
    user.aoc("submit", code=not is_sent)
    assert site.posts() == [("1", "600")] * is_sent


@pytest.mark.parametrize("keeper", ["pickle", "a database's log"])
@pytest.mark.parametrize("earlier", ["other input", "other code"])
def test_but_not_those_of_other_code_or_another_input(user, site, earlier, keeper):
    user.write("other.txt", "1 2")
    day = keeping(user, keeper, "'data/memo'")
    user.aoc("run --input other.txt" if earlier == "other input" else "run")
    if earlier == "other code":
        day.write_text(day.read_text().replace("text.split()", "reversed(text.split())"))
    assert "memo" in user.aoc("submit", code=1).err
    assert not site.posts()


def test_a_leftover_that_the_import_changes_is_still_one(user):
    keeping(user, "a database's log", "os.path.dirname(__file__) + '/__pycache__/memo'")
    user.write("solutions/y2021/__pycache__/.keep", "")
    user.aoc("run --part 1 --examples-only")
    user.aoc("run --part 2 --no-examples")
    assert "memo" in user.rows("run --part 1 --no-examples")[0]["remarks"][0]


def test_an_example_reads_the_users_files_and_cannot_change_them(user, either_way):
    code = """
        import os, pathlib, shutil
        def part1(text):
            size = sum(len(open(n).read()) for n in ("words.txt", "data/deep/more.txt", "../home/up.txt"))
            assert list(pathlib.Path().rglob("more.txt"))
            open("words.txt", "a").write("!")
            os.remove("data/deep/more.txt")
            shutil.rmtree("data")
            return size
    """
    names = ["words.txt", "data/deep/more.txt", user.home / "up.txt"]
    for name in names:
        user.write(name, "sled")
    user.day(code, "[[example]]\ninput = 'a'\npart1 = 12\n[[example]]\ninput = 'b'\npart1 = 12")
    assert user.answers("run --part 1 --examples-only") == ["12", "12"]
    assert list(map(user.read, names)) == ["sled"] * 3


@pytest.mark.parametrize("folder", ["''", "os.path.dirname(__file__)"])
def test_pictures_and_logs_are_kept_and_hold_nothing_back(user, site, folder):
    code = f"""
        import os
        def total(weights):
            picture = os.path.join({folder}, "picture.txt")
            if os.path.exists(picture):
                os.remove(picture)
            print(weights, file=open(picture, "w"))
            print(weights, file=open(os.path.join({folder}, "runs.txt"), "a"))
            return sum(weights)
    """
    user.day(dedent(code) + PART, PARCELS_EXAMPLE)
    done = user.aoc("run --part 1")
    user.day(dedent(code) + PART + "# Edited")
    user.aoc("submit")
    assert site.posts() == [("1", "600")]
    if folder == "''":
        assert "2 files in .cache/saved/2021-01/three-parcels" in done
        assert user.read(".cache/saved/2021-01/three-parcels/picture.txt") == "[4, 15, 23]\n"
        assert user.read("picture.txt") == "[100, 200, 300]\n"


def test_an_example_that_misses_a_runs_file_is_told_why(user):
    user.day("def part1(text): return open('table.txt', 'w').write('sled')")
    user.aoc("run")
    user.day("def part1(text): return len(open('table.txt').read())", PARCELS_EXAMPLE)
    assert "Examples do not see table.txt" in user.aoc("run", code=1)


def test_what_a_library_keeps_on_import_is_no_leftover(user, site):
    library = """
        import os
        if not os.path.exists(fonts := os.path.expanduser("~/fonts")):
            open(fonts, "w").write("serif")
        FONT = open(fonts).read()
    """
    user.write(user.home / "site-packages/plotting.py", library)
    start = f"import sys\nsys.path.append({str(user.home / 'site-packages')!r})\n"
    total = "def total(weights):\n import plotting\n return sum(weights)"
    user.day(start + PART + total, PARCELS_EXAMPLE)
    assert "600 is right" in user.aoc("submit")


def test_nor_is_anything_of_sleighs_that_the_environment_names(user):
    code = """
        import os, subprocess, sys
        def total(weights):
            subprocess.run([sys.executable, "-c", "", *os.environ.values()], env=dict(os.environ))
            return sum(weights)
    """
    user.day(dedent(code) + PART, PARCELS_EXAMPLE)
    assert "600 is right" in user.aoc("submit")


def test_a_file_that_is_left_open_is_written_out(user, either_way):
    user.day("log = open('log.txt', 'w')\ndef part1(text): return log.write(text)")
    user.aoc("run --part 1")
    assert user.read("log.txt") == "100\n200\n300"
