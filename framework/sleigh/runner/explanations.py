"""What the runner knows about a failure, and the day's own traceback cannot tell."""

import re

from sleigh.core.days import Day
from sleigh.core.interpreters import Interpreter
from sleigh.core.results import Failure
from sleigh.runner.workdir import MOST_COPIES
from sleigh.worker.linking import own_interpreter

_FAILED_IMPORT = re.compile(r"\b(ModuleNotFound|Import)Error\b")


def explained(failure: Failure, day: Day) -> Failure:
    if failure.missing_file:  # With a copy it runs again, and this failure is never shown.
        limit = f"An example runs in an empty folder, and gets copies of at most {MOST_COPIES} of your files."
        return failure.with_note(f"{limit}\nBuild their paths from __file__.")
    if not _FAILED_IMPORT.search(failure.fingerprint):
        return failure
    python = day.code.python or Interpreter(own_interpreter(), "it is the one that runs Sleigh")
    why = python.reason if isinstance(python, Interpreter) else f"the plugin {day.plugin} chose it"
    advice = "Install the module there, or choose with --python."
    return failure.with_note(f"It ran under {python}, since {why}.\n{advice}")
