"""One warm day with a trivial solution, from start to exit, beside aocd's runner.

python benchmarks/startup.py PEERS    where PEERS is a virtual environment with advent-of-code-data
"""

import json
import subprocess
import sys
import time
from pathlib import Path

from harness import NO_NETWORK, User, new_user, peak_megabytes, say_machine, side_by_side, time_command

ROUNDS = 40
TRIVIAL = "def part1(text):\n return len(text)\ndef part2(text):\n return text.count('0')"
TRIVIAL_FOR_AOCD = "def solve(year, day, data):\n return len(data), data.count('0')"


def warm_aocd(user: User) -> dict[str, str]:
    """Give aocd the same solution, and a cache that holds all that it wants. Return its environment."""
    user.install("trivial", TRIVIAL_FOR_AOCD, "adventofcode.user", "trivial:solve")
    files = {
        "token2id.json": json.dumps({user.env["AOC_SESSION"]: "test.elf.7"}),
        "test.elf.7/2020_01_input.txt": "100\n200\n300\n",
        "test.elf.7/2020_01a_answer.txt": "11",
        "test.elf.7/2020_01b_answer.txt": "6",
        "test.elf.7/2020_01_prose.2.html": "<h2>--- Day 1: Parcels ---</h2>",
    }
    for name, content in files.items():
        user.write(user.home / ".config/aocd" / name, content)
    return {"PYTHONPATH": str(user.packages), **NO_NETWORK}


def time_save(user: User, watcher: subprocess.Popen) -> float:
    """Seconds from a save to the first result of `aoc watch`."""
    next(line for line in watcher.stdout if b"Watching" in line)
    time.sleep(0.1)
    started = time.perf_counter()
    user.day(f"{TRIVIAL}\n# {started}", year=2020)
    next(line for line in watcher.stdout if b"part 1" in line)
    return time.perf_counter() - started


def main(peers: Path) -> None:
    with new_user() as (small, _), new_user() as (large, _), new_user() as (watched, _):
        small.day(TRIVIAL, year=2020)
        for year in range(2015, 2026):
            for day in range(1, 26 if year < 2025 else 13):
                large.day(TRIVIAL, year=year, day=day)
        watched.day(TRIVIAL, year=2020)
        watcher = watched.start("watch")
        aocd = [str(peers / "bin/aoc"), "-y", "2020", "-d", "1", "-p", "trivial", "--no-submit"]
        aocd_env = warm_aocd(small)
        seconds = side_by_side(
            ROUNDS,
            aocd=lambda: time_command(small, aocd, aocd_env),
            small=lambda: time_command(small, "run 2020 1"),
            large=lambda: time_command(large, "run 2020 1"),
            save=lambda: time_save(watched, watcher),
        )
        megabytes = peak_megabytes(small, "run 2020 1")
    say_machine()
    print(f"aocd      {seconds['aocd'] * 1000:4.0f} ms")
    print(f"Sleigh    {seconds['small'] * 1000:4.0f} ms  {seconds['small'] / seconds['aocd']:.2f} of aocd")
    print(f"262 days  {seconds['large'] * 1000:4.0f} ms  {seconds['large'] / seconds['small'] - 1:+.1%}")
    print(f"watch     {seconds['save'] * 1000:4.0f} ms  {seconds['save'] / seconds['small']:.2f} of a run")
    print(f"memory    {megabytes:4.0f} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
