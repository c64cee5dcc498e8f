"""Making a day: its file, its input, its examples and its text."""

from sleigh import hookimpl


@hookimpl
def sleigh_settings() -> list[str]:
    return ["template", "language"]
