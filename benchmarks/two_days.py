"""2021 day 11 and 2024 day 10 beside the plain recursive method, and at ten times the size.

python benchmarks/two_days.py INPUTS    where INPUTS holds 2021/11.txt and 2024/10.txt
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from harness import User, new_user, say_machine, side_by_side
from days import plain

ROUNDS = 21


def reported(user: User, arguments: str) -> float:
    rows = user.rows(f"run {arguments} --plugin reference --no-examples")
    return rows[0]["parse_seconds"] + sum(row["seconds"] for row in rows)


def warm(method: Callable[[str], object], text: str) -> float:
    method(text)
    started = time.perf_counter()
    method(text)
    return time.perf_counter() - started


def main(inputs: Path) -> None:
    say_machine()
    # A taller cavern may never synchronise, so day 11 grows in part 1 alone.
    for year, day, method, parts in ((2021, 11, plain.octopuses, "--part 1"), (2024, 10, plain.trails, "")):
        text = (inputs / f"{year}/{day}.txt").read_text().rstrip("\n")
        with new_user() as (user, _):
            user.write("real.txt", text)
            user.write("tall.txt", "\n".join([text] * 10))
            seconds = side_by_side(
                ROUNDS,
                plain=partial(warm, method, text),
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
