"""The adapter that makes a day of a notebook's functions, as `interactive/carrying.py` has packed them."""

from __future__ import annotations

import functools
import io
import linecache
import operator
import pickle
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import FunctionType
from typing import Any, TextIO

from sleigh.worker import channel
from sleigh.worker.steps import Doubting

_DOUBT = (
    "{} was not empty when the check began, and may hold what an earlier call has left "
    "(run its cell again, or create it inside the part)"
)


class CarriedDay(Doubting):
    def __init__(
        self,
        packed: bytes,
        path: list[str],
        sources: dict[str, list[str]],
        stores: dict[str, list[str]],
        relays_prints: bool,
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
        self._names = _names_of([value for value, _ in self._filled], carried)
        self._stores = stores

    def doubts(self, part: int) -> tuple[list[str], str]:
        """A memo that is carried full may hold what a call in an earlier cell has put there.

        One that only holds its first values shows itself: an example that passes changes it too.
        """
        doubts, stale = set(), ""
        for value, items in self._filled:
            name = self._names.get(id(value))
            is_memo = name in self._stores[f"part{part}"]
            doubt = _DOUBT.format(f"`{name}`" if name else f"a {type(value).__name__} of the functions")
            if _are_same(items, _items(value)):
                stale = doubt if is_memo else stale
            elif is_memo or not isinstance(value, defaultdict):  # That kind grows by being read.
                doubts.add(doubt)
        return sorted(doubts), stale


def cache_anew(function: Callable[..., Any], parameters: dict[str, Any]) -> object:
    return functools.lru_cache(**parameters)(function)


def _is_filled_collection(value: Any) -> bool:
    is_namespace = isinstance(value, dict) and "__builtins__" in value
    is_array = getattr(type(value), "tobytes", None) and getattr(value, "ndim", 1)
    is_collection = is_array or isinstance(value, (dict, list, set, deque))
    return bool(is_collection and len(value) and not is_namespace)


def _items(collection: Any) -> list[object] | bytes:
    if hasattr(collection, "tobytes"):
        return bytes(collection.tobytes())
    return [*collection, *(collection.values() if isinstance(collection, dict) else ())]


def _are_same(before: list[object] | bytes, now: list[object] | bytes) -> bool:
    if isinstance(before, bytes):
        return before == now
    return len(before) == len(now) and all(map(operator.is_, before, now))


def _names_of(values: list[object], carried: list[Any]) -> dict[int, str]:
    """Return the name of each value that is a variable or an attribute, by its id."""
    wanted = set(map(id, values))
    return {id(value): name for each in carried for name, value in variables_of(each) if id(value) in wanted}


def variables_of(owner: Any) -> Iterator[tuple[str, object]]:
    """Yield the variables of a function, or the attributes that were carried for anything else."""
    if isinstance(owner, dict):
        yield from (item for item in owner.items() if isinstance(item[0], str) and item[0].isidentifier())
    elif isinstance(owner, FunctionType):
        code = owner.__code__
        yield from zip(reversed(code.co_varnames[: code.co_argcount]), reversed(owner.__defaults__ or ()))
        yield from (owner.__kwdefaults__ or {}).items()
        for name, cell in zip(code.co_freevars, owner.__closure__ or ()):
            with suppress(ValueError):  # The cell is empty.
                yield name, cell.cell_contents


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
