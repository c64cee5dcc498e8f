"""Expected failures. Each has an exit code, and a short message with the cause and the next step."""

from enum import IntEnum


class ExitCode(IntEnum):
    """The exit codes of `aoc`."""

    OK = 0
    FAILED = 1
    USAGE = 2
    SITE = 3


class SleighError(Exception):
    """The base of every expected failure. By itself it means bad usage, a bad file or a bad setting."""

    exit_code = ExitCode.USAGE
    """The `ExitCode` with which `aoc` ends."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of Sleigh's own frames."""
        return [f"{type(self).__name__}: {self}"]


class Failed(SleighError):
    """A result was wrong, a solution failed, or a submission was held back."""

    exit_code = ExitCode.FAILED


class SiteError(SleighError):
    """The site or the network failed."""

    exit_code = ExitCode.SITE

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        """The HTTP status, if the site replied with one other than 200."""


class Unavailable(SleighError):
    """Something cannot be had yet, as without a token or before the unlock. A run then has only examples."""
