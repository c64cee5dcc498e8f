from pathlib import Path

from sleigh.examples.reading import read_examples


def examples_of(day):
    """The examples that lie beside a day's module."""
    return read_examples(Path(day.__file__).with_suffix(".toml"))
