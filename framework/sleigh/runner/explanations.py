"""What the runner knows about a failure or a doubt, and the day's own traceback cannot tell."""

import re
from collections.abc import Sequence
from pathlib import Path

from sleigh.core.days import Day
from sleigh.core.interpreters import Interpreter
from sleigh.core.results import Failure
from sleigh.worker.linking import own_interpreter

_FAILED_IMPORT = re.compile(r"\b(ModuleNotFound|Import)Error\b")


def explained(failure: Failure, day: Day, hidden: Sequence[Path]) -> Failure:
    notes = []
    if _FAILED_IMPORT.search(failure.fingerprint):
        python = day.code.python or Interpreter(own_interpreter(), "it is the one that runs Sleigh")
        why = python.reason if isinstance(python, Interpreter) else f"the plugin {day.plugin} chose it"
        notes += [
            f"It ran under {python}, since {why}.",
            "Install the module there, or choose with --python.",
        ]
    if "FileNotFoundError" in failure.fingerprint:
        missing = next(
            (path for path in hidden if re.search(rf"\b{re.escape(path.name)}'", failure.summary)), None
        )
        if missing:
            notes.append(
                f"Examples do not see {missing.name}, since a run has made it. They would see a copy."
            )
    return failure._replace(details="\n".join([failure.details, *notes]))


def about_leftovers(files: Sequence[Path]) -> str:
    if not files:
        return ""
    first = files[0].relative_to(Path.cwd()) if files[0].is_relative_to(Path.cwd()) else files[0]
    others = f" and {len(files) - 1} more" * (len(files) > 1)
    advice = "delete it" if len(first.parts) == 1 else "delete it, and have the day use a relative path"
    return f"the day used {first}{others}, which an example or an earlier run has written ({advice})"
