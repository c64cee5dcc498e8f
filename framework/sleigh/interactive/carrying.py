"""Packing a notebook's functions, with all that they refer to, for a worker. `worker/carried.py` unpacks."""

import decimal
import functools
import inspect
import io
import linecache
import marshal
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle

from sleigh.core.days import Code
from sleigh.core.errors import SleighError
from sleigh.core.interpreters import Interpreter
from sleigh.interactive.memos import codes_in, stored_into
from sleigh.interactive.users_modules import users_modules
from sleigh.worker import carried

_CACHE = type(functools.cache(len))
_OF_THE_IMPORT = ("__builtins__", "__loader__", "__spec__", "__path__")
_LOOK_UP_BY_TEXT = {"globals", "eval", "exec"}


class Parcel:
    def __init__(self, functions: Mapping[str, object]) -> None:
        self._modules = users_modules()
        self._left_to_import: dict[int, tuple[str, str]] = {}
        with ExitStack() as stack:
            for name in self._modules.keys() - cloudpickle.list_registry_pickle_by_value():
                if self._modules[name].__name__ == name:  # It may be listed under a second name too.
                    cloudpickle.register_pickle_by_value(self._modules[name])
                    stack.callback(cloudpickle.unregister_pickle_by_value, self._modules[name])
            packer = self._packed(functions)
        self._named = [each for each in packer.functions if _code_named_like(each) is each.__code__]
        files = {function.__code__.co_filename for function in packer.functions}
        may_miss_names = not packer.names.isdisjoint(_LOOK_UP_BY_TEXT)
        options = {
            "packed": packer.file.getvalue(),
            "path": [os.path.abspath(entry) for entry in sys.path],
            "sources": {file: linecache.getlines(file) for file in files if not os.path.exists(file)},
            "notebook_names": list(vars(sys.modules["__main__"])) if may_miss_names else [],
            "relays_prints": sys.stdout is not sys.__stdout__,
        }
        python = Interpreter(sys.executable, "it is the one that called sleigh.check")
        self.code = Code(carried.__name__, options=options, python=python)

    def redefined(self) -> str | None:
        changed = (each for each in self._named if _code_named_like(each) not in (None, each.__code__))
        return next((function.__qualname__ for function in changed), None)

    def _packed(self, functions: Mapping[str, object]) -> "_Packer":
        while True:
            packer = self._packer()
            try:
                packer.pack(dict(functions), whole_modules=True)
                packer.dump((self._memos(functions), decimal.getcontext()))
            except Exception as error:
                if not self._leave_some_to_import(packer.modules):
                    raise SleighError(
                        f"`{self._culprit(functions, packer.functions)}` cannot be carried to the process "
                        f"that runs your functions ({error}). Create it inside the function that uses it."
                    ) from None
            else:
                return packer

    def _packer(self) -> "_Packer":
        return _Packer(self._modules, self._left_to_import)

    def _memos(self, functions: Mapping[str, object]) -> dict[str, list[object]]:
        """Return the collections that each part stores into, or that `parse` does."""
        memos = {}
        for name, part in functions.items():
            (packer := self._packer()).pack([functions.get("parse"), part], whole_modules=False)
            memos[name] = list(stored_into(packer.functions, packer.objects))
        return memos

    def _leave_some_to_import(self, modules: list[ModuleType]) -> bool:
        """A module's lock or generator is made anew from its file. Say whether more of those were found."""
        known = len(self._left_to_import)
        for module in modules:
            for name, value in _variables_of_module(module):
                if not isinstance(value, type | FunctionType | _CACHE) and not self._can_pack(value):
                    self._left_to_import[id(value)] = module.__name__, name
        return len(self._left_to_import) > known

    def _culprit(self, parts: Mapping[str, object], functions: list[FunctionType]) -> str:
        """Return the name of the variable that cannot be packed. Data is blamed before code that uses it."""
        variables = [variable for function in reversed(functions) for variable in _variables_of(function)]
        suspects = sorted([*variables, *parts.items()], key=lambda variable: callable(variable[1]))
        return next((name for name, value in suspects if not self._can_pack(value)), next(iter(parts)))

    def _can_pack(self, value: object) -> bool:
        try:
            self._packer().dump(value)
        except Exception:
            return False
        return True


