"""What the runner knows about a failure or a doubt, and the day's own traceback cannot tell."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from sleigh.core.days import Day
from sleigh.core.interpreters import Interpreter
from sleigh.core.results import Failure
from sleigh.worker.linking import own_interpreter

_MOST_NAMED = 3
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
        notes += [
            f"Examples do not see {path.name}, since a run made it. If it is data, save it again."
            for path in hidden
            if re.search(rf"\b{re.escape(path.name)}'", failure.summary)
        ][:1]
    return failure._replace(details="\n".join([failure.details, *notes]))


def about_leftovers(files: Sequence[Path]) -> str:
    is_one_drive = len({file.anchor for file in files}) == 1
    place = Path(os.path.commonpath(files)) if is_one_drive else files[0]
    named = files if Path.cwd().is_relative_to(place) or len(files) <= _MOST_NAMED else [place]
    names = ", ".join(map(_short, named[:_MOST_NAMED])) + (" and more" if named[_MOST_NAMED:] else "")
    advice = "delete that, and have the day write only by paths relative to the working folder"
    return f"the day used {names}, which an example or an earlier run has written ({advice})"


def _short(path: Path) -> str:
    for base, mark in ((Path.cwd(), ""), (Path.home(), "~")):
        if path.is_relative_to(base):
            return str(mark / path.relative_to(base))
    return str(path)
