"""The ledger: the answers that were sent for a puzzle, and the site's verdicts.

Each guess has a file of its own, so concurrent writers cannot lose one, and two folders are easy to merge.
"""

import json
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from sleigh.core.errors import SleighError
from sleigh.core.storage import write_atomically

GIFT_ANSWER = "0"  # What the site's button sends to claim the last star of an event.
_FORMAT = 1
_FIELDS = ("part", "answer", "verdict", "at", "wait_seconds")


class Verdict(StrEnum):
    """What the site said about an answer."""

    RIGHT = "right"
    WRONG = "wrong"
    TOO_HIGH = "too high"
    TOO_LOW = "too low"
    TOO_SOON = "too soon"
    WRONG_LEVEL = "wrong level"
    EMPTY = "empty"
    LOGGED_OUT = "logged out"
    UNKNOWN = "unknown"
    SENT = "sent"
    """The guess was recorded before the request, and Sleigh ended before the reply came."""

    @property
    def is_refusal(self) -> bool:
        """Whether the answer was judged to be wrong, too high or too low."""
        return self in (Verdict.WRONG, Verdict.TOO_HIGH, Verdict.TOO_LOW)


class Guess(NamedTuple):
    part: int
    answer: str
    verdict: Verdict
    at: float
    wait_seconds: int = 0
    name: str = ""
    """The name of its file, once it has one."""


class Ledger:
    """The record of one account's guesses for a puzzle, as `site.ledger(puzzle)` returns it."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.folder = folder
        self._warn = warn

    def guesses(self) -> list[Guess]:
        """Return the guesses, oldest first. Each has a `part`, an `answer`, a `verdict` and a time `at`."""
        guesses = []
        for file in self.folder.glob("[!.]*.json"):
            try:
                saved = json.loads(file.read_bytes())
                part, answer, verdict, at, wait = (saved[field] for field in _FIELDS)
                guesses.append(
                    Guess(int(part), str(answer), Verdict(verdict), float(at), int(wait), file.name)
                )
            except (ValueError, KeyError, TypeError):
                self._warn(f"The guess in {file} is damaged, and is left out. Mend or delete it.")
        return sorted(guesses, key=lambda guess: guess.at)

    def record(self, guess: Guess) -> Guess:
        # A guess that already has a name overwrites its own file.
        guess = guess._replace(name=guess.name or f"{guess.at:.0f}-{os.urandom(4).hex()}.json")
        fields = {field: getattr(guess, field) for field in _FIELDS}
        write_atomically(self.folder / guess.name, json.dumps({"format": _FORMAT, **fields}).encode())
        return guess

    def accepted(self) -> dict[int, str]:
        """Return the guesses that were right, by part."""
        return {guess.part: guess.answer for guess in self.guesses() if guess.verdict is Verdict.RIGHT}

    def locked_for(self) -> float:
        """Return the seconds that are left of the site's lock-out, or 0."""
        waits = [guess for guess in self.guesses() if guess.wait_seconds]
        now = time.time()
        for guess in waits:
            if guess.at > now:  # The clock was set back, so the wait starts again from the present.
                with suppress(SleighError):
                    self.record(guess._replace(at=now))
        return max([0.0, *(min(guess.at, now) + guess.wait_seconds - now for guess in waits)])

    def objection(self, part: int, answer: str) -> str | None:
        """Return why earlier guesses rule this answer out, or None."""
        refused = [guess for guess in self.guesses() if guess.part == part and guess.verdict.is_refusal]
        for guess in refused:
            if guess.answer == answer:
                return f"already refused as {guess.verdict}"
        if _is_number(answer):
            numbers = [(int(guess.answer), guess.verdict) for guess in refused if _is_number(guess.answer)]
            if ceilings := [n for n, verdict in numbers if verdict is Verdict.TOO_HIGH and n <= int(answer)]:
                return f"too high, since {min(ceilings)} was"
            if floors := [n for n, verdict in numbers if verdict is Verdict.TOO_LOW and n >= int(answer)]:
                return f"too low, since {max(floors)} was"
        return None


def _is_number(answer: str) -> bool:
    return re.fullmatch(r"[-+]?[0-9]{1,4000}", answer) is not None
