"""`aoc compare`: several days on one input, without spoiling the puzzle."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, product
from pathlib import Path
from typing import Annotated

import typer

from sleigh import App, Day, ExitCode, Outcome, Plan, Puzzle, Result, Runner, SleighError, Status, options
from sleigh.terminal import (
    Piece,
    Styled,
    complain,
    duration,
    row_of,
    say,
    say_json,
    say_table,
    stdout_diverted,
)

_VERDICTS = {True: Styled("agrees", "green"), False: Styled("differs", "red"), None: Styled("")}


@dataclass(frozen=True)
class _Entry:
    result: Result
    """Its answer is removed if `hidden` is set."""
    status: Status
    agrees: bool | None
    """None if the day has no answer, or if there is no other answer to compare with."""
    hidden: bool

    @property
    def is_bad(self) -> bool:
        return self.agrees is False or self.status.is_bad


def compare(
    context: typer.Context,
    year: options.Year = None,
    day: options.Days = None,
    part: options.Part = None,
    input_patterns: options.InputPatterns = None,
    params: options.Params = None,
    against: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also run this file, from anywhere.")
    ] = None,
    reveal: Annotated[bool, typer.Option("--reveal", help="Show others' answers to unsolved parts.")] = False,
    timeout: options.Timeout = None,
    memory: options.Memory = None,
    python: options.Python = None,
    as_json: options.Json = False,
) -> None:
    """Run every plugin and variant on one input: do they agree, and how fast is each?"""
    app = options.app_of(context, year, memory)
    selection = app.choose(year, day)
    plans = options.plan_of(part, input_patterns, timeout, params, many=True).for_each_input()
    if against and (selection.is_many or not against.is_file()):
        raise SleighError(f"--against takes a file that solves one puzzle, and {against} is not that.")
    all_entries: list[_Entry] = []
    exit_code = ExitCode.OK
    with app.runner() as runner, stdout_diverted(as_json):
        puzzles = selection.puzzles or [selection.puzzle()]
        for known_days, plan in product(_days_by_puzzle(app, puzzles), plans):
            days = [each.with_interpreter(python) if each.in_workspace else each for each in known_days]
            try:
                text = plan.files.read(days[0].puzzle) if plan.files else None
                if against and (other := app.day_in_file(against, days[0], text)) not in known_days:
                    days.append(other)
                entries = list(_compare_days(app, runner, days, plan, reveal=reveal))
            except SleighError as error:
                complain(error)
                exit_code = max(exit_code, error.exit_code)
                continue
            if not as_json:
                _say_day(entries, is_first=not all_entries)
            all_entries += entries
    if as_json:
        say_json({"results": [_as_json(each) for each in all_entries]})
    elif any(each.hidden and each.status == Status.UNCHECKED for each in all_entries):
        note = "Others' answers to parts that you have not solved are hidden; --reveal shows them."
        say("\n", Styled(note, "dim"))
    if any(each.is_bad for each in all_entries):
        exit_code = max(exit_code, ExitCode.FAILED)
    raise typer.Exit(exit_code)


def _days_by_puzzle(app: App, wanted: list[Puzzle]) -> list[list[Day]]:
    """If the user has a day for any of the puzzles, the puzzles without one are left out."""
    known = (each for each in app.days(wanted[0].year) if each.puzzle in wanted)
    known = (each for each in known if (each.in_workspace or not each.variant) and not each.is_unwritten)
    groups = [list(days) for _, days in groupby(known, key=lambda each: each.puzzle)]
    if not groups:
        raise SleighError("No plugin has a solution to that. `aoc plugins` lists what there is.")
    return [days for days in groups if days[0].in_workspace] or groups


def _compare_days(
    app: App, runner: Runner, days: Sequence[Day], plan: Plan, *, reveal: bool
) -> Iterator[_Entry]:
    """Run the days of one puzzle. The user's own day is the first."""
    text = plan.text(app, days[0].puzzle)
    solved = app.answers(days[0].puzzle)
    runs = [runner.solve(day, text, plan.parts, plan.input_limit, plan.params) for day in days]
    name = plan.files.name(days[0].puzzle) if plan.files else None
    for part, outcomes in zip(plan.parts, zip(*runs, strict=True), strict=True):
        accepted = None if plan.files else solved.get(part)
        baseline = accepted or _baseline_answer(days, outcomes)
        for day, outcome in zip(days, outcomes, strict=True):
            agrees = None if None in (baseline, outcome.answer) else outcome.answer == baseline
            hidden = not (reveal or day.in_workspace or part in solved)
            result = Result(day, plan.last_input, name, _masked(outcome) if hidden else outcome, accepted)
            result = app.announce(result.with_doubts())
            status = Status.FAIL if result.objections else outcome.judge(accepted)
            yield _Entry(result, status, agrees, hidden)


def _masked(outcome: Outcome) -> Outcome:
    return replace(outcome, answer=None, picture=None, failure=outcome.failure and outcome.failure.masked)


def _baseline_answer(days: Sequence[Day], outcomes: Sequence[Outcome]) -> str | None:
    """Return the answer that the others are compared with: the user's own, else the most common."""
    answers = [outcome.answer for outcome in outcomes if outcome.answer is not None]
    if len(answers) < 2:
        return None
    if days[0].in_workspace and outcomes[0].answer:
        return outcomes[0].answer
    return Counter(answers).most_common()[0][0]


def _as_json(entry: _Entry) -> dict[str, object]:
    extra = {"status": entry.status, "agrees": entry.agrees, "hidden": entry.hidden}
    return row_of(entry.result) | extra


def _say_day(entries: Sequence[_Entry], *, is_first: bool) -> None:
    first = entries[0].result
    title = Styled(str(first.day.puzzle), "bold")
    say("" if is_first else "\n", title, f"  {first.name}" if first.name else "")
    rows = [_row(each) for each in entries if each.status != Status.MISSING or each.result.part == 1]
    say_table(rows, titles=["", "plugin", "", "answer", "time", ""], right=[4], optional=[5], indent="  ")
    for result in (each.result for each in entries):
        for remark in result.remarks:
            say(Styled(f"  part {result.part} of {result.day.author}: {remark}", "yellow"))


def _row(entry: _Entry) -> list[Piece]:
    result, outcome = entry.result, entry.result.outcome
    start: list[Piece] = [f"part {result.part}", result.day.author]
    if outcome.failure:
        return [*start, Styled("fails", "red"), outcome.failure.summary, "", ""]
    if entry.status == Status.MISSING:
        return [*start, "", Styled("not written", "dim"), "", ""]
    is_baseline = result.expected is None and result.day.in_workspace and not result.day.variant
    verdict = "" if is_baseline and entry.agrees else _VERDICTS[entry.agrees]
    steps = Styled(" and ".join(step.label for step in outcome.times), "dim")
    answer = outcome.answer or Styled("hidden", "dim")
    return [*start, verdict, answer, duration(Outcome.total_seconds([outcome])), steps]