class _Namespace:
    """Stands for a module's globals, so that in the worker its functions and the module share them again."""

    def __init__(self, module: ModuleType) -> None:
        self.module = module

    def __reduce__(self) -> tuple[Any, ...]:
        return vars, (self.module,)


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    """Caches arrive empty. The user's modules go by value, and a library is imported anew."""

    def __init__(self, own: Mapping[str, ModuleType], left_to_import: Mapping[int, tuple[str, str]]) -> None:
        self.file = io.BytesIO()
        super().__init__(self.file)
        self._own, self._left_to_import = own, left_to_import
        self.globals_ref.update({id(vars(module)): _Namespace(module) for module in own.values()})
        self.functions: list[FunctionType] = []
        self.modules: list[ModuleType] = []
        self.objects: list[object] = []
        """All that was packed, but for values of the built-in types."""
        self.names: set[str] = set()
        """The globals, attributes and imports that the functions name."""

    def pack(self, value: object, *, whole_modules: bool) -> None:
        """Dump the value, then the variables of the modules that it leads to, and then an empty list."""
        self.dump(value)
        done: set[tuple[ModuleType, str]] = set()
        while True:
            imported = [module for name, module in self._own.items() if name in self.names]
            variables = [
                (module, name, value)
                for module in dict.fromkeys([*self.modules, *imported])
                for name, value in _variables_of_module(module)
                if (whole_modules or name in self.names) and (module, name) not in done
            ]
            self.dump(variables)
            if not variables:
                return
            done.update((module, name) for module, name, _ in variables)

    def reducer_override(self, value: Any) -> Any:
        if id(value) in self._left_to_import:
            module, name = self._left_to_import[id(value)]
            return carried.variable_in_file, (module, self._own[module].__file__, name)
        self.objects.append(value)
        if isinstance(value, ModuleType) and value.__name__ in self._own:
            self.modules.append(value)
            return carried.empty_module, (value.__name__, list(vars(value).get("__path__", [])))
        if isinstance(value, _CACHE) and not self._is_of_a_library(value):
            own = {name: each for name, each in vars(value).items() if name != "cache_parameters"}
            return carried.cache_anew, (value.__wrapped__, value.cache_parameters()), own
        if isinstance(value, functools.cached_property):  # It may hold a lock.
            return functools.cached_property, (value.func,), {"attrname": value.attrname}
        if isinstance(value, CodeType):  # cloudpickle would drop the name of its file, which tracebacks need.
            return marshal.loads, (marshal.dumps(value),)
        if isinstance(value, FunctionType) and not self._is_of_a_library(value):
            self.functions.append(value)
            self.names.update(name for code in codes_in(value.__code__) for name in code.co_names)
        return super().reducer_override(value)

    def _is_of_a_library(self, value: Any) -> bool:
        is_own = value.__module__ == "__main__" or value.__module__ in self._own
        return not is_own and _named_like(value) is value


def _named_like(value: Any) -> Any:
    owner = sys.modules.get(value.__module__)
    for name in getattr(value, "__qualname__", "").split("."):
        owner = getattr(owner, name, None)
    return owner


def _code_named_like(function: FunctionType) -> object:
    return getattr(inspect.unwrap(_named_like(function)), "__code__", None)


def _variables_of_module(module: ModuleType) -> list[tuple[str, object]]:
    return [(name, value) for name, value in vars(module).items() if name not in _OF_THE_IMPORT]


def _variables_of(function: FunctionType) -> Iterator[tuple[str, object]]:
    code, namespace = function.__code__, function.__globals__
    names = (name for each in codes_in(code) for name in each.co_names)
    yield from ((name, namespace[name]) for name in names if name in namespace)
    yield from carried.variables_of(function)
