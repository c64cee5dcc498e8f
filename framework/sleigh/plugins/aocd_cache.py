"""The inputs and answers in aocd's cache. It is only ever read, and only for the same account."""

import json
from contextlib import suppress
from pathlib import Path

from sleigh.core.app import App
from sleigh.core.calendar import Puzzle
from sleigh.core.errors import SleighError
from sleigh.core.hooks import hookimpl
from sleigh.core.results import Result, Status
from sleigh.core.selection import own_day
from sleigh.core.text import clean, read_text


@hookimpl
def sleigh_input(app: App, puzzle: Puzzle) -> str | None:
    """People edit aocd's copy to try an example, so one that holds an example is passed over."""
    text = _read(app, puzzle, "_input.txt", is_input=True)
    if text is None:
        return None
    day = own_day(app, puzzle)
    if day and any(example.input.strip() == clean(text).strip() for example in app.examples(day)):
        return None
    app.service(_borrowed).add(puzzle)
    return text


@hookimpl
def sleigh_result(app: App, result: Result) -> str | None:
    from sleigh.site.gateway import Site

    puzzle = result.day.puzzle
    if result.input == "puzzle" and result.status is not Status.PASS and puzzle in app.service(_borrowed):
        return None if app.service(Site).cached_input(puzzle) else "on aocd's copy of the input"
    return None


def _borrowed(app: App) -> set[Puzzle]:
    return set()


@hookimpl(trylast=True)
def sleigh_answers(app: App, puzzle: Puzzle) -> dict[int, str]:
    letters = "a" if app.calendar.is_last(puzzle) else "ab"
    stored = {part: _read(app, puzzle, f"{letter}_answer.txt") for part, letter in enumerate(letters, 1)}
    return {part: answer.strip() for part, answer in stored.items() if answer}


def _read(app: App, puzzle: Puzzle, ending: str, *, is_input: bool = False) -> str | None:
    from sleigh.site.gateway import Site
    from sleigh.site.places import aocd_folder

    files = sorted(aocd_folder("AOCD_DIR").glob(f"*/{puzzle.year}_{puzzle.day:02}{ending}"))
    if not files:
        return None
    site = app.service(Site)
    # Ours is sealed, where aocd's is often edited to try an example.
    if is_input and site.cached_input(puzzle):
        return None
    owner = site.token and _owners(aocd_folder("AOCD_CONFIG_DIR", "AOCD_DIR")).get(site.token.secret)
    if is_input and not owner and not app.offline:
        site.identify()
    for file in files:
        # aocd names a folder `provider.name.id`.
        if file.parent.name == owner or f"user-{file.parent.name.rpartition('.')[2]}" == site.account:
            with suppress(SleighError):
                if (text := read_text(file)).strip():
                    return text
    return None


def _owners(config: Path) -> dict[str, object]:
    with suppress(SleighError, ValueError, TypeError):
        return dict(json.loads(read_text(config / "token2id.json")))
    return {}
