"""Keeping what one run of a notebook's functions leaves behind from reaching the next.

A cache that the example has filled gives the example's answer for the real input. So the functions, and
those that they call, get empty caches and copies of their data, and everything is put back afterwards.
"""

import copy
import inspect
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from sleigh.worker.fingerprints import is_installed

_UNSET = object()


@contextmanager
def fresh_state(functions: Iterable[Callable[..., Any]]) -> Iterator[None]:
    with ExitStack() as undo:
        refresher = _Refresher(undo)
        for function in functions:
            refresher.visit(function)
        yield


class _Refresher:
    def __init__(self, undo: ExitStack) -> None:
        self._undo = undo
        self._visited: set[object] = set()
        self._alive: list[object] = []  # An id stays unique only while its object lives.
        self._copies: dict[int, Any] = {}  # One memo serves all, so that two names for a list stay one list.

    def visit(self, value: Any) -> None:
        """Follow whatever holds code, as long as the code is the user's."""
        if not self._is_new(id(value)):
            return
        self._alive.append(value)
        if isinstance(value, partial | MethodType | staticmethod | classmethod):
            for inside in filter(None, (getattr(value, name, None) for name in ("func", "__func__"))):
                self.visit(inside)
            self._refresh_instance(getattr(value, "__self__", None))
        elif isinstance(value, FunctionType):
            self._visit_function(value)
        elif isinstance(value, type):
            for owner in filter(_is_users, value.__mro__):
                self._refresh(
                    owner,
                    [
                        name
                        for name in vars(owner)
                        if not name.startswith("_") or inspect.isroutine(vars(owner)[name])
                    ],
                )
        elif hasattr(type(value), "cache_clear"):
            value.cache_clear()
            self._undo.callback(value.cache_clear)
            self.visit(value.__wrapped__)
        elif not isinstance(value, ModuleType):
            self.visit(type(value))
            if callable(value):  # It is not copied as other objects are, since it may be the part itself.
                self._refresh_instance(value)

    def _refresh_instance(self, instance: object) -> None:
        if hasattr(instance, "__dict__") and _is_users(type(instance)):
            self.visit(type(instance))
            self._refresh(instance, ["__dict__"])

    def _is_new(self, key: object) -> bool:
        is_new = key not in self._visited
        self._visited.add(key)
        return is_new

    def _visit_function(self, function: FunctionType) -> None:
        for cell in function.__closure__ or ():  # A decorator keeps the function and its memo there.
            with suppress(ValueError):
                self._refresh(cell, ["cell_contents"])
        if is_installed(function.__code__.co_filename):
            return
        self._refresh(function, ["__defaults__", "__kwdefaults__", *vars(function)])
        names, namespace = set(_names_in(function.__code__)), function.__globals__
        for name in names:
            value = namespace.get(name, _UNSET)
            if isinstance(value, ModuleType):
                self._refresh(value, names & vars(value).keys() if _is_users(value) else [])
            elif self._is_new((id(namespace), name)):
                self._undo.callback(_restore, namespace, name, value)
                if value is not _UNSET:
                    namespace[name] = self._fresh(value)

    def _refresh(self, owner: object, names: Iterable[str]) -> None:
        for name in names:
            if self._is_new((id(owner), name)):
                value = vars(owner)[name] if isinstance(owner, type) else getattr(owner, name)
                with suppress(AttributeError, TypeError):  # An enum's members cannot be set.
                    setattr(owner, name, self._fresh(value))
                    self._undo.callback(setattr, owner, name, value)

    def _fresh(self, value: Any) -> Any:
        self.visit(value)
        # A bare `object()` is a sentinel, and works only as long as it is the same one.
        if callable(value) or isinstance(value, ModuleType) or type(value) is object:
            return value
        with suppress(Exception):  # An open file or a lock cannot be copied.
            return copy.deepcopy(value, self._copies)
        return value


def _names_in(code: CodeType) -> Iterator[str]:
    yield from (name for name in code.co_names if not name.startswith("__"))
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _is_users(thing: type | ModuleType) -> bool:
    module = thing if isinstance(thing, ModuleType) else sys.modules.get(thing.__module__)
    file = getattr(module, "__file__", None)
    return getattr(module, "__name__", "") == "__main__" or (file is not None and not is_installed(file))


def _restore(namespace: dict[str, Any], name: str, value: object) -> None:
    if value is _UNSET:
        namespace.pop(name, None)
    else:
        namespace[name] = value
