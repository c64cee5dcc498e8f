"""Calls to a day's `fair_input` and `random_input`. They are for `LoadedDay.call`."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def is_fair(day: Any, text: str, params: dict[str, Any]) -> bool:
    return bool(day.fair_input(text, **params))


def random_input(day: Any, seed: int, size: int, params: dict[str, Any]) -> str:
    from random import Random

    return str(day.random_input(Random(seed), size, **params))
