import sys
from textwrap import dedent

import pytest

import sleigh
from support.user import MAIN, PARCELS, PARCELS_EXAMPLE, need_posix


def python(user, code, **options):
    return user.aoc([sys.executable, "-c", "import sleigh\n" + dedent(code)], **options)


@pytest.mark.cold_start
def test_every_public_name_is_listed_and_none_costs_an_import(user, site):
    assert {"input", "check", "submit", "open", "App", "Solved", "hookimpl"} <= set(dir(sleigh))
    assert all(getattr(sleigh, name) is not None for name in dir(sleigh))
    python(user, "import sys\nfrom sleigh import toolkit\nassert 'pluggy' not in sys.modules")
    assert not site.requests


@pytest.mark.cold_start
def test_the_input_and_the_examples(user, site):
    code = "print(repr(sleigh.input(2021, 1)), [(e.input, e.answers) for e in sleigh.examples(2021, 1)])"
    assert python(user, code).out == "'100\\n200\\n300' [('4\\n15\\n23', {1: '42'})]\n"
    user.write("solutions/y2021/day01.toml", "[[example]]\ninput = 'a'\npart2 = 1")
    assert "('a', {2: '1'})" in python(user, code)
    assert len(site.requests) == 3


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("input(2021, 26)", "no day 26"),
        ("input('2021', 1)", "whole numbers"),
        ("input(2099, 1)", "locked"),
        ("check(2021, 1, 600)", "as functions"),
        ("submit(2021, 1, [600])", "a list is not an answer"),
        ("submit(2021, 1, 0)", "force=True"),
        ("submit(2021, 1, 600, part=3)", "no part 3"),
        ("main()", "sleigh.check"),
        ("open('nowhere')", "not a folder"),
    ],
)
def test_an_expected_failure_is_a_sleigh_error(user, site, call, cause):
    assert cause in python(user, f"try: sleigh.{call}\nexcept sleigh.SleighError as error: print(error)").out
    assert not site.posts()


LEAKS = {
    "cache": "@functools.cache\ndef total(): return sum(seen)\ndef add(w): seen[:] = w; return total()",
    "global list": "def add(w): seen.extend(w); return sum(seen)",
    "global number": "count = 0\ndef add(w):\n global count\n count += sum(w)\n return count",
    "default": "def add(w, memo={}): return memo.setdefault(0, sum(w))",
    "class": "class Tally:\n seen = []\n def of(self, w): self.seen += w; return sum(self.seen)\n"
    "add = Tally().of",
    "decorator": "def once(f):\n memo = {}\n return lambda w: memo.setdefault(0, f(w))\nadd = once(sum)",
    "helper": "import helper\nadd = lambda w: helper.add(w)",
    "private attribute": "class Tally:\n _memo = {}\nadd = lambda w: Tally._memo.setdefault(0, sum(w))",
    "cache in a dict": "table = {'total': functools.cache(lambda: sum(seen))}\n"
    "def add(w): seen[:] = w; return table['total']()",
    "full recursive cache": "@functools.cache\ndef total(n): return n and seen[n - 1] + total(n - 1)\n"
    "def add(w): seen[:] = w; return total(len(w))\nadd([1, 2, 4]); seen.clear()",
    "cached members": "class Tally:\n @functools.cached_property\n def total(self): return self.of(0)\n"
    " @functools.cache\n def of(self, _): return sum(seen)\n"
    "tally = Tally()\ndef add(w): seen[:] = w; return tally.total",
    "library": "import builtins\nadd = lambda w: vars(builtins).setdefault('memo', sum(w))",
    "file": "import shelve\ndef add(w):\n with shelve.open('memo') as db: return db.setdefault('', sum(w))",
}


@pytest.mark.parametrize("leak", LEAKS.values(), ids=LEAKS)
def test_nothing_leaks_from_one_run_of_check_into_the_next(user, leak):
    user.write("helper.py", "seen = []\ndef add(w): seen.extend(w); return sum(seen)")
    code = f"""
import functools
seen = []
{leak}
def part1(weights): return add([weights.pop() for _ in weights[:]])
for _ in range(2):
    report = sleigh.check(2021, 1, part1, max, parse=lambda text: list(map(int, text.split())))
    assert report.answers == {{1: "600", 2: "300"}} and not report.exit_code and not seen, report
"""
    assert "pass  part 1  example 1" in python(user, code)


