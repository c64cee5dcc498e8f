"""Repose Record: the timestamps sort as text, and then one pass tallies each guard's sleep by the minute.

The two strategies differ only in how they rank the guards: by the sum of that tally, or by its peak.
The puzzle has no rule for a tie, which goes here to the earlier guard and the earlier minute.
"""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING

from sleigh.toolkit import match_lines

if TYPE_CHECKING:
    from random import Random

RECORD = r"\[(\d{4}-\d\d-\d\d) (\d\d):([0-5]\d)\] (falls asleep|wakes up|Guard #(\d+) begins shift)"

Sleep = dict[int, list[int]]  # For each guard who sleeps, the number of naps that cover each minute.


def parse(text: str) -> Sleep:
    records = match_lines(text, RECORD, like="[1518-03-09 00:17] falls asleep")
    sleep: Sleep = {}
    guard = asleep_since = None
    for number, record in sorted(enumerate(records, start=1), key=lambda numbered: numbered[1][0]):
        _, hour, minute, event, newcomer = record.groups()
        if newcomer and asleep_since is None:
            guard = int(newcomer)
        elif newcomer:
            raise ValueError(f"line {number}: a shift begins while the last guard is still asleep")
        elif guard is None or hour != "00":
            raise ValueError(f"line {number}: expected a nap to lie in the midnight hour of a shift")
        elif event == "falls asleep" and asleep_since is None:
            asleep_since = int(minute)
        elif event == "wakes up" and asleep_since is not None and asleep_since < int(minute):
            tally = sleep.setdefault(guard, [0] * 60)
            for asleep in range(asleep_since, int(minute)):
                tally[asleep] += 1
            asleep_since = None
        else:
            raise ValueError(f"line {number}: guard #{guard} {event} out of turn")
    if asleep_since is not None:
        raise ValueError(f"guard #{guard} never wakes up from the last nap")
    if not sleep:
        raise ValueError("no guard ever falls asleep")
    return sleep


def choose(sleep: Sleep, rank: Callable[[list[int]], int]) -> int:
    """Return the ID of the guard who ranks highest, times that guard's sleepiest minute."""
    guard = max(sleep, key=lambda guard: rank(sleep[guard]))
    return guard * sleep[guard].index(max(sleep[guard]))


def part1(sleep: Sleep) -> int:
    """Choose the guard who sleeps the most."""
    return choose(sleep, rank=sum)


def part2(sleep: Sleep) -> int:
    """Choose the guard who is most often asleep on the same minute."""
    return choose(sleep, rank=max)


def fair_input(text: str) -> bool:
    """Neither strategy meets a tie. Each night that has records begins with its only shift.

    A shift begins close to midnight, and no two records have the same time.
    """
    sleep = parse(text)
    times = [record[:18] for record in text.split("\n")]
    clocks = [time[12:17] for time in times]
    if len(set(times)) < len(times) or any("01:00" <= clock < "23:40" for clock in clocks):
        return False
    for rank in (sum, max):
        *others, best = sorted(sleep.values(), key=rank)
        if best.count(max(best)) > 1 or rank(best) in map(rank, others):
            return False
    night = date.min
    for record in sorted(text.split("\n")):
        day = date.fromisoformat(record[1:11]) + timedelta(days=" 23:" in record)
        if (day > night) != ("Guard" in record):
            return False
        night = day
    return True


def random_input(random: "Random", size: int) -> str:
    """Make a few nights' records, shuffled. They may span two months, and a guard may stay awake."""
    first = datetime(1518, random.choice([3, 10]), 1) - timedelta(days=random.randint(0, 2))
    while True:
        events = []
        for night in range(min(size, 100) + random.randint(1, 2)):
            midnight = first + timedelta(days=night)
            start = random.choice([-14, -2, -1, -1, 0, 3])
            minutes = [minute for minute in [*range(min(8 + 2 * size, 58)), 58, 59] if minute > start]
            changes = sorted(random.sample(minutes, random.choice([0, 2, 2, 2, 4, 6])))
            shift = f"Guard #{random.choice([13, 47, 211, 2113])} begins shift"
            naps = ["falls asleep", "wakes up"] * (len(changes) // 2)
            for minute, event in zip([start, *changes], [shift, *naps], strict=True):
                events.append(f"[{midnight + timedelta(minutes=minute):%Y-%m-%d %H:%M}] {event}")
        random.shuffle(events)
        if "asleep" in (text := "\n".join(events)) and fair_input(text):
            return text
