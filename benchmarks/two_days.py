"""2021 day 11 and 2024 day 10 beside their plain variants, and at ten times the size.

python benchmarks/two_days.py INPUTS    where INPUTS holds 2021/11.txt and 2024/10.txt
"""

import sys
import time
from functools import partial
from pathlib import Path
from types import ModuleType

from harness import User, new_user, say_machine, side_by_side
from sleigh_solutions.y2021 import day11_plain
from sleigh_solutions.y2024 import day10_plain

ROUNDS = 21


def reported(user: User, arguments: str) -> float:
    rows = user.rows(f"run {arguments} --plugin reference --no-examples")
    return rows[0]["parse_seconds"] + sum(row["seconds"] for row in rows)


def solve(variant: ModuleType, text: str) -> None:
    parsed = variant.parse(text)
    variant.part1(parsed)
    variant.part2(parsed)


def warm(variant: ModuleType, text: str) -> float:
    solve(variant, text)
    started = time.perf_counter()
    solve(variant, text)
    return time.perf_counter() - started


def main(inputs: Path) -> None:
    say_machine()
    # A taller cavern may never synchronise, so day 11 grows in part 1 alone.
    for year, day, variant, parts in ((2021, 11, day11_plain, "--part 1"), (2024, 10, day10_plain, "")):
        text = (inputs / f"{year}/{day}.txt").read_text().rstrip("\n")
        with new_user() as (user, _):
            user.write("real.txt", text)
            user.write("tall.txt", "\n".join([text] * 10))
            seconds = side_by_side(
                ROUNDS,
                plain=partial(warm, variant, text),
                ours=partial(reported, user, f"{year} {day} --input real.txt"),
                small=partial(reported, user, f"{year} {day} --input real.txt {parts}"),
                tall=partial(reported, user, f"{year} {day} --input tall.txt {parts}"),
            )
        print(
            f"{year} day {day}: {seconds['ours'] * 1000:.2f} ms against {seconds['plain'] * 1000:.2f} ms,",
            f"{seconds['plain'] / seconds['ours']:.1f} times faster;",
            f"ten times the cells take {seconds['tall'] / seconds['small']:.1f} times as long",
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
