"""The process in which solutions run.

It may run under another interpreter (3.9 or newer), so it imports the standard library alone. It starts
on every run, so it imports as little of that as it can.
"""

RUNNING_A_DAY = "SLEIGH_RUNNING_A_DAY"
"""This variable is set around a day's code, so that the gate can refuse a submission from there."""

SECRETS = ("AOC_SESSION", "AOC_VIEW_KEY")
"""These variables are kept from a day's code."""
