"""Storing the examples guessed from a page. Each guess is offered once, so a deleted one stays deleted."""

import os
from dataclasses import replace
from pathlib import Path

from sleigh.core.calendar import Puzzle
from sleigh.core.days import Example
from sleigh.core.digests import digest
from sleigh.core.host import Host
from sleigh.core.storage import locked, write_atomically
from sleigh.example_files.reading import FROM_PAGE
from sleigh.example_files.writing import add_examples
from sleigh.site.pages import PuzzlePage
from sleigh.site.site import Site


def store_from_page(
    host: Host, puzzle: Puzzle, path: Path, page: PuzzlePage, *, afresh: bool = False
) -> list[Example]:
    record = host.service(Site).places.state / "offered" / digest(os.fsencode(path))
    guesses = host.page_examples(page.html, puzzle)
    with locked(record):
        offered = set(record.read_bytes().split()) if record.exists() and not afresh else set()
        fresh = [
            replace(guess, answers={p: a for p, a in guess.answers.items() if _key(guess, p) not in offered})
            for guess in guesses
        ]
        added = add_examples(path, fresh, next((each.source for each in fresh if each.source), FROM_PAGE))
        offered |= {_key(guess, part) for guess in guesses for part in guess.answers}
        write_atomically(record, b"\n".join(sorted(offered)))
    return added


def _key(example: Example, part: int) -> bytes:
    return f"{digest(example.input.encode())}:{part}".encode()
