"""The app: the object through which a plugin or a script chooses, runs and submits days."""

import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from sleigh.core.calendar import Puzzle
from sleigh.core.days import PARTS, Day, Example
from sleigh.core.errors import SleighError
from sleigh.core.host import Host
from sleigh.core.results import Answer, Report, Submission
from sleigh.core.selection import Selection
from sleigh.core.state import Hints, note_opened, reveal_hints
from sleigh.example_file import add_examples, mute_example, store_from_page
from sleigh.gate.receipts import Receipt
from sleigh.runner.checks import Listener, Plan, check_day
from sleigh.runner.connection import SILENT, Streams
from sleigh.runner.memory import MemoryBound
from sleigh.runner.runner import Runner
from sleigh.site.pages import PuzzlePage
from sleigh.site.site import Site


class App(Host):
    """A hook gets the app as `app`, a command as `context.obj`, and a script from `sleigh.open(folder)`.

    Its methods return data and print nothing.
    """

    @property
    def site(self) -> Site:
        """The `Site`, through which every request goes."""
        return self.service(Site)

    def choose(
        self,
        *words: str | int | Path | None,
        plugin: str | None = None,
        variant: str | None = None,
        everything: bool = False,
        python: str | None = None,
    ) -> Selection:
        """Return a `Selection` by the command line's rules, as in `choose(2021, "1-5")` or `choose(14)`."""
        return Selection(self, words, plugin, variant, everything, python)

    def note_opened(self, puzzle: Puzzle) -> None:
        """Record this puzzle as the one last worked on."""
        note_opened(self.workspace, puzzle)

    def runner(self, streams: Streams = SILENT) -> Runner:
        """Return a `Runner`, which keeps its workers from one day to the next until it is closed."""
        return Runner(self, streams)

    def run(
        self,
        day: Day,
        plan: Plan | None = None,
        listener: Listener | None = None,
        runner: Runner | None = None,
    ) -> Report:
        """Run a day's examples, then its real input, and return a `Report`. A failure is not raised."""
        if runner:
            return check_day(self, runner, day, plan or Plan(), listener or Listener())
        with self.runner() as runner:
            return self.run(day, plan, listener, runner)

    def run_all(
        self,
        days: Sequence[Day],
        plan: Plan | None = None,
        *,
        streams: Streams = SILENT,
        jobs: int | None = None,
        on_report: Callable[[Report], object] = lambda report: None,
    ) -> list[Report]:
        """Run days in parallel, by default one on each core. Return a `Report` for each, in order."""
        from sleigh.runner.parallel import in_parallel, usable_cores

        plan = plan or Plan(input_limit=Plan.MANY_DAYS_SECONDS)
        streams, bound = streams._replace(stdin=subprocess.DEVNULL), MemoryBound(self.memory)
        runners = [Runner(self, streams, bound) for _ in days[: jobs or usable_cores()]]
        reports = {}
        for report in in_parallel(self, runners, days, lambda runner, day: self.run(day, plan, None, runner)):
            reports[id(report.day)] = report
            on_report(report)
        return [reports[id(day)] for day in days]

    def submit(
        self,
        source: Day | Report | Puzzle,
        answer: object = None,
        *,
        part: int | None = None,
        force: bool = False,
        wait: bool | Callable[[Submission, float], None] = False,
        listener: Listener | None = None,
        streams: Streams = SILENT,
        asked_at: float | None = None,
    ) -> Receipt:
        """Send an answer through the gate and return a `Receipt`, or raise `HeldBack`.

        `source` is a day, which is run now; a report, whose result must be older than `asked_at` by
        `time.monotonic`; or a puzzle, which needs an `answer`. `part` defaults to the next unsolved one.
        `force` overrides doubts. `wait` waits out a lock-out, and may be a function that does the waiting,
        given the submission and the seconds left.
        """
        from sleigh.gate.candidates import Candidate, FinishedRun, PendingRun, ReportedAnswer, TypedAnswer
        from sleigh.gate.sending import Gate

        listener = listener or Listener()
        candidate: Candidate
        if isinstance(source, Puzzle) and isinstance(answer, Answer):
            candidate = ReportedAnswer(self, source, answer)
        elif isinstance(source, Puzzle):
            candidate = TypedAnswer(self, self.calendar.puzzle(*source), answer)
        elif answer is not None:
            raise SleighError("An answer goes with a puzzle. A day or a report brings its own.")
        elif isinstance(source, Report):
            candidate = FinishedRun(self, source, time.monotonic() if asked_at is None else asked_at)
        else:
            candidate = PendingRun(self, source, listener, streams, force=force)
        wait_out = _sleep if wait is True else wait or None
        return Gate(self, candidate, listener, force=force, wait=wait_out).send(part)

    def hint(self, puzzle: Puzzle, part: int | None = None, *, everything: bool = False) -> Hints:
        """Return the `Hints` that the user has seen and one more, by default for the next unsolved part."""
        if part not in (None, *PARTS):
            raise SleighError(f"There is no part {part!r}: give 1 or 2.")
        part = part or (2 if 1 in self.answers(puzzle) and not self.calendar.is_last(puzzle) else 1)
        all_hints = self.plugins.call("sleigh_hints", app=self, puzzle=puzzle, part=part)
        return reveal_hints(puzzle, part, all_hints or [], everything=everything)

    def store_examples(self, day: Day, examples: Iterable[Example], origin: str) -> list[Example]:
        """Add the examples that the day's file lacks, with `origin` as their comment, and return them."""
        return add_examples(_examples_file(day), examples, origin)

    def mute_example(self, report: Report, example: Example) -> list[int]:
        """Mute an example for the parts that failed on it in the report, and return those parts."""
        parts = sorted(result.part for result in report.failing_examples if result.example == example)
        mute_example(_examples_file(report.day), example, parts)
        return parts

    def store_page_examples(self, day: Day, page: PuzzlePage, *, afresh: bool = False) -> list[Example]:
        """Add a page's examples to the day's file, and return those added. `afresh` restores deleted ones."""
        return store_from_page(self, day.puzzle, _examples_file(day), page, afresh=afresh)


def _sleep(submission: Submission, seconds: float) -> None:
    time.sleep(seconds)


def _examples_file(day: Day) -> Path:
    if not (day.in_workspace and day.examples_path):
        raise SleighError(f"The examples of {day.puzzle} are {day.plugin}'s. `aoc new` makes your own day.")
    return day.examples_path
