import sys

import pytest

from support.user import HANG, PARCELS_EXAMPLE

# Without forks, a worker on Linux inherits its parent's peak of memory, and pytest's is over these bounds.
pytestmark = pytest.mark.process

HOARDING = f"def part1(text):\n heap = []\n while len(heap) < 2000:\n  heap.append(b'x' * 2**20)\n {HANG}\n"


@pytest.mark.parametrize(
    "code",
    [
        HOARDING,
        "def walk(path):\n return walk(path + [1])\ndef part1(text):\n return walk([])\n",
        "def part1(text):\n return len(b'x' * 160 * 2**20)\n",
        "import subprocess, sys\ndef part1(text):\n"
        f" subprocess.run([sys.executable, '-c', 'x = b\"x\" * 2**28; {HANG}'])\n",
    ],
    ids=["search", "recursion", "over at once", "in a child"],
)
def test_a_day_that_passes_the_memory_bound_fails_alone(user, either_way, code):
    user.day(code + "def part2(text):\n return 5")
    user.day(day=2)
    rows = user.rows("run 2021 --memory 150", code=1)
    assert [row["answer"] for row in rows] == [None, "5", "600", "300"]
    assert "150 MB" in rows[0]["error"]


def test_the_bound_is_a_setting_too_and_the_option_comes_first(user):
    user.write("pyproject.toml", "[tool.sleigh]\nmemory = 100")
    user.day("def part1(text):\n return len(b'x' * 2**27)")
    assert "100 MB" in user.aoc("run", code=1)
    user.aoc("run --memory 400")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has control groups")
def test_the_default_is_half_of_the_containers_memory(user):
    user.day(HOARDING)
    assert "bound of 150 MB" in user.aoc("run", code=1, env={"TEST_CONTAINER_BYTES": str(300 * 2**20)})


def test_memory_that_is_only_reserved_or_is_shared_by_forks_does_not_count(user):
    code = """
        import mmap, time
        def parse(text):
            return mmap.mmap(-1, 2**32, access=mmap.ACCESS_COPY), b"x" * 120 * 2**20
        def part1(data):
            time.sleep(0.4)
            return 1
        part2 = part1
    """
    user.day(code)
    assert user.answers("run --memory 200") == ["1", "1"]


def test_days_that_fit_alone_but_not_together_take_turns(user):
    code = """
        import os, time
        def part1(text):
            print("starting")
            os.makedirs(f"begun/{os.path.basename(__file__)}", exist_ok=True)
            while len(os.listdir("begun")) < 2:
                time.sleep(0.01)
            heap = b"x" * 150 * 2**20
            time.sleep(1.5)
            return 1
    """
    for day in (1, 2):
        user.day(code, day=day)
    done = user.aoc("run 2021 --part 1 --jobs 2 --memory 250 --json")
    assert [row["answer"] for row in done.json["results"]] == ["1", "1"]
    assert done.err.count("starting") == 3


@pytest.mark.parametrize(
    "value", ["{(n % 1000, n // 1000) for n in range(10**6)}", "range(10**12)", "['#' * 10**6] * 900"]
)
def test_a_huge_value_is_refused_without_being_drawn(user, value):
    user.day(f"def part1(text):\n return {value}")
    assert "is not an answer" in user.aoc("run --timeout 20", code=1)


def test_an_editors_debugger_lifts_the_time_limit(user):
    user.write(user.packages / "pydevd.py", "import time\npause = lambda: time.sleep(1.5)")
    user.day("import pydevd\ndef part1(text):\n pydevd.pause()\n return 42", PARCELS_EXAMPLE)
    assert user.answers("run --examples-only --part 1 --timeout 1") == ["42"]


def test_shrink_holds_each_of_its_days_to_the_bound_alone(user):
    code = "import time\nheap = b'x' * 150 * 2**20\ndef part1(text):\n time.sleep(0.3)\n return 1"
    user.day(code)
    user.write("solutions/y2021/day01_slow.py", code)
    assert "the two agree" in user.aoc("shrink 2021 1 --part 1 --against workspace:slow --memory 250")
