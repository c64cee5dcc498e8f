"""Packing a notebook's functions, with all that they refer to, for a worker. `worker/carried.py` unpacks."""

import dis
import functools
import inspect
import io
import linecache
import marshal
import os
import sys
from collections.abc import Iterator, Mapping
from types import CodeType, FunctionType
from typing import Any

import cloudpickle

from sleigh.core.days import Code
from sleigh.core.errors import SleighError
from sleigh.core.interpreters import Interpreter
from sleigh.worker import carried

_CACHE = type(functools.cache(len))


class Parcel:
    def __init__(self, functions: Mapping[str, object]) -> None:
        packer = _Packer(packed := io.BytesIO())
        try:
            packer.dump(dict(functions))
        except Exception as error:
            raise SleighError(
                f"`{_culprit(functions, packer.functions)}` cannot be carried to the process that runs your "
                f"functions ({error}). Create it inside the function that uses it."
            ) from None
        self._named = [each for each in packer.functions if _code_named_like(each) is each.__code__]
        files = {function.__code__.co_filename for function in packer.functions}
        stores = {name: _stored_into([functions.get("parse"), part]) for name, part in functions.items()}
        options = {
            "packed": packed.getvalue(),
            "path": [os.path.abspath(entry) for entry in sys.path],
            "sources": {file: linecache.getlines(file) for file in files if not os.path.exists(file)},
            "stores": stores,
            "relays_prints": sys.stdout is not sys.__stdout__,
        }
        python = Interpreter(sys.executable, "it is the one that called sleigh.check")
        self.code = Code(carried.__name__, options=options, python=python)

    def redefined(self) -> str | None:
        changed = (each for each in self._named if _code_named_like(each) not in (None, each.__code__))
        return next((function.__qualname__ for function in changed), None)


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
    return value.__module__ != "__main__" and _named_like(value) is value


def _named_like(value: Any) -> Any:
    owner = sys.modules.get(value.__module__)
    for name in getattr(value, "__qualname__", "").split("."):
        owner = getattr(owner, name, None)
    return owner


def _code_named_like(function: FunctionType) -> object:
    return getattr(inspect.unwrap(_named_like(function)), "__code__", None)


def _stored_into(functions: list[object]) -> list[str]:
    """Return the names through which these functions, or those that they call, store an item."""
    packer = _Packer(io.BytesIO())
    packer.dump(functions)
    names = set()
    for code in (code for function in packer.functions for code in _codes_in(function.__code__)):
        # In `memo[key] = value`, the instructions that load `memo` and store the item start at one place.
        steps = list(dis.get_instructions(code))
        stores = {
            _start(step) for step in steps if step.opname == "STORE_SUBSCR" or step.argval == "setdefault"
        }
        names |= {step.argval for step in steps if _start(step) in stores and isinstance(step.argval, str)}
    return sorted(names)


def _start(step: dis.Instruction) -> object:
    return step.positions and (step.positions.lineno, step.positions.col_offset)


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
    names = (name for each in _codes_in(code) for name in each.co_names)
    yield from ((name, namespace[name]) for name in names if name in namespace)
    yield from carried.variables_of(function)


def _codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes_in(constant)
