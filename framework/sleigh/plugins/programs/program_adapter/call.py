"""`python call.py FILE EXPRESSION` prints the result of a function that the script itself does not print.

The expression may use the script's names, and `path`, `text` and `lines` for the input. `as_day(part1)`
calls `parse` and that part as Sleigh calls a day's.
"""

from __future__ import annotations

import inspect
import json
import os
import re
import runpy
import sys
from typing import Any


def _with_params(function: Any, data: object) -> object:
    declared = inspect.signature(function).parameters if inspect.isfunction(inspect.unwrap(function)) else {}
    params = json.loads(os.environ["AOCD_EXTRA"])
    return function(data, **{name: value for name, value in params.items() if name in declared})


def _text() -> str:
    with open(os.environ["SLEIGH_INPUT"], encoding="utf-8", newline="") as stream:
        return stream.read()


def _solve(part: Any) -> object:
    text = _text().rstrip("\n")
    return _with_params(part, _with_params(script["parse"], text) if callable(script.get("parse")) else text)


if __name__ == "__main__":
    _, file, expression = sys.argv
    sys.argv, sys.path[0] = [file], os.path.dirname(file)
    sys.setrecursionlimit(10_000)
    script = runpy.run_path(file, run_name="adopted")
    given: dict[str, object] = {"path": os.environ["SLEIGH_INPUT"], "as_day": _solve}
    if re.search(r"\b(text|lines)\b", expression):  # A needless read would count as the script's own.
        given.update(text=_text(), lines=_text().splitlines())
    answer = eval(expression, script, given)
    if answer is not None:
        print("Returned:", f"\n{answer}" if "\n" in str(answer) else answer)
