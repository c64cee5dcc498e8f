"""Calls to a day's `fair_input` and `random_input`. They run in the worker, beside the day."""

from __future__ import annotations

from random import Random
from typing import Any


def is_fair(day: Any, text: str, params: dict[str, Any]) -> bool:
    return bool(day.fair_input(text, **params))


def random_input(day: Any, seed: int, size: int, params: dict[str, Any]) -> str:
    return str(day.random_input(Random(seed), size, **params))
