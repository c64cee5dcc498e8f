"""The bundled years beside advent-of-code-wim, as the rows of the manual's table.

python benchmarks/years.py PEERS INPUTS [YEAR...]    where INPUTS holds YEAR/DD.txt
"""

import json
import statistics
import sys
from collections import defaultdict
from pathlib import Path

from harness import NO_NETWORK, User, new_user, peak_megabytes, say_machine, time_command

ROUNDS = 3
YEARS = range(2015, 2026)
# These ask for millions of hashes or moves, which no algorithm avoids, so they would drown their years.
HEAVY = [(2015, 4), (2016, 5), (2016, 14), (2020, 15), (2020, 23)]
# The peer needs 9 GB for the first of these, and over a minute for the second.
TOO_MUCH_FOR_PEER = [(2018, 3), (2024, 16)]
# One process runs the whole year, which is the peer at its fastest. A day on which it fails has no time.
PEER = """
import aoc_wim, contextlib, json, pathlib, sys, time
year, seconds = int(sys.argv[2]), []
for day in map(int, sys.argv[3:]):
    text = pathlib.Path(sys.argv[1], f"{year}/{day:02}.txt").read_text().rstrip("\\n")
    with contextlib.suppress(Exception):
        started = time.perf_counter()
        aoc_wim.plugin(year, day, text)
        seconds.append([day, time.perf_counter() - started])
print("\\n" + json.dumps(seconds))
"""

Times = dict[tuple[int, int], float]


def days_of(year: int) -> range:
    return range(1, 26 if year < 2025 else 13)


def peer_seconds(user: User, peers: Path, inputs: Path, year: int) -> Times:
    days = [str(day) for day in days_of(year) if (year, day) not in TOO_MUCH_FOR_PEER]
    process = user.start([peers / "bin/python", "-c", PEER, inputs, str(year), *days], NO_NETWORK)
    out, err = process.communicate()
    if process.returncode:
        sys.exit(err.decode())
    return {(year, day): seconds for day, seconds in json.loads(out.splitlines()[-1])}


def our_seconds(rows: list[dict]) -> Times:
    times = {(row["year"], row["day"]): row["parse_seconds"] or 0 for row in rows if row["part"] == 1}
    for row in rows:
        times[row["year"], row["day"]] += row["seconds"] or 0
    return times


def medians(rounds: list[Times]) -> Times:
    return {puzzle: statistics.median(each[puzzle] for each in rounds) for puzzle in rounds[0]}


def say_row(name: object, puzzles: list[tuple[int, int]], peer: Times, ours: Times, *more: str) -> None:
    theirs, mine = (sum(times.get(puzzle, 0) for puzzle in puzzles) for times in (peer, ours))
    print(
        f"| {name} | {theirs:.1f} s | {mine:.2f} s | {' | '.join([f'{theirs / mine:.1f}', *more])} |",
        flush=True,
    )


def main(peers: Path, inputs: Path, years: list[int]) -> None:
    say_machine()
    peer, ours = Times(), Times()
    with new_user() as (user, site):
        (user.root / "pyproject.toml").unlink()
        for year in years:
            for day in days_of(year):
                site.inputs[year, day] = (inputs / f"{year}/{day:02}.txt").read_bytes()
            command = f"run {year} --no-examples"
            user.aoc(command)  # This fills the cache.
            rounds = defaultdict(list)
            for _ in range(ROUNDS):
                rounds["peer"].append(peer_seconds(user, peers, inputs, year))
                rounds["ours"].append(our_seconds(user.rows(f"{command} --jobs 1")))
                rounds["whole"].append(time_command(user, command))
            peer |= medians(rounds["peer"])
            ours |= medians(rounds["ours"])
            light = [(year, day) for day in days_of(year) if (year, day) not in HEAVY]
            peak = peak_megabytes(user, command)
            say_row(year, light, peer, ours, f"{statistics.median(rounds['whole']):.1f} s", f"{peak:.0f} MB")
    say_row("All", [puzzle for puzzle in ours if puzzle not in HEAVY], peer, ours)
    if heavy := [puzzle for puzzle in HEAVY if puzzle in ours]:
        for year, day in heavy:
            say_row(f"{year} day {day}", [(year, day)], peer, ours)
        say_row("All heavy days", heavy, peer, ours)
    print("The peer has no time for", *(f"{year}/{day}" for year, day in ours if (year, day) not in peer))


if __name__ == "__main__":
    main(*(Path(argument).absolute() for argument in sys.argv[1:3]), list(map(int, sys.argv[3:] or YEARS)))
