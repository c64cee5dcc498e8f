"""Packing a notebook's functions, with all that they refer to, for a worker. `worker/carried.py` unpacks."""

import functools
import io
import linecache
import marshal
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from types import CodeType, FunctionType
from typing import Any

import cloudpickle

from sleigh.core.days import Code
from sleigh.core.errors import SleighError
from sleigh.core.interpreters import Interpreter
from sleigh.worker import carried

_CACHE = type(functools.cache(len))


def code_of(functions: Mapping[str, object]) -> Code:
    packer = _Packer(packed := io.BytesIO())
    try:
        packer.dump(dict(functions))
    except Exception as error:
        raise SleighError(
            f"`{_culprit(functions, packer.functions)}` cannot be carried to the process that runs your "
            f"functions ({error}). Create it inside the function that uses it."
        ) from None
    files = {function.__code__.co_filename for function in packer.functions}
    options = {
        "packed": packed.getvalue(),
        "path": [os.path.abspath(entry) for entry in sys.path],
        "sources": {file: linecache.getlines(file) for file in files if not os.path.exists(file)},
        "relays_prints": sys.stdout is not sys.__stdout__,
    }
    python = Interpreter(sys.executable, "it is the one that called sleigh.check")
    return Code(carried.__name__, options=options, python=python)


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    """Caches arrive empty. What a module defines is not packed at all, since the worker imports it anew."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.functions: list[FunctionType] = []

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, _CACHE) and not _is_importable(value):
            own = {name: each for name, each in vars(value).items() if name != "cache_parameters"}
            return carried.cache_anew, (value.__wrapped__, value.cache_parameters()), own
        if isinstance(value, functools.cached_property):  # It may hold a lock.
            return functools.cached_property, (value.func,), {"attrname": value.attrname}
        if isinstance(value, CodeType):  # cloudpickle would drop the name of its file, which tracebacks need.
            return marshal.loads, (marshal.dumps(value),)
        if isinstance(value, FunctionType) and not _is_importable(value):
            self.functions.append(value)
        return super().reducer_override(value)


def _is_importable(value: Any) -> bool:
    module = None if value.__module__ == "__main__" else sys.modules.get(value.__module__)
    path = getattr(value, "__qualname__", "").split(".")
    return functools.reduce(lambda owner, name: getattr(owner, name, None), path, module) is value


def _culprit(parts: Mapping[str, object], functions: list[FunctionType]) -> str:
    """Return the name of the variable that cannot be packed. Data is blamed before the code that uses it."""
    variables = [variable for function in reversed(functions) for variable in _variables_of(function)]
    for name, value in sorted([*variables, *parts.items()], key=lambda variable: callable(variable[1])):
        try:
            _Packer(io.BytesIO()).dump(value)
        except Exception:
            return name
    return next(iter(parts))


def _variables_of(function: FunctionType) -> Iterator[tuple[str, object]]:
    code, namespace = function.__code__, function.__globals__
    yield from ((name, namespace[name]) for name in _names_in(code) if name in namespace)
    yield from zip(reversed(code.co_varnames[: code.co_argcount]), reversed(function.__defaults__ or ()))  # noqa: B905
    yield from (function.__kwdefaults__ or {}).items()
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # The cell is empty.
            yield name, cell.cell_contents


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