@pytest.mark.cold_start
def test_check_shows_a_failure_with_the_users_frames(user):
    done = python(user, "print(sleigh.check(2021, 1, lambda text: 1 / 0, len))")
    assert "ZeroDivisionError" in done and "0 of 1 examples pass, part 1 error, part 2 unchecked (11)" in done


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("import queue\nheap = queue.PriorityQueue()\ndef part1(text): return heap.qsize()", "heap"),
        ("ids = (n for n in range(9))\ndef new(): return next(ids)\ndef part1(text): return new()", "ids"),
        ("def part1(text, ids=(n for n in range(9))): return next(ids)", "ids"),
        ("def make(ids): return lambda text: next(ids)\npart1 = make(n for n in range(9))", "ids"),
    ],
)
def test_what_cannot_be_pickled_is_named(user, code, name):
    checking = "\ntry: sleigh.check(2021, 1, part1)\nexcept sleigh.SleighError as e: print(e)"
    done = python(user, code + checking)
    assert done.out.startswith(f"`{name}` cannot be copied") and "Create it inside" in done


@pytest.mark.cold_start
def test_check_has_the_limits_and_the_isolation_of_a_run(user, either_way):
    user.write("pyproject.toml", "[tool.sleigh]\nmemory = 100")
    code = """
        import os
        def depth(n): return n and 1 + depth(n - 1)
        assert sleigh.check(2021, 1, lambda text: depth(50_000)).answers == {1: "50000"}
        sleigh.check(2021, 1, lambda text: os._exit(3), lambda text: len(b"x" * 150 * 2**20))
        sleigh.check(2021, 1, lambda text: os.environ.get("AOC_SESSION", "no token"))
    """
    done = python(user, code)
    assert "exited with code 3" in done and "memory bound of 100 MB" in done and "no token" in done


@pytest.mark.parametrize(
    ("start", "is_held"),
    [("part1('4 15 23')", True), ("part1('4 15 23'); part1('1 1 1 1')", True), ("memo[0] = 0", False)],
)
def test_a_memo_that_an_earlier_call_has_filled_is_a_doubt(user, site, start, is_held):
    site.inputs[2021, 1] = b"100 200 250 50"
    code = f"""
        memo = {{}}
        def total(weights, n):
            if n not in memo:
                memo[n] = n and weights[n - 1] + total(weights, n - 1)
            return memo[n]
        def part1(text): return total(list(map(int, text.split())), len(text.split()))
        {start}
        try: sleigh.submit(2021, 1, sleigh.check(2021, 1, part1).answers[1])
        except sleigh.HeldBack as held: print(held)
    """
    assert ("`memo` was not empty" in python(user, code)) == is_held
    assert site.posts() == ([] if is_held else [("1", "600")])


@pytest.mark.parametrize(
    ("code", "is_held"),
    [
        ("def part1(text, memo={}):\n n = len(text)\n if n not in memo: memo[n] = n\n return memo[n]", True),
        (
            "g = {1: 2}\nsize = lambda: len(g)\ndef part1(text):\n g = {}\n g[1] = 1\n return size()",
            False,
        ),
        ("import util\nutil.fill()\npart1 = lambda text: util.size(text)", False),
        ("import util\npart1 = lambda text: util.fill()", True),
    ],
)
def test_only_what_the_part_stores_into_is_a_memo(user, code, is_held):
    user.write("util.py", "memo = {}\nsize = len\ndef fill(): return memo.setdefault(0, 5)")
    done = python(user, f"{code}\npart1(sleigh.input(2021, 1))\nsleigh.check(2021, 1, part1)")
    assert ("was not empty" in done) == is_held


@pytest.mark.parametrize(("start", "is_held"), [("", False), ("part1('4 15 23')", True)])
def test_a_filled_table_is_a_memo_but_a_lookup_that_grows_is_not(user, start, is_held):
    code = f"""
        import collections, numpy
        table, bonus = numpy.zeros(3, int), collections.defaultdict(int, {{4: 0, 15: 0, 23: 0}})
        def part1(text):
            for index, weight in enumerate(map(int, text.split())):
                table[index] = table[index] or weight + bonus[weight]
            return table.sum()
        {start}
        sleigh.check(2021, 1, part1)
    """
    assert ("In doubt" in python(user, code)) == is_held


