"""Examples guessed from a puzzle's page, unless another plugin does better."""

from sleigh.core.days import Example
from sleigh.core.hooks import hookimpl


@hookimpl(trylast=True)
def sleigh_page_examples(html: str) -> list[Example]:
    from sleigh.examples.guessing import guess_examples

    return guess_examples(html)
