"""What it costs a part to be watched: its own time with the lookout, beside that without.

python benchmarks/observing.py
"""

import os
from functools import partial

import sleigh
from harness import new_user, say_machine, side_by_side

ROUNDS = 11
DAY = """
    def step(n):
        return n * n % 7

    def part1(text):
        return sum(step(n) for n in range(int(text)))
"""
SIZES = {"short": 2_000_000, "long": 40_000_000}


def seconds(app: sleigh.App, size: int, is_observed: bool) -> float:
    with app.runner() as runner, runner.load(app.choose(2021, 1).day()) as loaded:
        if not is_observed:
            return next(loaded.solve(str(size), [1], None)).seconds
        with runner.observing(lambda progress: None):
            return next(loaded.solve(str(size), [1], None)).seconds


def main() -> None:
    say_machine()
    with new_user() as (user, _):
        user.day(DAY)
        os.environ["HOME"] = user.env["HOME"]
        app = sleigh.open(user.root)
        for name, size in SIZES.items():
            contenders = {
                "alone": partial(seconds, app, size, False),
                "watched": partial(seconds, app, size, True),
            }
            alone, watched = side_by_side(ROUNDS, **contenders).values()
            print(f"{name:5}  alone {alone:.3f} s  watched {watched:.3f} s  {watched / alone - 1:+.1%}")


if __name__ == "__main__":
    main()
