"""Failures that need no traceback."""


class Refusal(Exception):
    """A failure that its message explains in full, so no traceback is shown."""

    def __init__(self, message: str, fingerprint: str = "no usable answer") -> None:
        super().__init__(message)
        self.fingerprint = fingerprint
