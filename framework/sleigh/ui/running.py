"""Running days in front of the user: many at once, behind a progress bar."""

import subprocess
from collections.abc import Sequence
from dataclasses import replace

from sleigh.core.app import App
from sleigh.core.days import Day
from sleigh.core.results import DayReport
from sleigh.runner.checks import Plan, check_day
from sleigh.runner.pool import in_parallel, usable_cores
from sleigh.runner.process import SILENT, Wiring
from sleigh.runner.solver import Runner
from sleigh.ui.progress import progress_bar


def run_together(
    app: App, days: Sequence[Day], plan: Plan, wiring: Wiring, jobs: int | None = None
) -> list[DayReport]:
    reports = []
    with progress_bar(len(days)) as bar:
        if bar.output and wiring is not SILENT:
            wiring = replace(wiring, stdout=bar.output, stderr=bar.output)
        runners = [
            Runner(app, replace(wiring, stdin=subprocess.DEVNULL)) for _ in days[: jobs or usable_cores()]
        ]
        for report in in_parallel(app, runners, days, lambda runner, day: check_day(app, runner, day, plan)):
            reports.append(report)
            bar.advance()
    return sorted(reports, key=lambda report: report.day.puzzle)
