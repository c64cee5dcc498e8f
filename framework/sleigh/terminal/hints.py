"""Showing hints, and the code that they lead to."""

import sys
from itertools import chain, repeat
from textwrap import fill

from sleigh.core.state import Hints
from sleigh.terminal.lines import Styled, count, is_rich, say, screen_width

_MAX_WIDTH = 100
_MARGIN = " " * 5


def say_hints(hints: Hints, again: str) -> None:
    """Show the `Hints` from `app.hint`. `again` says how the user asks for the next one."""
    if not hints.steps:
        say(f"There are no hints for {hints.puzzle} part {hints.part}.")
        return
    say(Styled(f"{hints.puzzle} part {hints.part}", "bold"))
    columns = min(screen_width(), _MAX_WIDTH)
    for number, step in enumerate(hints.steps, 1):
        margins = chain([f"{number:3}. "], repeat(_MARGIN))
        for margin, line in zip(margins, step.splitlines(), strict=False):  # A formula has a line of its own.
            say(fill(line, columns, initial_indent=margin, subsequent_indent=_MARGIN, break_on_hyphens=False))
    more = f"{count(hints.left, 'more step')}: {again} shows the next."
    say(Styled(more if hints.left else "That was the last.", "dim"))


def say_code(code: str) -> None:
    """Show Python code: coloured and paged in a terminal, and as it is in a pipe."""
    if not is_rich(sys.stdout):
        say(code, verbatim=True)
        return
    from sleigh.terminal.pager import print_python

    print_python(code)
