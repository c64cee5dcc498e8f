"""For people who come from aocd: its token, its cache and the solutions written for it."""

from pathlib import Path

from sleigh import hookimpl
from sleigh.plugins.aocd.cache import sleigh_answers, sleigh_input, sleigh_result, sleigh_token
from sleigh.plugins.aocd.days import sleigh_days

__all__ = ["sleigh_answers", "sleigh_days", "sleigh_input", "sleigh_result", "sleigh_token"]


@hookimpl
def sleigh_stand_ins() -> Path:
    """The real aocd would fetch an input of its own choosing, and might submit."""
    return Path(__file__).with_name("stand_in") / "aocd"
