"""The examples that lie beside a bundled day."""

from days.bundled import examples_of as examples_of
