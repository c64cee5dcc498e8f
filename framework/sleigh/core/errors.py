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

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of Sleigh's own frames."""
        return [f"{type(self).__name__}: {self}"]


class Failed(SleighError):
    """A solution failed, or a submission was held back."""

    exit_code = ExitCode.FAILED


class SiteError(SleighError):
    """The site or the network failed."""

    exit_code = ExitCode.SITE

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        """The HTTP status, if the site answered with another than 200."""


class Unavailable(SleighError):
    """The input cannot be had yet (no token, or a locked puzzle). A run makes do with the examples."""
