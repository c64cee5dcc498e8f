"""`aoc submit`."""

import time
from functools import partial
from typing import Annotated

import typer

from sleigh.commands import options
from sleigh.core.app import App
from sleigh.core.days import Day
from sleigh.core.errors import SleighError
from sleigh.core.results import DayReport
from sleigh.morning.scaffold import workspace_days
from sleigh.morning.submitting import Submission
from sleigh.morning.vetting import answer_in, require_own, require_passing_examples
from sleigh.runner.checks import Plan, check_day
from sleigh.runner.process import Wiring
from sleigh.runner.solver import Runner
from sleigh.ui.day_view import DayView, say_title
from sleigh.worker.answers import spell
from sleigh.worker.refusal import Refusal


def submit(
    context: typer.Context,
    year: options.Year = None,
    day: options.DayNumber = None,
    part: options.Part = None,
    answer: Annotated[str | None, typer.Option(metavar="TEXT", help="Send this, and run nothing.")] = None,
    plugin: options.PluginName = None,
    variant: options.Variant = None,
    force: Annotated[bool, typer.Option("--force", help="Send even though an example fails.")] = False,
    wait: Annotated[bool, typer.Option("--wait", help="Sit out a lock-out, then send.")] = False,
    python: options.Python = None,
) -> None:
    """Solve the next unsolved part and send its answer.

    Nothing is sent if an example fails, if the answer is known to be wrong, or during a lock-out.
    """
    started = time.time()
    app = options.app_of(context)
    if answer is None:
        solution = options.one_day(app, year, day, plugin, variant, python)
        require_own(solution, plugin)
        submission = Submission(app, solution.puzzle, solution, wait, started)
        raise typer.Exit(submission.send(partial(_solve, app, solution, force), part))

    try:
        typed, _ = spell(answer)
    except Refusal as refusal:
        raise SleighError(f"--answer: {refusal}") from None
    puzzle = options.named_puzzle(app, year, day) or options.one_day(app, year, day, plugin, variant).puzzle
    submission = Submission(app, puzzle, next(iter(workspace_days(app, puzzle)), None), wait, started)
    raise typer.Exit(submission.send(lambda _: typed, part))


def _solve(app: App, day: Day, force: bool, part: int) -> str:
    say_title(day)
    view = DayView()
    with Runner(Wiring()) as runner:
        report = check_day(app, runner, day, Plan([part], real_input=False), view)
        if not force:  # Before the real input, which may be slow.
            require_passing_examples(report, part)
        if not report.problem:
            real = check_day(app, runner, day, Plan([part], examples=False), view)
            report = DayReport(day, report.results + real.results, real.problem)
    return answer_in(report, part, force=force)
