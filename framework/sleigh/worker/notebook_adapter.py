"""The adapter that makes a day of a notebook's functions, as `interactive/pickling.py` has pickled them."""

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
from sleigh.worker.steps import DoubtingAdapter

_DOUBT = (
    "{} was not empty when the check began, and may hold what an earlier call has left "
    "(run its cell again, or create it inside the part)"
)
_NOT_COPIED = (
    "`{}` is a variable of the notebook, but check copies only those that the code names.\n"
    "Name it in the function, as in a dict of the functions that you look up."
)


class NotebookDay(DoubtingAdapter):
    def __init__(
        self,
        pickled: bytes,
        path: list[str],
        sources: dict[str, list[str]],
        notebook_names: list[str],
        relays_prints: bool,
    ) -> None:
        """`notebook_names` is empty unless the code may look a variable up by a string, as `eval` does."""
        sys.path[:] = path
        if relays_prints:
            sys.stdout, sys.stderr = _Relay("stdout", sys.stdout), _Relay("stderr", sys.stderr)
        for file, lines in sources.items():  # A cell has no file, but tracebacks must show its lines.
            linecache.cache[file] = 0, None, lines, file
        functions, self._memos, objects = unpickle(pickled)
        vars(sys.modules["__main__"]).update(main_definitions(objects))
        _save_for_children(pickled)
        for name, function in functions.items():
            setattr(self, name, _with_name_hint(function, notebook_names) if notebook_names else function)
        self._filled = [(value, _contents(value)) for value in objects if _is_filled_collection(value)]
        filled_ids = {id(value) for value, _ in self._filled}
        variables = (variable for each in objects for variable in variables_of(each))
        self._names = {id(value): name for name, value in variables if id(value) in filled_ids}

    def doubts(self, part: int) -> tuple[list[str], str]:
        """Doubt each collection that arrived with contents, which an earlier cell's call may have stored.

        A collection that the run has changed may hold only its initial values, and an example that passes
        shows as much. A memo that the run has not changed was already full, so that doubt lasts.
        """
        doubts, lasting_doubt = set(), ""
        for value, initial in self._filled:
            name = self._names.get(id(value))
            is_memo = any(value is memo for memo in self._memos[f"part{part}"])
            doubt = _DOUBT.format(f"`{name}`" if name else f"a {type(value).__name__} of the functions")
            if _are_same(initial, _contents(value)):
                lasting_doubt = doubt if is_memo else lasting_doubt
            elif is_memo or not isinstance(value, defaultdict):  # A defaultdict grows by being read.
                doubts.add(doubt)
        return sorted(doubts), lasting_doubt


def unpickle(pickled: bytes) -> tuple[dict[str, Any], dict[str, list[object]], list[Any]]:
    """Return the functions, the collections that each stores into, and every object in the pickle."""
    unpickler = _Unpickler(io.BytesIO(pickled))
    functions = unpickler.load()
    while variables := unpickler.load():
        for owner, name, value in variables:
            setattr(owner, name, value)
    memos, context = unpickler.load()
    decimal.setcontext(context)
    return functions, memos, list(unpickler.memo.copy().values())


def main_definitions(objects: list[Any]) -> dict[str, object]:
    """Return the notebook's functions and classes, which a process pool looks up in `__main__` by name."""
    own = (value for value in objects if callable(value) and getattr(value, "__module__", None) == "__main__")
    # An `lru_cache` is unpickled after the function that it wraps, and so wins the name.
    return {getattr(value, "__name__", "_"): value for value in own}


def _save_for_children(pickled: bytes) -> None:
    """A process pool's spawned children unpickle the functions for themselves, in `boot.py`."""
    scratch = Path(os.environ["SLEIGH_SCRATCH"])
    ignore_folder(scratch)
    scratch.mkdir(mode=0o700, exist_ok=True)
    (scratch / "functions").write_bytes(pickled)
    os.environ["SLEIGH_FUNCTIONS"] = str(scratch / "functions")


def _with_name_hint(function: Callable[..., Any], notebook_names: list[str]) -> Callable[..., Any]:
    @functools.wraps(function)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        try:
            return function(*args, **kwargs)
        except (KeyError, NameError) as error:
            name = error.name if isinstance(error, NameError) else next(iter(error.args), None)
            if name in notebook_names:
                error.add_note(_NOT_COPIED.format(name))
            raise

    return wrapper


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, origin: tuple[str, str]) -> object:
        return getattr(import_module(origin[0]), origin[1])


def new_cache(function: Callable[..., Any], parameters: dict[str, Any]) -> object:
    return functools.lru_cache(**parameters)(function)


def _is_filled_collection(value: Any) -> bool:
    is_namespace = isinstance(value, dict) and "__builtins__" in value
    is_array = getattr(type(value), "tobytes", None) and getattr(value, "ndim", 1)
    is_collection = is_array or isinstance(value, (dict, list, set, deque))
    return bool(is_collection and len(value) and not is_namespace)


def _contents(collection: Any) -> list[object] | bytes:
    if hasattr(collection, "tobytes"):
        return bytes(collection.tobytes())
    return [*collection, *(collection.values() if isinstance(collection, dict) else ())]


def _are_same(before: list[object] | bytes, now: list[object] | bytes) -> bool:
    if isinstance(before, bytes):
        return before == now
    return len(before) == len(now) and all(map(operator.is_, before, now))


def variables_of(owner: Any) -> Iterator[tuple[str, object]]:
    """Yield a dict's or a module's variables, or a function's defaults and closure, with their names."""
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
        self._name, self._original = name, stream  # Collecting the original would close its buffer.

    def write(self, text: str) -> int:
        if not channel.notify("print", (self._name, str(text))):  # This is a process pool's child.
            super().write(text)
        return len(text)


adapt = NotebookDay
