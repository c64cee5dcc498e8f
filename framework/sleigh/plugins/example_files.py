"""The examples in the TOML file beside a day."""

from sleigh.core.days import Day, Example
from sleigh.core.hooks import hookimpl
from sleigh.examples.reading import read_examples


@hookimpl
def sleigh_examples(day: Day) -> list[Example]:
    return read_examples(day.examples_path) if day.examples_path else []