UTIL = """
    import collections, enum, functools, threading, typing
    LIMIT, lock, calls = 1, threading.Lock(), 0
    def limited(text):
        global calls
        with lock:
            calls += 1
        return LIMIT
    cached = functools.cache(lambda: LIMIT)
    class Box:
        side = 1
        def size(self): return LIMIT
    class Vector(tuple):
        def __new__(kind, *items): return super().__new__(kind, items)
    UP, KINDS, Name = Vector(0, 1), [], typing.NewType("Name", str)
    class Kind:
        def __init_subclass__(kind, code): KINDS.append(kind)
    class Only(Kind, code=1): pass
    class Way(enum.Enum):
        NORTH = 0, 7
        def __init__(self, x, y): self.y = y
    class Tally(collections.defaultdict):
        def __init__(self): super().__init__(int)
    tally = Tally()
    @functools.singledispatch
    def dispatched(value): return LIMIT
"""


@pytest.mark.parametrize(
    "cell",
    [
        "part1 = lambda text: util.LIMIT",
        "from util import limited as part1",
        "def part1(text):\n import util\n return util.limited(text)",
        "part1 = lambda text: getattr(util, 'lim' + text[:0] + 'ited')(text)",
        "part1 = lambda text: util.cached()",
        "util.Box.side = 7\npart1 = lambda text: util.Box().side",
        "from util import UP, tally\npart1 = lambda text: len(UP) + len(util.KINDS) + tally[0] + 4",
        "part1 = lambda text: util.Way.NORTH.y * util.dispatched(0) // 7",
        "new = open('util.py').read().replace('LIMIT', 'OTHER')\nprint(new, file=open('util.py', 'w'))\n"
        "part1 = lambda text: util.limited(text) * util.Box().size() // 7",
        "box = util.Box()\npart1 = lambda text: box.size() * isinstance(box, util.Box)",
        "def part1(text):\n util.LIMIT -= 1\n return util.limited(text) + util.calls",
        "util.LIMIT = 2; util.limited = lambda text: 7\npart1 = lambda text: util.limited(text)",
        "import decimal; decimal.getcontext().prec = 5\npart1 = lambda _: len(str(decimal.Decimal(1) / 3))",
    ],
)
def test_check_has_the_users_modules_and_the_decimal_context_as_the_notebook_has_them(user, cell):
    user.write("util.py", UTIL)
    code = f"import util\nutil.cached()\nutil.LIMIT = 7\n{cell}\nprint(sleigh.check(2021, 1, part1).answers)"
    done = python(user, code)
    assert "{1: '7'}" in done and "doubt" not in done


@pytest.mark.parametrize("lookup", ["globals()['ad' + 'dr']", "eval('addr')"])
def test_a_name_that_is_looked_up_by_its_text_is_explained(user, lookup):
    done = python(user, f"def addr(): return 1\nsleigh.check(2021, 1, lambda text: {lookup}())")
    assert "`addr` is a variable of the notebook, but check copies only those that the code names" in done


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_a_process_pool_finds_the_notebooks_functions(user, method):
    if method == "forkserver":
        need_posix("a fork server")
    user.write("util.py", UTIL)
    code = f"""
        import multiprocessing, util
        util.LIMIT = 2
        def weigh(word): return int(word) * util.limited(word)
        def part1(text): return sum(multiprocessing.get_context({method!r}).Pool(1).map(weigh, text.split()))
        print(sleigh.check(2021, 1, part1).answers)
    """
    assert "{1: '1200'}" in python(user, code)


def test_a_day_that_reads_another_puzzles_input_is_in_doubt(user, site):
    user.aoc("fetch 2021 1")
    user.day("import sleigh\npart1 = lambda text: len(sleigh.input(2021, 1))", day=2)
    assert "reads the input of 2021 day 1" in user.aoc("submit 2021 2", code=1).err


CHECKING = """
def part1(text): return sum(map(int, text.split()))
def part2(text): return max(map(int, text.split()))
def send(*words, **options):
    try: print(sleigh.submit(*words, **options))
    except sleigh.HeldBack as held: print(held)
"""


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ("send(2021, 1, sleigh.check(2021, 1, len).answers[1])", "an example of part 1 fails"),
        ("send(2021, 1, sleigh.check(2021, 1, part1, part2).answers[2])", "part 1 is not solved"),
        (
            "old = sleigh.check(2021, 1, part1)\ndef part1(text): pass\nsend(2021, 1, old.answers[1])",
            "part1 has changed",
        ),
        ("send(2021, 2, sleigh.check(2021, 1, part1).answers[1])", "is an answer to 2021 day 1"),
        ("send(2021, 1, sleigh.check(2021, 1, part1, part2).answers[2], part=1)", "answer to part 2"),
    ],
)
def test_a_reports_answer_passes_the_checks_of_its_run(user, site, cell, reason):
    assert reason in python(user, CHECKING + cell)
    assert not site.posts()


