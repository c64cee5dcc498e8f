"""Showing hints."""

from textwrap import fill

from sleigh.core.state import Hints
from sleigh.terminal.lines import Styled, count, say, screen_width

_MAX_WIDTH = 100


def say_hints(hints: Hints, again: str) -> None:
    """Show the `Hints` from `app.hint`. `again` says how the user asks for the next one."""
    if not hints.steps:
        say(f"There are no hints for {hints.puzzle} part {hints.part}.")
        return
    say(Styled(f"{hints.puzzle} part {hints.part}", "bold"))
    columns = min(screen_width(), _MAX_WIDTH)
    for number, step in enumerate(hints.steps, 1):
        say(fill(step, columns, initial_indent=f"{number:3}. ", subsequent_indent=" " * 5))
    more = f"{count(hints.left, 'more step')}: {again} shows the next."
    say(Styled(more if hints.left else "That was the last.", "dim"))
