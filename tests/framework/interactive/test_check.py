import sys

import pytest

from support.scripts import python
from support.user import need_posix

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


@pytest.mark.skipif(sys.version_info < (3, 12), reason="the statement `type` is newer")
def test_a_notebook_may_have_a_type_alias(user):
    code = "type Text = str\ndef part1(text: Text): return len(text)\n"
    assert "{1: '11'}" in python(user, code + "print(sleigh.check(2021, 1, part1).answers)")
