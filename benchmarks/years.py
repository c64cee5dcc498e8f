"""The bundled years beside advent-of-code-wim, and the manual's chart.

python benchmarks/years.py PEERS INPUTS [CHART.svg]    where INPUTS holds YEAR/DD.txt
"""

import statistics
import sys
from functools import partial
from pathlib import Path

from harness import NO_NETWORK, User, new_user, say_machine, side_by_side, time_command
from sleigh import Puzzle
from sleigh.plugins.bench.chart import draw_chart

ROUNDS = 3
OUR_RUNS_A_ROUND = 5
YEARS = (2021, 2024)
# One process for the whole year, which is the peer at its fastest. Its 2024 day 16 takes over a minute.
PEER = """
import aoc_wim, json, pathlib, sys, time
year, seconds = int(sys.argv[2]), 0
for day in range(1, 26):
    if (year, day) != (2024, 16):
        text = pathlib.Path(sys.argv[1], f"{year}/{day:02}.txt").read_text().rstrip("\\n")
        started = time.perf_counter()
        aoc_wim.plugin(year, day, text)
        seconds += time.perf_counter() - started
print(f"\\n{seconds}")
"""


def peer_seconds(user: User, peers: Path, inputs: Path, year: int) -> float:
    process = user.start([peers / "bin/python", "-c", PEER, inputs, str(year)], NO_NETWORK)
    out, err = process.communicate()
    if process.returncode:
        sys.exit(err.decode())
    return float(out.split()[-1])


def steps_by_day(rows: list[dict]) -> dict[Puzzle, dict[str, float]]:
    days: dict[Puzzle, dict[str, float]] = {}
    for row in rows:
        if row["seconds"] is not None:
            steps = days.setdefault(Puzzle(row["year"], row["day"]), {"parse": row["parse_seconds"] or 0})
            steps[f"part{row['part']}"] = row["seconds"]
    return days


def summed_seconds(user: User, command: str) -> float:
    return sum(sum(steps.values()) for steps in steps_by_day(user.rows(command)).values())


def median_of(measure: partial) -> float:
    return statistics.median(measure() for _ in range(OUR_RUNS_A_ROUND))


def main(peers: Path, inputs: Path, chart: Path | None = None) -> None:
    say_machine()
    with new_user() as (user, site):
        (user.root / "pyproject.toml").unlink()
        for year in YEARS:
            for day in range(1, 26):
                site.inputs[year, day] = (inputs / f"{year}/{day:02}.txt").read_bytes()
        rows = []
        for year in YEARS:
            command = f"run {year} --no-examples"
            seconds = side_by_side(
                ROUNDS,
                peer=partial(peer_seconds, user, peers, inputs, year),
                summed=partial(median_of, partial(summed_seconds, user, command)),
                whole=partial(median_of, partial(time_command, user, command)),
            )
            rows += (benched := user.rows(f"bench {year} --budget 0.3"))
            print(f"{year}: advent-of-code-wim {seconds['peer']:.1f} s")
            for name in ("summed", "whole"):
                ratio = seconds["peer"] / seconds[name]
                print(f"  {name:6}  {seconds[name] * 1000:4.0f} ms  {ratio:.0f} times faster")
            print(f"  largest worker {max(row['peak_bytes'] or 0 for row in benched) / 2**20:.0f} MB")
    if chart:
        chart.write_text(draw_chart(steps_by_day(rows)), encoding="utf-8")


if __name__ == "__main__":
    main(*(Path(argument).absolute() for argument in sys.argv[1:]))
