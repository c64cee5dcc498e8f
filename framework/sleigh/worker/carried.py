"""The adapter that makes a day of a notebook's functions, as `interactive/carrying.py` has packed them."""

from __future__ import annotations

import functools
import gc
import io
import linecache
import operator
import pickle
import sys
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, TextIO

from sleigh.worker import channel
from sleigh.worker.steps import Doubting


class CarriedDay(Doubting):
    def __init__(
        self, packed: bytes, path: list[str], sources: dict[str, list[str]], relays_prints: bool
    ) -> None:
        sys.path[:] = path
        if relays_prints:
            sys.stdout, sys.stderr = _Relay("stdout", sys.stdout), _Relay("stderr", sys.stderr)
        for file, lines in sources.items():  # A cell is no file, and yet a traceback is to show its lines.
            linecache.cache[file] = 0, None, lines, file
        unpickler = pickle.Unpickler(io.BytesIO(packed))
        vars(self).update(unpickler.load())
        carried = list(unpickler.memo.copy().values())
        for value in carried:
            # A process pool finds a function by its name.
            if callable(value) and getattr(value, "__module__", None) == "__main__":
                setattr(sys.modules["__main__"], getattr(value, "__name__", "_"), value)
        self._filled = [(value, _items(value)) for value in carried if _is_filled_collection(value)]

    def doubts(self) -> list[str]:
        """A memo that is carried full may have been filled from an example, by a call in an earlier cell."""
        changed = (value for value, items in self._filled if not _are_same(items, _items(value)))
        return [
            f"{name} was not empty when the check began, and the part changes it, so it may hold what an "
            "earlier call left (run its cell again, or create it inside the part)"
            for name in sorted(set(map(_name_of, changed)))
        ]


def cache_anew(function: Callable[..., Any], parameters: dict[str, Any]) -> object:
    return functools.lru_cache(**parameters)(function)


def _is_filled_collection(value: object) -> bool:
    is_namespace = isinstance(value, dict) and "__builtins__" in value
    return isinstance(value, (dict, list, set, deque)) and len(value) > 0 and not is_namespace


def _items(collection: Iterable[object]) -> list[object]:
    return [*collection, *(collection.values() if isinstance(collection, dict) else ())]


def _are_same(before: list[object], now: list[object]) -> bool:
    return len(before) == len(now) and all(map(operator.is_, before, now))


def _name_of(value: object) -> str:
    gc.unfreeze()  # Frozen objects are not searched.
    owners = (owner for owner in gc.get_referrers(value) if isinstance(owner, dict))
    names = (name for owner in owners for name, each in owner.items() if each is value)
    identifiers = sorted(name for name in names if isinstance(name, str) and name.isidentifier())
    return f"`{identifiers[0]}`" if identifiers else f"a {type(value).__name__} that the functions keep"


class _Relay(io.TextIOWrapper):
    """Sends what is printed to the runner, whose own stream may be a notebook's cell."""

    def __init__(self, name: str, stream: TextIO) -> None:
        super().__init__(stream.buffer, "utf-8", "backslashreplace", write_through=True)
        self._name, self._usual = name, stream  # If that were dropped, it would close the buffer.

    def write(self, text: str) -> int:
        if not channel.announce("print", (self._name, str(text))):  # It is a process pool's child.
            super().write(text)
        return len(text)


adapt = CarriedDay
