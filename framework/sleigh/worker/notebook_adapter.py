"""The adapter that makes a day of a notebook's functions, as `interactive/carrying.py` has pickled them."""

from __future__ import annotations

import decimal
import functools
import io
import linecache
import operator
import os
import pickle
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, TextIO

from sleigh.worker import channel
from sleigh.worker.file_use import ignore_folder
from sleigh.worker.steps import Doubting

_DOUBT = (
    "{} was not empty when the check began, and may hold what an earlier call has left "
    "(run its cell again, or create it inside the part)"
)
_NOT_COPIED = (
    "`{}` is a variable of the notebook, but check copies only those that the code names.\n"
    "Name it in the function, as in a dict of the functions that you look up."
)


class NotebookDay(Doubting):
    def __init__(
        self,
        pickled: bytes,
        path: list[str],
        sources: dict[str, list[str]],
        notebook_names: list[str],
        relays_prints: bool,
    ) -> None:
        """`notebook_names` are given if the code may look one of them up by its text."""
        sys.path[:] = path
        if relays_prints:
            sys.stdout, sys.stderr = _Relay("stdout", sys.stdout), _Relay("stderr", sys.stderr)
        for file, lines in sources.items():  # A cell is no file, and yet a traceback is to show its lines.
            linecache.cache[file] = 0, None, lines, file
        functions, self._memos, objects = unpickle(pickled)
        vars(sys.modules["__main__"]).update(of_main(objects))
        _leave_for_children(pickled)
        for name, function in functions.items():
            setattr(self, name, _explaining(function, notebook_names) if notebook_names else function)
        self._filled = [(value, _items(value)) for value in objects if _is_filled_collection(value)]
        self._names = _names_of([value for value, _ in self._filled], objects)

    def doubts(self, part: int) -> tuple[list[str], str]:
        """A memo that is objects full may hold what a call in an earlier cell has put there.

        One that only holds its first values shows itself: an example that passes changes it too.
        """
        doubts, stale = set(), ""
        for value, items in self._filled:
            name = self._names.get(id(value))
            is_memo = any(value is memo for memo in self._memos[f"part{part}"])
            doubt = _DOUBT.format(f"`{name}`" if name else f"a {type(value).__name__} of the functions")
            if _are_same(items, _items(value)):
                stale = doubt if is_memo else stale
            elif is_memo or not isinstance(value, defaultdict):  # That kind grows by being read.
                doubts.add(doubt)
        return sorted(doubts), stale


def unpickle(pickled: bytes) -> tuple[dict[str, Any], dict[str, list[object]], list[Any]]:
    """Return the functions, the collections that each stores into, and all the objects that came along."""
    unpickler = _Unpickler(io.BytesIO(pickled))
    functions = unpickler.load()
    while variables := unpickler.load():
        for owner, name, value in variables:
            setattr(owner, name, value)
    memos, context = unpickler.load()
    decimal.setcontext(context)
    return functions, memos, list(unpickler.memo.copy().values())


def of_main(objects: list[Any]) -> dict[str, object]:
    """Return the notebook's functions and classes, since a process pool finds those by their names."""
    own = (value for value in objects if callable(value) and getattr(value, "__module__", None) == "__main__")
    # A cache comes after the function that it wraps, and so takes its name.
    return {getattr(value, "__name__", "_"): value for value in own}


def _leave_for_children(pickled: bytes) -> None:
    """A pool's child that is no fork unpacks the functions for itself, in `boot.py`."""
    scratch = Path(os.environ["SLEIGH_SCRATCH"])
    ignore_folder(scratch)
    scratch.mkdir(mode=0o700, exist_ok=True)
    (scratch / "functions").write_bytes(pickled)
    os.environ["SLEIGH_FUNCTIONS"] = str(scratch / "functions")


def _explaining(function: Callable[..., Any], notebook_names: list[str]) -> Callable[..., Any]:
    @functools.wraps(function)
    def explaining(*args: Any, **kwargs: Any) -> Any:
        try:
            return function(*args, **kwargs)
        except (KeyError, NameError) as error:
            name = error.name if isinstance(error, NameError) else next(iter(error.args), None)
            if name in notebook_names:
                error.add_note(_NOT_COPIED.format(name))
            raise

    return explaining


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, home: tuple[str, str]) -> object:
        return getattr(import_module(home[0]), home[1])


def new_tuple(kind: type[tuple[object, ...]], items: tuple[object, ...]) -> object:
    return tuple.__new__(kind, items)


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


def _names_of(values: list[object], objects: list[Any]) -> dict[int, str]:
    """Return the name of each value that is a variable or an attribute, by its id."""
    wanted = set(map(id, values))
    return {id(value): name for each in objects for name, value in variables_of(each) if id(value) in wanted}


def variables_of(owner: Any) -> Iterator[tuple[str, object]]:
    """Yield the variables of a function, or the attributes that were objects for anything else."""
    if isinstance(owner, dict):
        yield from (item for item in owner.items() if isinstance(item[0], str) and item[0].isidentifier())
    elif isinstance(owner, ModuleType):
        yield from vars(owner).items()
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


adapt = NotebookDay
