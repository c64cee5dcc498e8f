"""A part's CPU time under `aoc run`, beside that of the same code as a script.

python benchmarks/overhead.py
"""

import sys
from functools import partial
from textwrap import dedent, indent

from harness import new_user, say_machine, side_by_side
from support.user import User

ROUNDS = 15
FILES = 10_000
WORK = {
    "deepcopy": """
        grid = [[[n] for n in range(10)] for _ in range(10)]
        for _ in range(2_000):
            copy.deepcopy(grid)
    """,
    "id": """
        for n in range(5_000_000):
            id(n)
    """,
    "array": """
        state = [1, 2, 3]
        for _ in range(1_500_000):
            array.array("b", state)
    """,
    "eval": """
        for n in range(60_000):
            eval("n * 2 + 1")
    """,
    "recursion": """
        def depth(n):
            return n and 1 + depth(n - 1)
        for _ in range(5_000):
            depth(900)
    """,
    "reading files": f"""
        for n in range({FILES}):
            with open(f"files/{{n}}.txt") as file:
                file.read()
    """,
    "writing files": f"""
        for n in range({FILES}):
            with open(f"files/{{n}}.txt", "w") as file:
                file.write("sled")
    """,
}
# The example takes no time, but it has run before, as it usually has.
DAY = """
import array, copy, time

def work():
{}

def part1(text):
    if text == "example":
        return 1
    started = time.process_time_ns()
    work()
    return time.process_time_ns() - started

if __name__ == "__main__":
    print(part1(""))
"""


def as_script(user: User) -> float:
    return int(user.aoc([sys.executable, "solutions/y2021/day01.py"]).out) / 1e9


def under_sleigh(user: User) -> float:
    return int(user.answers("run --part 1")[-1]) / 1e9


def main() -> None:
    say_machine()
    with new_user() as (user, _):
        for number in range(FILES):
            user.write(f"files/{number}.txt", "sled")
        for name, work in WORK.items():
            user.day(DAY.format(indent(dedent(work), "    ")), "[[example]]\ninput = 'example'\npart1 = 1")
            times = side_by_side(ROUNDS, script=partial(as_script, user), run=partial(under_sleigh, user))
            script, run = times.values()
            print(f"{name:14} script {script:.3f} s  aoc run {run:.3f} s  ratio {run / script:.2f}")


if __name__ == "__main__":
    main()
