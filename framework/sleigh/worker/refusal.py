"""Failures that need no traceback."""


class Refusal(Exception):
    """A failure that its message explains in full, so no traceback is shown."""

    def __init__(self, message: str, fingerprint: str = "no usable answer", coloured: str = "") -> None:
        """`coloured` is the message's later lines with a tool's own colour codes."""
        super().__init__(message)
        self.fingerprint, self.coloured = fingerprint, coloured