def test_a_refused_cell_that_runs_again_is_not_sent_as_part_2(user, site):
    user.set_clock("2026-01-01T00:00Z")
    site.answers[2021, 1] = "500", "600"
    code = """
report = sleigh.check(2021, 1, part1)
send(2021, 1, report.answers[1])
send(2021, 1, 500, wait=True)
send(2021, 1, report.answers[1])
send(2021, 1, 600)
"""
    done = python(user, CHECKING + code)
    assert "already solved, with 500" in done and "600 was a guess for part 1" in done
    assert site.posts() == [("1", "600"), ("1", "500")]
    user.day("def part2(text): return 600 if '200' in text else 23")
    assert "600 is right" in user.aoc("submit")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("open('mine.txt', 'w').write('7')", "another input"),
        (
            "open('solutions/y2021/day01.toml', 'a').write('[[example]]\\ninput=\"1\"\\npart1=2')",
            "not run yet",
        ),
        ("open('solutions/y2021/day01.py', 'a').write('#')", "day01.py has changed"),
    ],
)
def test_a_report_that_is_out_of_date_is_not_sent(user, site, change, reason):
    user.install(
        "mine", "import sleigh\n@sleigh.hookimpl\ndef sleigh_input(): return open('mine.txt').read()"
    )
    user.write("mine.txt", site.inputs[2021, 1])
    user.day(PARCELS, PARCELS_EXAMPLE)
    code = f"""
        app = sleigh.open()
        report = app.run(app.choose(2021, 1).day())
        {change}
        try: app.submit(report, force=True)
        except sleigh.HeldBack as held: print(held)
    """
    assert reason in python(user, code)
    assert not site.posts()


def test_submit_passes_the_gate(user, site):
    code = """
        assert sleigh.submit(2021, 1, 600).is_right
        try: sleigh.submit(2021, 1, 600)
        except sleigh.HeldBack as held: print(held)
        receipt = sleigh.submit(2021, 1, 301)
        assert (receipt.is_right, receipt.verdict, receipt.wait_seconds) == (False, "too high", 60)
    """
    assert "600 is the answer to part 1" in python(user, code)
    assert site.posts() == [("1", "600"), ("2", "301")]


def test_a_day_that_is_being_run_cannot_submit(user, site):
    user.aoc("login", stdin=user.env["AOC_SESSION"])
    user.day("import sleigh\ndef part1(text):\n return sleigh.submit(2021, 1, 5)" + MAIN)
    for command in ("run", [sys.executable, "solutions/y2021/day01.py"]):
        assert "may not submit" in user.aoc(command, code=1)
    assert not site.posts()


def test_the_app_chooses_runs_and_submits_without_printing(user, site):
    user.day("print('noise')\n" + dedent(PARCELS), PARCELS_EXAMPLE)
    user.day(day=2)
    user.write("solutions/y2021/day02_odd.py", PARCELS)
    code = f"""
        app = sleigh.open({str(user.root)!r})
        first, second = app.run_all(app.choose(2021).days())
        assert first.answers == second.answers == {{1: "600", 2: "300"}}
        assert app.submit(first).is_right and app.submit(first.day).is_complete
        try: app.submit(next(day for day in app.days() if day.variant))
        except sleigh.HeldBack as held: assert held.remedy is sleigh.Remedy.NAME
    """
    assert python(user, code, cwd=user.home).text == ""
    assert site.posts() == [("1", "600"), ("2", "300")]


def test_the_app_takes_numbers_as_answers_and_any_path_as_one_of_the_sites(user, site):
    user.day()
    code = """
        app = sleigh.open()
        day, example = app.choose().day(), sleigh.Example("1\\r\\n2\\r\\n", {1: 3, 2: None})
        [result] = app.run(day, sleigh.Plan([1, 2], [example], False)).results
        assert result.status == "pass" and app.store_examples(day, [example], "Mine") == [example]
        assert b"calendar" in app.site.fetch(["year.html"], lambda: app.site.get("2020").encode())
    """
    python(user, code)
    assert site.paths("/2020") == ["/2020"]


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


@pytest.mark.skipif(sys.version_info < (3, 12), reason="the statement `type` is newer")
def test_a_notebook_may_have_a_type_alias(user):
    code = "type Text = str\ndef part1(text: Text): return len(text)\n"
    assert "{1: '11'}" in python(user, code + "print(sleigh.check(2021, 1, part1).answers)")
