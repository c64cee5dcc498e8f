"""`aoc watch` from a save to its last result, without forks beside with them. Linux only.

python benchmarks/watching.py
"""

import subprocess
import time
from contextlib import ExitStack
from functools import partial

from harness import User, new_user, say_machine, side_by_side

ROUNDS = 15
REST_SECONDS = 2  # A solver reads the result before saving again.
DAY = "def parse(text):\n return list(map(int, text.split()))\npart1, part2 = sum, max\n"
EXAMPLES = "".join(f'[[example]]\ninput = "{n}\\n1"\npart1 = {n + 1}\npart2 = {n}\n' for n in (4, 7))
IMPORTS = {"plain": "", "numpy": "import numpy\n"}


def time_save(user: User, watcher: subprocess.Popen, code: str) -> float:
    time.sleep(REST_SECONDS)
    started = time.perf_counter()
    user.day(f"{code}# {started}")
    next(line for line in watcher.stdout if b"part 2  input" in line)
    seconds = time.perf_counter() - started
    next(line for line in watcher.stdout if b"Watching" in line)
    return seconds


def main() -> None:
    say_machine()
    for name, imports in IMPORTS.items():
        with ExitStack() as stack:
            saves = {}
            for way, no_fork in (("forks", None), ("no_forks", "1")):
                user, _ = stack.enter_context(new_user())
                user.day(imports + DAY, EXAMPLES)
                watcher = user.start("watch", {"AOC_NO_FORK": no_fork})
                next(line for line in watcher.stdout if b"Watching" in line)
                saves[way] = partial(time_save, user, watcher, imports + DAY)
            forks, no_forks = side_by_side(ROUNDS, **saves).values()
        print(f"{name}  forks {forks:.3f} s  no forks {no_forks:.3f} s  {no_forks / forks:.2f} times")


if __name__ == "__main__":
    main()
