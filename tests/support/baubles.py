"""Pages about an invented puzzle. In their text, `x` is code, *x* is emphasis and [[x]] is both."""

import re
from itertools import product

import pytest

from sleigh.plugins.examples.guessing import guess_examples

CRATES = "3 red\n4 blue"
MORE = "5 red\n6 blue\n7 green\n8 red"
SHELF = "|--|\n|__|"
HOW_MANY = "How many baubles are there?"


def each(*rows):
    """Runs a test on every row, once for each choice of its {a|b} alternatives."""
    cases = []
    for row in rows:
        cells = row if isinstance(row, tuple) else (row,)
        cases += product(*(_spellings(cell) if isinstance(cell, str) else [cell] for cell in cells))

    def decorate(test):
        return pytest.mark.parametrize(test.__code__.co_varnames[: len(cases[0])], cases, ids=_short)(test)

    return decorate


def _spellings(text):
    pieces = re.split(r"{(.*?)}", text, flags=re.S)
    choices = [piece.split("|") if index % 2 else [piece] for index, piece in enumerate(pieces)]
    return ["".join(choice) for choice in product(*choices)]


def _short(cell):
    return str(cell)[:70]


def block(text):
    return f"<pre><code>{text}\n</code></pre>"


def items(*texts):
    return "<ul>" + "\n".join(f"<li>{text}</li>" for text in texts) + "</ul>"


def part(*passages, question=HOW_MANY):
    body = "\n".join(p if p.startswith(("<pre", "<ul")) else f"<p>{p}</p>" for p in (*passages, question))
    body = re.sub(r"\[\[(.*?)]]", r"<code><em>\1</em></code>", body)
    body = re.sub(r"`(.*?)`", r"<code>\1</code>", body, flags=re.S)
    body = re.sub(r"\*(?! )(.+?)\*", r"<em>\1</em>", body)
    return f'<article class="day-desc"><h2>--- Baubles ---</h2>{body}</article>'


def answers(*parts):
    """The answers to the last of the parts, by input."""
    examples = guess_examples("".join(parts))
    return {
        example.input: example.answers[len(parts)] for example in examples if len(parts) in example.answers
    }


OPENING = ("You list the crates (your puzzle input). For example:", block(CRATES))
PART_ONE = part(*OPENING, "That makes [[7]].")
