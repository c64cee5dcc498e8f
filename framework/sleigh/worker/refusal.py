"""Failures that need no traceback."""


class Refusal(Exception):
    """A failure that its message explains in full, so no traceback is shown."""

    def __init__(self, message: str, fingerprint: str = "no usable answer") -> None:
        super().__init__(message)
        self.fingerprint = fingerprint


def cause_of_death(code: int) -> str:
    import signal

    if code < 0:
        return f"the process was killed by signal {-code} ({signal.strsignal(-code)})"
    return f"the process exited with code {code}"
