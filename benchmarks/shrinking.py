"""How far, and how fast, `aoc shrink` cuts real inputs for the slips of the test suite.

python benchmarks/shrinking.py INPUTS    where INPUTS holds YEAR/DD.txt
"""

import sys
import time
from pathlib import Path

from harness import User, new_user, say_machine
from support.slips import SLIPS

SHRINK = ["shrink", "--output", "cut.txt"]


def timed(user: User, *words: object) -> float:
    started = time.perf_counter()
    user.start(["aoc", *words]).communicate()
    return time.perf_counter() - started


def main(inputs: Path) -> None:
    say_machine()
    for name, slip in SLIPS.items():
        whole = inputs / f"{slip.year}/{slip.day:02}.txt"
        with new_user() as (user, _):
            user.day(slip.code, year=slip.year, day=slip.day)
            own, seconds = (timed(user, *words, "--input", whole) for words in (["run"], SHRINK))
            cut = user.root / "cut.txt"
            size = f"{cut.stat().st_size:4} bytes" if cut.exists() else "not shown by this input"
        print(f"{name:40} {seconds:4.1f} s (run {own:.1f} s)  {whole.stat().st_size:6} to {size}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
