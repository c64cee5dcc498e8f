"""Timings as a table, and as `--json` prints them."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from sleigh import App, Plan, Puzzle, Step
from sleigh.plugins.bench.profiling import HotFunction
from sleigh.plugins.bench.timings import Baseline, Samples, Timing
from sleigh.terminal import (
    Piece,
    Styled,
    duration,
    rows_of,
    say,
    say_json,
    say_notable,
    say_problems,
    say_table,
    short_path,
    warn,
)

COLUMNS = (Step.PARSE, Step.PART1, Step.PART2)
_HOTTEST = 10

_Baselines = Mapping[Puzzle, Baseline]


def say_timings(app: App, timings: Sequence[Timing], baselines: _Baselines | None) -> None:
    timed = [timing for timing in timings if timing.steps]
    if timed and baselines is None:
        titles = ["year", "day", "plugin", "parse", "", "part 1", "", "part 2", "", "total", "runs", "memory"]
        rows = list(map(_row, timed))
        say_table(rows, titles=titles, right=[1, 3, 5, 7, 9, 10, 11], optional=[2, 10, 4, 6, 8])
    elif timed and baselines is not None:
        titles = ["year", "day", "plugin", "step", "before", "", "now", "", "change"]
        changes = [row for timing in timed for row in _changes(timing, baselines.get(timing.day.puzzle))]
        say_table(changes, titles=titles, right=[1, 4, 6], optional=[2, 5, 7])
    if len(timed) > 1:
        say(f"\n{len(timed)} days: {duration(sum(timing.total for timing in timed))} in all")
    say_notable(app, [timing.report for timing in timings])


def warn_of_noise(timings: Sequence[Timing]) -> None:
    for timing in timings:
        if noisy := [step.label for step, samples in timing.steps.items() if samples.is_noisy]:
            warn(f"{timing.day.puzzle}: the spread of {' and '.join(noisy)} is wide. Is the machine busy?")
        if timing.steps and _runs(timing) == 1:
            warn(f"{timing.day.puzzle} ran only once, so its spread is unknown. Raise --budget.")


def say_profile(timing: Timing, part: int, functions: Sequence[HotFunction], seconds: float | None) -> None:
    ending = f", and stopped after {duration(seconds)}" if seconds else ""
    title = Styled(f"\n{timing.day.puzzle}, parse and part {part}", "bold")
    say(title, Styled(f"  slowed by the profiler{ending}", "dim"))
    rows = []
    for each in functions[:_HOTTEST]:
        where = f"{short_path(Path(each.file))}:{each.line}"
        rows.append([duration(each.own_seconds), duration(each.seconds), f"{each.calls:,}", each.name, where])
    say_table(rows, titles=["own", "with calls", "calls", "function", "where"], right=[0, 1, 2], indent="  ")


def megabytes(timing: Timing) -> str:
    return f"{timing.peak_bytes / 2**20:.0f} MB" if timing.peak_bytes else ""


def say_as_json(timings: Sequence[Timing], plan: Plan, baselines: _Baselines) -> None:
    rows = [row for each in timings for row in _json_rows(each, plan, baselines.get(each.day.puzzle))]
    say_json({"results": rows})
    say_problems([timing.report for timing in timings])


def _json_rows(timing: Timing, plan: Plan, baseline: Baseline | None) -> Iterator[dict[str, object]]:
    """Yield the rows of `aoc run`, without the examples that pass. The times are medians."""
    for row in rows_of([timing.report], plan):
        if row["input"] == "example" and row["status"] in ("pass", "missing"):
            continue
        step = timing.step_of(1 if row["part"] == 1 else 2)
        is_timed = row["input"] != "example" and bool(step)
        for prefix, name in (("parse_", Step.PARSE), ("", step)):
            samples = timing.steps.get(name) if name and is_timed else None
            before = baseline.steps.get(name) if name and baseline and samples else None
            row[f"{prefix}seconds"] = samples and samples.median
            row[f"{prefix}spread_seconds"] = samples and samples.spread
            row[f"{prefix}before_seconds"] = before and before.median
            row[f"{prefix}change"] = baseline.verdict(timing, name) if name and baseline and samples else None
        row["runs"], row["peak_bytes"] = (_runs(timing), timing.peak_bytes) if is_timed else (0, None)
        yield row


def _runs(timing: Timing) -> int:
    return max(len(samples.seconds) for samples in timing.steps.values())


def _row(timing: Timing) -> list[Piece]:
    cells = [cell for step in COLUMNS for cell in _cells(timing.steps.get(step))]
    if Step.WHOLE in timing.steps:
        cells[-2:] = [Styled(Step.WHOLE.label, "dim"), _cells(timing.steps[Step.WHOLE])[1]]
    totals: list[Piece] = [Styled(duration(timing.total), "bold"), str(_runs(timing)), megabytes(timing)]
    return [*map(str, timing.day.puzzle), timing.day.author, *cells, *totals]


def _cells(samples: Samples | None) -> list[Piece]:
    if not samples:
        return ["", ""]
    spread = f"±{samples.spread / samples.median:.0%}" if len(samples.seconds) > 1 and samples.median else ""
    return [duration(samples.median), Styled(spread, "yellow" if samples.is_noisy else "dim")]


def _changes(timing: Timing, baseline: Baseline | None) -> Iterator[list[Piece]]:
    for step, now in timing.steps.items():
        before = baseline.steps.get(step) if baseline else None
        change = _change(baseline.verdict(timing, step), before, now) if baseline and before else "not saved"
        subject = [*map(str, timing.day.puzzle), timing.day.author, step.label]
        yield [*subject, *_cells(before), *_cells(now), change]


def _change(verdict: str | None, before: Samples, now: Samples) -> Styled:
    low, high = sorted([before.median, now.median])
    match verdict:
        case "faster" | "slower":
            colour = "green" if verdict == "faster" else "red"
            return Styled(f"{high / (low or high):.2f} times {verdict}", colour)
        case "same":
            return Styled("within the noise", "dim")
        case "unknown":
            return Styled("too few runs to tell", "yellow")
    return Styled(f"not comparable: {verdict}", "red")
