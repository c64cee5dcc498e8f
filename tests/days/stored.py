"""The examples that lie beside each bundled day, and the test that a second method agrees with them."""

from inspect import signature
from pathlib import Path

import pytest

from sleigh.example_files.reading import read_examples


def examples_of(day):
    """The examples that lie beside a day's module."""
    return read_examples(Path(day.__file__).with_suffix(".toml"))


def each_example(day):
    """Run the decorated test once for each of the day's examples."""
    return pytest.mark.parametrize("example", examples_of(day), ids=lambda example: example.name)


def confirm(example, plain):
    """Check an example by a plain method, which either takes a `part` or returns an answer for each."""
    if "part" in signature(plain).parameters:
        found = {part: str(plain(example.input, part, **example.params)) for part in example.answers}
    else:
        answers = plain(example.input, **example.params)
        found = {part: str(answers[part - 1]) for part in example.answers}
    assert found == example.answers, f"the plain method gives {found}, not {example.answers}"


def confirmation(day, plain):
    """Make the test that confirms each of the day's examples by `plain`."""

    @each_example(day)
    def test(example):
        confirm(example, plain)

    return test
