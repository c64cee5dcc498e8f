"""Expected failures. Each is a line or two with the cause and the next step, and has an exit code."""

from enum import IntEnum


class ExitCode(IntEnum):
    OK = 0
    FAILED = 1
    USAGE = 2
    SITE = 3


class SleighError(Exception):
    """Bad usage, a bad file or a bad setting, unless a subclass says otherwise."""

    exit_code = ExitCode.USAGE


class Failed(SleighError):
    """A solution failed, or a submission was held back."""

    exit_code = ExitCode.FAILED


class SiteError(SleighError):
    """The site or the network failed."""

    exit_code = ExitCode.SITE


class Unavailable(SleighError):
    """The input cannot be had yet (no token, or a locked puzzle). A run makes do with the examples."""
