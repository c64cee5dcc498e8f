"""For people who come from aocd: its token, its cache and the solutions written for its runner."""

from sleigh.plugins.aocd.cache import sleigh_answers, sleigh_input, sleigh_result, sleigh_token
from sleigh.plugins.aocd.days import sleigh_days

__all__ = ["sleigh_answers", "sleigh_days", "sleigh_input", "sleigh_result", "sleigh_token"]
