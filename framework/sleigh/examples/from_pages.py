"""Storing the examples guessed from a page. Each guess is offered once, so a deleted one stays deleted."""

import os
from dataclasses import replace
from pathlib import Path

from sleigh.core.app import App
from sleigh.core.days import Example
from sleigh.core.digests import digest
from sleigh.core.storage import locked, write_atomically
from sleigh.examples.writing import add_examples
from sleigh.site.gateway import Site

_ORIGIN = "Guessed from the puzzle page: correct or delete it as you like."


def store_guesses(app: App, path: Path, html: str) -> list[Example]:
    record = _record_of(app, path)
    with locked(record):
        offered = set(record.read_bytes().split()) if record.exists() else set()
        guesses = app.page_examples(html)
        fresh = [
            replace(guess, answers={p: a for p, a in guess.answers.items() if _key(guess, p) not in offered})
            for guess in guesses
        ]
        added = add_examples(path, fresh, _ORIGIN)
        offered |= {_key(guess, part) for guess in guesses for part in guess.answers}
        write_atomically(record, b"\n".join(sorted(offered)))
    return added


def forget_guesses(app: App, path: Path) -> None:
    _record_of(app, path).unlink(missing_ok=True)


def _record_of(app: App, path: Path) -> Path:
    return app.service(Site).places.state / "offered" / digest(os.fsencode(path))


def _key(example: Example, part: int) -> bytes:
    return f"{digest(example.input.encode())}:{part}".encode()
