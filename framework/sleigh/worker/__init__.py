"""The process in which solutions run.

It may run under another interpreter (3.9 or newer), so it imports the standard library alone. It starts
on every run, so it imports as little of that as it can.
"""
