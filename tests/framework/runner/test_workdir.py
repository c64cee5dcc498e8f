"""An example runs in an empty folder, and nothing that it writes changes the real answer."""

import os
import sys
from textwrap import dedent

import pytest

from sleigh.worker.example_folder import ExampleFolder
from support.user import HANG, MAIN, PARCELS_EXAMPLE, PATIENCE_SECONDS, eventually, need_posix, send_signal

# Each defines `total(weights)`, which keeps something in the file at `PATH`.
STORES = {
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
    "replaced whole": """
        def total(weights):
            earlier = int(open(PATH).read()) if os.path.exists(PATH) else 0
            with open(PATH + ".new", "w") as file:
                print(earlier + sum(weights), file=file)
            os.replace(PATH + ".new", PATH)
            return earlier + sum(weights)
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
THROUGH_OPEN = ["pickle", "replaced whole", "names alone", "size alone", "process pool"]
RELATIVE = {
    "in a folder": "'data/memo'",
    "made absolute": "os.path.abspath('memo')",
    "resolved": "os.path.realpath('data/memo')",
    "above": "'../home/memo'",
}
ELSEWHERE = {
    "beside the day": "os.path.dirname(__file__) + '/memo'",
    "at home": "os.path.expanduser('~/memo')",
}
TWO_EXAMPLES = "[[example]]\ninput = 'a'\npart1 = 4\n[[example]]\ninput = 'b'\npart1 = 4"
PART = "def part1(text):\n    return total(list(map(int, text.split())))\n"


def day_with_store(user, store, path):
    user.write("data/words.txt", "sled")
    return user.day(f"import os\nPATH = {path}\n{dedent(STORES[store])}{PART}{MAIN}", PARCELS_EXAMPLE)


@pytest.mark.parametrize("store", STORES)
def test_an_example_leaves_nothing_in_the_working_folder(user, site, either_way, store):
    day_with_store(user, store, "'memo'")
    assert user.answers("run --part 1 --examples-only") == ["42"]
    assert not list(user.root.glob("memo*"))
    user.aoc("submit")
    assert site.posts() == [("1", "600")]
    assert user.answers("run --part 1 --examples-only") == ["42"]
    assert sorted(path.name for path in user.root.parent.iterdir()) == ["home", "packages", "workspace"]


@pytest.mark.parametrize("path", RELATIVE.values(), ids=RELATIVE)
def test_an_example_is_isolated_whatever_the_path_and_whatever_a_real_run_has_left(user, path):
    day_with_store(user, "pickle", path)
    for _ in range(2):
        example, real = user.rows("run --part 1")
        assert (example["answer"], real["answer"], real["remarks"]) == ("42", "600", [])


@pytest.mark.parametrize(("store", "path"), [("sqlite", "'memo'"), ("pickle", ELSEWHERE["at home"])])
def test_an_example_leaves_nothing_behind_under_main(user, store, path):
    assert " 600\n" in user.aoc([sys.executable, day_with_store(user, store, path)])


@pytest.mark.parametrize("path", ELSEWHERE.values(), ids=ELSEWHERE)
@pytest.mark.parametrize("store", THROUGH_OPEN)
def test_what_an_example_writes_elsewhere_is_undone(user, site, store, path):
    day_with_store(user, store, path)
    user.aoc("submit")
    assert site.posts() == [("1", "600")]


def test_the_users_own_files_come_back_whole(user, either_way):
    code = """
        import os, pathlib, shutil
        HERE = pathlib.Path(__file__).parent
        def part1(text):
            (HERE / "notes.txt").write_text(text)
            (HERE / "old.txt").rename(HERE / "new.txt")
            (HERE / "gone.txt").unlink()
            shutil.rmtree(HERE / "older")
            (HERE / "last").rename(HERE / "older")
            (HERE / "frames").mkdir()
            (HERE / "frames/1.txt").write_text(text)
            return 4
    """
    day = user.day(code, TWO_EXAMPLES)
    for name in ("notes.txt", "old.txt", "gone.txt", "older/deep/1.txt", "older/2.txt", "last/deep/1.txt"):
        user.write(day.parent / name, name)
    before = user.snapshot()
    assert user.answers("run --part 1 --examples-only", env={"PYTHONDONTWRITEBYTECODE": "1"}) == ["4", "4"]
    assert {name: data for name, data in user.snapshot().items() if ".cache" not in name} == before
    assert not day.with_name("frames").exists()
    assert user.read(".cache/saved/2021-01/example-2/solutions/y2021/frames/1.txt") == "b"


@pytest.mark.parametrize("signal_name", ["SIGHUP", "SIGINT", "SIGTERM"])
def test_the_users_files_come_back_even_if_the_terminal_is_closed(user, signal_name):
    notes, temporary = user.write("notes.txt", "mine"), user.home / "temporary"
    temporary.mkdir()
    user.day(f"def part1(text):\n print('new', file=open({str(notes)!r}, 'w'))\n {HANG}", PARCELS_EXAMPLE)
    process = user.start("run", env={"TMPDIR": str(temporary)})
    eventually(lambda: user.read("notes.txt") == "new\n")
    assert sorted(os.listdir(user.root.parent)) == ["home", "packages", "workspace"]
    assert sorted(os.listdir(user.root)) == ["notes.txt", "pyproject.toml", "solutions"]
    send_signal(process, signal_name)
    process.wait(PATIENCE_SECONDS)
    assert user.read("notes.txt") == "mine" and not os.listdir(temporary)


READERS = {
    "in a part": "def part1(text): return len(open('words.txt').read())",
    "on import": "WORD = open('data/deep/words.txt').read()\npart1 = lambda text: len(WORD)",
    "in parse, from above": "parse = lambda text: open('../home/words.txt').read()\npart1 = len",
    "through a helper": "from reader import WORD\npart1 = lambda text: len(WORD)",
    "by way of the path": "import sys; sys.path.append('data')\nfrom deep.size import part1",
    "after chdir": "import os; os.chdir('data/deep')\npart1 = lambda _: len(open('words.txt').read())",
    "in a database": "import sqlite3\npart1 = lambda _: sqlite3.connect('data/db').total_changes + 4",
    "with numpy": "import numpy\npart1 = lambda text: len(str(numpy.loadtxt('words.txt', str)))",
    "in a pool": "import multiprocessing, os\n"
    "part1 = lambda text: multiprocessing.Pool(1).apply(os.path.getsize, ['words.txt'])",
    "with a message": "import os\nos.path.exists('words.txt') or exit('No words.txt!')\npart1 = lambda _: 4",
}


@pytest.mark.parametrize("code", READERS.values(), ids=READERS)
def test_an_example_gets_a_copy_of_a_file_that_it_lacks(user, code):
    for name in ("words.txt", "data/deep/words.txt", user.home / "words.txt"):
        user.write(name, "sled")
    user.write("reader.py", "WORD = open('words.txt').read()")
    user.write("data/deep/size.py", "part1 = lambda text: 4")
    user.day(code, TWO_EXAMPLES)
    assert user.answers("run --part 1") == ["4", "4", "4"]


def test_later_examples_begin_with_the_same_copies_and_change_no_original(user, either_way):
    code = """
        def part1(text):
            print("trying", text)
            size = len(open("words.txt").read())
            open("words.txt", "a").write("!")
            return size
    """
    user.write("words.txt", "sled")
    day = user.day(dedent(code) + MAIN, TWO_EXAMPLES)
    done = user.aoc("run --part 1 --examples-only --pdb")
    assert [done.out.count(f"trying {text}") for text in "ab"] == [2, 1] and "Pdb" not in done
    assert user.read("words.txt") == "sled"
    assert user.aoc([sys.executable, day]).out.count("pass") == 2


def test_part_2_runs_again_with_what_part_1_wrote(user, either_way):
    code = """
        def part1(text): return open("half", "a").write(text)
        def part2(text): return len(open("half").read() + open("words.txt").read())
    """
    user.write("words.txt", "sled")
    user.day(code, "[[example]]\ninput = 'a'\npart1 = 1\npart2 = 5")
    assert user.answers("run --examples-only") == ["1", "5"]


def test_a_file_that_is_nowhere_fails_once_and_too_many_are_refused(user):
    user.day("def part1(text):\n print('trying')\n open('nowhere.txt')", PARCELS_EXAMPLE)
    assert user.aoc("run --examples-only", code=1).out.count("trying\n") == 1
    need_posix("forks, without which 51 runs take too long under emulation")
    for number in range(51):
        user.write(f"{number}.txt", "")
    user.day("def part1(text): return len([open(f'{n}.txt') for n in range(51)])")
    assert "at most 50" in user.aoc("run --examples-only", code=1, env={"AOC_NO_FORK": None})


def test_the_real_input_sees_the_folder_that_a_script_would(user, either_way):
    user.write("data/words.txt", "sled")
    user.day("import glob\nFILES = glob.glob('data/*')\npart1 = lambda text: len(FILES)", TWO_EXAMPLES)
    assert user.answers("run --part 1", code=1) == ["0", "0", "1"]
    user.day("import glob\nWORD = open(glob.glob('data/*')[0]).read()\npart1 = lambda text: len(WORD)")
    *examples, real = user.rows("run --part 1", code=1)
    assert real["answer"] == "4" and ["__file__" in each["error"] for each in examples] == [True, True]


@pytest.mark.parametrize("folder", ["'out'", "os.path.dirname(__file__)"])
def test_pictures_and_logs_are_kept_and_hold_nothing_back(user, site, folder):
    code = f"""
        import logging.handlers, os, subprocess, sys
        def total(weights):
            picture = os.path.join({folder}, "picture.txt")
            if os.path.exists(picture):
                os.remove(picture)
            print(weights, file=open(picture, "w"))
            subprocess.run([sys.executable, "-m", "zipfile", "-c", picture + ".zip", picture], check=True)
            log = logging.handlers.RotatingFileHandler(picture + ".log", maxBytes=1, backupCount=1)
            log.emit(logging.makeLogRecord({{"msg": weights}}))
            return sum(weights)
    """
    user.write("out/.keep", "")
    user.day(dedent(code) + PART, PARCELS_EXAMPLE)
    done = user.aoc("run --part 1")
    user.day(dedent(code) + PART + "# Edited")
    user.aoc("submit")
    assert site.posts() == [("1", "600")]
    if folder == "'out'":
        assert "files in .cache/saved/2021-01/three-parcels/out" in done
        assert user.read(".cache/saved/2021-01/three-parcels/out/picture.txt") == "[4, 15, 23]\n"
        assert user.read("out/picture.txt") == "[100, 200, 300]\n"


def test_a_file_that_the_user_saves_during_the_run_holds_nothing_back(user, site):
    code = """
        import os, time
        def part1(text):
            open("waiting", "w").close()
            while not os.path.exists("notes.csv"):
                time.sleep(0.01)
            return sum(map(int, text.split())) + len(open("notes.csv").read()) * 0
    """
    user.day(code)
    process = user.start("submit")
    eventually((user.root / "waiting").exists)
    user.write("notes.csv", "mine")
    assert process.wait(PATIENCE_SECONDS) == 0 and site.posts() == [("1", "600")]


def test_each_example_keeps_its_own_picture_whatever_its_name(user):
    names = ["\u043c\u0430\u043b\u044b\u0439", "\u0431\u043e\u043b\u044c\u0448\u043e\u0439", "same", "Same!"]
    examples = (f"[[example]]\nname = '{name}'\ninput = '{n}'\npart1 = 1\n" for n, name in enumerate(names))
    user.day("def part1(text): return open('picture', 'w').write(text)", "".join(examples))
    user.aoc("run --examples-only")
    assert sorted(file.read_text() for file in user.cached("picture")) == ["0", "1", "2", "3"]


def test_numbas_cache_is_not_shared_with_an_example(user, either_way):
    """This library caches as numba does: by code that Sleigh cannot see, and with a setting that it keeps."""
    config = """
        import os
        def reload_config():
            global CACHE_DIR
            CACHE_DIR = os.environ.get("NUMBA_CACHE_DIR", os.path.expanduser("~/compiled"))
        reload_config()
    """
    compiler = """
        import io, os
        from numba.core import config
        def compiled(width):
            if not os.path.exists(config.CACHE_DIR):
                io.FileIO(config.CACHE_DIR, "w").write(bytes(width))
            return os.path.getsize(config.CACHE_DIR)
    """
    libraries = user.home / "site-packages"
    user.write(libraries / "numba/core/config.py", config)
    user.write(libraries / "numba/__init__.py", compiler)
    user.env["PYTHONPATH"] += os.pathsep + str(libraries)
    user.day("import numba\ntotal = lambda weights: numba.compiled(sum(weights))\n" + PART, PARCELS_EXAMPLE)
    for _ in range(2):
        assert user.answers("run --part 1") == ["42", "600"]


def test_what_a_library_keeps_on_import_stays(user):
    library = """
        import os
        if not os.path.exists(fonts := os.path.expanduser("~/fonts")):
            open(fonts, "w").write("serif")
    """
    user.write(user.home / "site-packages/plotting.py", library)
    start = f"import sys\nsys.path.append({str(user.home / 'site-packages')!r})\n"
    user.day(start + PART + "def total(weights):\n import plotting\n return sum(weights)", PARCELS_EXAMPLE)
    assert "saved" not in user.aoc("run --examples-only") and user.read(user.home / "fonts") == "serif"


def test_a_file_that_is_left_open_is_written_out(user, either_way):
    user.day("log = open('log.txt', 'w')\ndef part1(text): return log.write(text)")
    user.aoc("run --part 1")
    assert user.read("log.txt") == "100\n200\n300"


def test_no_audit_hook_slows_a_day(user):
    """An event's arguments are built only if a hook listens."""
    need_posix("this way of calling into Python's own library")
    code = """
        import ctypes
        def part1(text):
            built = []
            build = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p)(lambda _: built.append(1) or ())
            ctypes.pythonapi.PySys_Audit(b"probe", b"O&", build, None)
            return 42 + len(built)
    """
    user.day(code, PARCELS_EXAMPLE)
    assert user.answers("run --part 1") == ["42", "42"]


def test_an_old_record_of_leftovers_is_ignored(user, site):
    user.day()
    script = "import sleigh; print(sleigh.open().state_folder)"
    user.write(f"{user.aoc([sys.executable, '-c', script]).out.strip()}/leftovers.json", "{")
    assert not user.aoc("submit").err and site.posts() == [("1", "600")]


@pytest.mark.parametrize(
    ("error", "wanted"),
    [
        (FileNotFoundError(2, "", "my words.txt"), "mine/my words.txt"),
        (FileNotFoundError(2, "", "data/more.txt"), "mine/data"),
        (FileNotFoundError(2, "", "data/../my words.txt"), "mine/data"),
        (OSError("Cannot save into 'data'"), "mine/data"),
        (OSError("../up.txt not found."), "up.txt"),
        (FileNotFoundError(2, "", "nowhere.txt"), None),
        (ValueError("1 / 0 ... .."), None),
    ],
)
def test_the_missing_file_is_found_from_the_error(tmp_path, monkeypatch, error, wanted):
    (tmp_path / "mine/data").mkdir(parents=True)
    for name in ("mine/my words.txt", "mine/data/more.txt", "up.txt"):
        (tmp_path / name).touch()
    folder = ExampleFolder(str(tmp_path / "root"), str(tmp_path / "mine"))
    os.makedirs(folder.working_folder)
    monkeypatch.chdir(folder.working_folder)
    assert folder.missing_file(error) == (str(tmp_path / wanted) if wanted else "")
