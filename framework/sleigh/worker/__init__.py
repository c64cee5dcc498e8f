"""The process in which solutions run.

A worker may run under another interpreter (3.9 or newer), so it imports only the standard library. Every
run starts one, so it also avoids the slow modules, such as `typing` and `contextlib`.
"""

RUNNING_A_DAY = "SLEIGH_RUNNING_A_DAY"
"""This environment variable is set while a day's code runs, so that the gate can refuse its submissions."""

SECRETS = ("AOC_SESSION", "AOC_VIEW_KEY")
"""These environment variables are hidden from a day's code."""
