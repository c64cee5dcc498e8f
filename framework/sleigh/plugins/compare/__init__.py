"""`aoc compare`."""

from collections.abc import Sequence
from itertools import groupby, product
from pathlib import Path
from typing import Annotated

import typer

from sleigh import App, Day, ExitCode, Outcome, Puzzle, SleighError, Status, options
from sleigh.plugins.compare import comparing
from sleigh.plugins.compare.comparing import Comparison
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
    everything: list[Comparison] = []
    exit_code = ExitCode.OK
    with app.runner() as runner, stdout_diverted(as_json):
        puzzles = selection.puzzles or [selection.puzzle()]
        for rivals, plan in product(_rivals(app, puzzles), plans):
            days = [each.with_interpreter(python) if each.in_workspace else each for each in rivals]
            try:
                if against and (other := app.day_in_file(against, beside=days[0])) not in rivals:
                    days.append(other)
                comparisons = list(comparing.compare(app, runner, days, plan, reveal=reveal))
            except SleighError as error:
                complain(error)
                exit_code = max(exit_code, error.exit_code)
                continue
            if not as_json:
                _say_day(comparisons, is_first=not everything)
            everything += comparisons
    if as_json:
        say_json({"results": [_as_json(each) for each in everything]})
    elif any(each.hidden and each.status == Status.UNCHECKED for each in everything):
        note = "Others' answers to parts that you have not solved are hidden; --reveal shows them."
        say("\n", Styled(note, "dim"))
    if any(each.is_bad for each in everything):
        exit_code = max(exit_code, ExitCode.FAILED)
    raise typer.Exit(exit_code)


def _rivals(app: App, wanted: list[Puzzle]) -> list[list[Day]]:
    """Return the days of each puzzle. If the user has solved any of the puzzles, the others are left out."""
    known = (each for each in app.days(wanted[0].year) if each.puzzle in wanted)
    known = (each for each in known if each.in_workspace or not each.variant)
    groups = [list(days) for _, days in groupby(known, key=lambda each: each.puzzle)]
    if not groups:
        raise SleighError("No plugin has a solution to that. `aoc plugins` lists what there is.")
    return [days for days in groups if days[0].in_workspace] or groups


def _as_json(comparison: Comparison) -> dict[str, object]:
    extra = {"status": comparison.status, "agrees": comparison.agrees, "hidden": comparison.hidden}
    return row_of(comparison.result) | extra


def _say_day(comparisons: Sequence[Comparison], *, is_first: bool) -> None:
    first = comparisons[0].result
    title = Styled(str(first.day.puzzle), "bold")
    say("" if is_first else "\n", title, f"  {first.name}" if first.name else "")
    rows = [_row(each) for each in comparisons if each.status != Status.MISSING or each.result.part == 1]
    say_table(rows, titles=["", "plugin", "", "answer", "time", ""], right=[4], optional=[5], indent="  ")
    for result in (each.result for each in comparisons):
        for remark in result.remarks:
            say(Styled(f"  part {result.part} of {result.day.author}: {remark}", "yellow"))


def _row(comparison: Comparison) -> list[Piece]:
    result, outcome = comparison.result, comparison.result.outcome
    start: list[Piece] = [f"part {result.part}", result.day.author]
    if outcome.failure:
        return [*start, Styled("fails", "red"), outcome.failure.summary, "", ""]
    if comparison.status == Status.MISSING:
        return [*start, "", Styled("not written", "dim"), "", ""]
    verdict = _VERDICTS[comparison.agrees]
    if result.expected is None and result.day.in_workspace and not result.day.variant and comparison.agrees:
        verdict = Styled("yours", "dim")
    steps = Styled(" and ".join(step.label for step in outcome.times), "dim")
    answer = outcome.answer or Styled("hidden", "dim")
    return [*start, verdict, answer, duration(Outcome.total_seconds([outcome])), steps]
