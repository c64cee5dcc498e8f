"""Play a whole morning against the stand-in site, with no terminal, shell, compiler or pytest.

python scripts/play_morning.py

It runs on any Python that has Sleigh installed, and is the quickest way to try a new system, such as Windows.
"""

import platform
import sys
import tempfile
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.stand_in import TOKEN, StandIn
from support.user import PARCELS, User, eventually, is_running

ENDLESS = """
    import os, subprocess, sys

    def part1(text):
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        with open("draft", "w") as pids:
            print(os.getpid(), child.pid, file=pids)
        os.replace("draft", "pids")
        while True:
            pass

    def part2(text):
        return len(text)
"""


def set_up_and_read_the_puzzle(user: User, site: StandIn) -> None:
    (user.root / "pyproject.toml").unlink()
    del user.env["AOC_SESSION"]
    user.aoc("init")
    user.aoc("login", stdin=TOKEN)
    assert "total weight" in user.aoc("new 2025 3")
    assert "part1 = 42" in user.read("solutions/y2025/day03.toml")


def watch_a_save(user: User, site: StandIn) -> None:
    watch = user.start("watch")
    assert any(b"Watching" in line for line in watch.stdout)
    user.day(PARCELS, year=2025, day=3)
    assert any(b"600" in line for line in watch.stdout)
    watch.kill()


def win_two_stars(user: User, site: StandIn) -> None:
    assert "600 is right" in user.aoc("submit")
    assert "is complete" in user.aoc("submit")
    assert site.posts() == [("1", "600"), ("2", "300")]


def print_blocks_in_parallel_days(user: User, site: StandIn) -> None:
    for day in (1, 2):
        user.day("def part1(text):\n print('\\N{FULL BLOCK}')\n return len(text)", year=2025, day=day)
    assert user.answers("run 2025 1-2 --part 1") == ["11", "11"]
    assert "\N{FULL BLOCK}" in user.aoc("run 2025 1")


def recurse_deeply(user: User, site: StandIn) -> None:
    user.day("depth = lambda n: n and 1 + depth(n - 1)\npart1 = lambda text: depth(90_000)", year=2025, day=4)
    assert user.answers("run 2025 4 --part 1") == ["90000"]


def stop_at_the_time_limit(user: User, site: StandIn) -> None:
    user.day(ENDLESS, year=2025, day=5)
    assert [row["status"] for row in user.rows("run 2025 5 --timeout 10", code=1)] == ["timeout", "unchecked"]
    eventually(lambda: not any(map(is_running, user.read("pids").split())))


def leave_no_process_when_killed(user: User, site: StandIn) -> None:
    (user.root / "pids").unlink()
    run = user.start("run 2025 5")
    eventually((user.root / "pids").exists)
    run.kill()
    eventually(lambda: not any(map(is_running, user.read("pids").split())))


def stop_at_the_memory_bound(user: User, site: StandIn) -> None:
    user.day("import time\ndef part1(text):\n held = b'x' * 2**29\n time.sleep(600)", year=2025, day=6)
    assert "--memory" in user.aoc("run 2025 6 --memory 300", code=1)


def survive_a_crash(user: User, site: StandIn) -> None:
    user.day("import os\npart1 = lambda text: os.abort()\npart2 = len", year=2025, day=7)
    assert [row["status"] for row in user.rows("run 2025 7", code=1)] == ["error", "unchecked"]


def run_a_program(user: User, site: StandIn) -> None:
    table = (
        f"[tool.sleigh.programs.old]\nfiles = '{{year}}-{{day}}.py'\nrun = '\"{sys.executable}\" {{file}}'"
    )
    user.write("pyproject.toml", f"{user.read('pyproject.toml')}\n{table}\n")
    user.write(
        "solutions/2025-8.py", "import sys\nprint('\\N{FULL BLOCK}\\nPart 1:', sum(map(int, sys.stdin)))"
    )
    assert user.answers("run 2025 8 --part 1") == ["600"]


def adopt_a_script(user: User, site: StandIn) -> None:
    site.inputs[2015, 1] = b"(()((()(()))))))((((((("
    script = "text = open('floors.txt').read()\nprint(text.count('(') - text.count(')'))"
    repository = user.write(user.home / "old/2015/day1.py", script).parents[1]
    user.aoc("adopt --yes", cwd=repository)
    assert user.answers("run 2015 1 --part 1", cwd=repository) == ["5"]


def shrink_a_wrong_answer(user: User, site: StandIn) -> None:
    site.inputs[2021, 1] = "\n".join(map(str, range(990, 1010))).encode()
    user.day("def part1(text):\n d = text.split()\n return sum(b > a for a, b in zip(d, d[1:]))")
    user.aoc("shrink 2021 1 --output cut.txt --budget 60", code=1)
    assert len(user.read("cut.txt").split()) <= 4


STEPS = [
    set_up_and_read_the_puzzle,
    watch_a_save,
    win_two_stars,
    print_blocks_in_parallel_days,
    recurse_deeply,
    stop_at_the_time_limit,
    leave_no_process_when_killed,
    stop_at_the_memory_bound,
    survive_a_crash,
    run_a_program,
    adopt_a_script,
    shrink_a_wrong_answer,
]


def main() -> None:
    print("Python", platform.python_version(), "on", sys.platform, flush=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, closing(StandIn()) as site:
        user = User(Path(folder), site)
        try:
            for step in STEPS:
                print(step.__name__.replace("_", " "), end=": ", flush=True)
                step(user, site)
                print("ok", flush=True)
        finally:
            user.leave()


if __name__ == "__main__":
    main()
