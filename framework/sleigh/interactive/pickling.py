"""Pickling a notebook's functions with all that they refer to, for `worker/notebook_adapter.py` to load."""

import decimal
import dis
import enum
import functools
import importlib
import inspect
import io
import linecache
import marshal
import os
import pickle
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import pairwise
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle

from sleigh.core.days import Code
from sleigh.core.errors import SleighError
from sleigh.core.workspace import Interpreter
from sleigh.interactive.users_modules import users_modules
from sleigh.worker import notebook_adapter
from sleigh.worker.notebook_adapter import variables_of

_CACHE = type(functools.cache(len))
_DYNAMIC_LOOKUPS = {"globals", "eval", "exec"}


class PickledFunctions:
    def __init__(self, functions: Mapping[str, object]) -> None:
        with _UsersModules() as modules:
            pickler = _Pickler(modules)
            try:
                pickler.dump_with_modules(dict(functions), only_named=False)
                pickler.dump((_memos(functions, modules), decimal.getcontext()))
            except Exception as error:
                raise SleighError(
                    f"`{_culprit(functions, pickler)}` cannot be copied to the process that runs your "
                    f"functions ({error}). Create it inside the function that uses it."
                ) from None
        self._named = [each for each in pickler.functions if _current_code(each) is each.__code__]
        files = {function.__code__.co_filename for function in pickler.functions}
        may_miss_names = not pickler.names.isdisjoint(_DYNAMIC_LOOKUPS)
        options = {
            "pickled": pickler.file.getvalue(),
            "path": [os.path.abspath(entry) for entry in sys.path],
            "sources": {file: linecache.getlines(file) for file in files if not os.path.exists(file)},
            "notebook_names": list(vars(sys.modules["__main__"])) if may_miss_names else [],
            "relays_prints": sys.stdout is not sys.__stdout__,
        }
        python = Interpreter(sys.executable, "it is the one that called sleigh.check")
        self.code = Code(notebook_adapter.__name__, options=options, python=python)

    def redefined(self) -> str | None:
        """Return the name of a function that the notebook has redefined since it was pickled, if any."""
        changed = (each for each in self._named if _current_code(each) not in (None, each.__code__))
        return next((function.__qualname__ for function in changed), None)


class _UsersModules(ExitStack):
    """The user's modules. The worker imports them, then overwrites their variables with the notebook's.

    Classes are not replaced, since many do not survive a copy. Only their attributes are.
    """

    def __init__(self) -> None:
        super().__init__()
        self.by_name = {name: module for name, module in users_modules().items() if module.__name__ == name}
        self.origins = {
            id(value): (module_name, name)
            for module_name, module in self.by_name.items()
            for name, value in _attributes_of(module)
        }
        self._copyable: dict[int, bool] = {}
        for name in self.by_name.keys() - cloudpickle.list_registry_pickle_by_value():
            cloudpickle.register_pickle_by_value(self.by_name[name])
            self.callback(cloudpickle.unregister_pickle_by_value, self.by_name[name])

    def can_copy(self, value: object) -> bool:
        if id(value) not in self._copyable:
            self._copyable[id(value)] = _survives_copying(value)
        return self._copyable[id(value)]


class _Namespace:
    """Pickles as a module's globals, so that the module and its functions share them in the worker too."""

    def __init__(self, module: ModuleType) -> None:
        self.module = module

    def __reduce__(self) -> tuple[Any, ...]:
        return vars, (self.module,)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, modules: _UsersModules) -> None:
        self.file, self.modules = io.BytesIO(), modules
        super().__init__(self.file)
        self.globals_ref.update({id(vars(each)): _Namespace(each) for each in modules.by_name.values()})
        self.functions: list[FunctionType] = []
        self.objects: list[object] = []
        """All that was pickled, except values of the built-in types."""
        self.names: set[str] = set()
        """The globals, attributes and imports that the functions name."""
        self._imported: list[object] = []  # These are the user's modules and their classes.

    def dump_with_modules(self, value: object, *, only_named: bool) -> None:
        """Dump the value, then lists of the variables of the modules that it uses, then an empty list."""
        self.dump(value)
        done: set[tuple[object, str]] = set()
        while True:
            named = [module for name, module in self.modules.by_name.items() if name in self.names]
            variables = [
                (owner, name, value)
                for owner in dict.fromkeys([*self._imported, *named])
                for name, value in _attributes_of(owner)
                if (owner, name) not in done and (name in self.names or not only_named)
                if self.modules.can_copy(value)
            ]
            self.dump(variables)
            if not variables:
                return
            done.update((owner, name) for owner, name, _ in variables)

    def persistent_id(self, value: object) -> tuple[str, str] | None:
        """A module's variable that cannot be copied, such as a lock, is taken from the worker's import."""
        origin = self.modules.origins.get(id(value))
        return origin if origin and not self.modules.can_copy(value) else None

    def reducer_override(self, value: Any) -> Any:
        self.objects.append(value)
        own = self.modules.by_name
        if isinstance(value, ModuleType) and value.__name__ in own:
            self._imported.append(value)
            return importlib.import_module, (value.__name__,)
        if isinstance(value, type) and value.__module__ in own and _look_up_by_name(value) is value:
            self._imported.append(value)
            return NotImplemented  # The class is then pickled by name.
        if isinstance(value, _CACHE) and not self._is_from_library(value):  # The copy starts empty.
            state = {name: each for name, each in vars(value).items() if name != "cache_parameters"}
            return notebook_adapter.new_cache, (value.__wrapped__, value.cache_parameters()), state
        if isinstance(value, functools.cached_property):  # It may hold a lock.
            return functools.cached_property, (value.func,), {"attrname": value.attrname}
        if isinstance(value, CodeType):  # cloudpickle would drop the file name, which tracebacks need.
            return marshal.loads, (marshal.dumps(value),)
        if isinstance(value, tuple) and isinstance(type(value).__new__, FunctionType):
            # Pickle would hand such a class all its items as one argument, as in `Vector((0, 1))`.
            return tuple.__new__, (type(value), tuple(value)), getattr(value, "__dict__", None)
        if type(value).__name__ == "TypeAliasType":  # The worker could not look it up by name.
            return type(value), (value.__name__, object)
        if isinstance(value, FunctionType) and not self._is_from_library(value):
            self.functions.append(value)
            self.names.update(name for code in _codes_in(value.__code__) for name in code.co_names)
        return super().reducer_override(value)

    def _is_from_library(self, value: Any) -> bool:
        is_own = value.__module__ == "__main__" or value.__module__ in self.modules.by_name
        return not is_own and _look_up_by_name(value) is value


def _attributes_of(owner: object) -> list[tuple[str, object]]:
    """Return the variables of a module or the attributes of a class, without Python's own."""
    private = "_" if isinstance(owner, type) else "__"
    attributes = {} if isinstance(owner, enum.EnumType) else vars(owner)
    return [(name, value) for name, value in attributes.items() if not name.startswith(private)]


def _survives_copying(value: object) -> bool:
    """Can the value be copied? A decorated function cannot, since its closure may hold a cache or a lock."""
    if isinstance(value, FunctionType | ModuleType):
        return not getattr(value, "__closure__", None) or value.__module__ == "__main__"
    if _succeeds(pickle.dumps, value):
        return _succeeds(pickle.loads, pickle.dumps(value))
    return _succeeds(cloudpickle.dumps, value)  # It may hold a lambda.


def _succeeds(function: Callable[[Any], object], value: object) -> bool:
    try:
        function(value)
    except Exception:
        return False
    return True


def _memos(functions: Mapping[str, object], modules: _UsersModules) -> dict[str, list[object]]:
    """Return the collections that each part stores into, or that `parse` does."""
    memos = {}
    for name, part in functions.items():
        pickler = _Pickler(modules)
        pickler.dump_with_modules([functions.get("parse"), part], only_named=True)
        memos[name] = list(stored_into(pickler.functions, pickler.objects))
    return memos


def _culprit(parts: Mapping[str, object], failed: _Pickler) -> str:
    """Return the name of the variable that cannot be pickled. Data is blamed before code that uses it."""
    variables = [variable for function in reversed(failed.functions) for variable in _references_of(function)]
    suspects = sorted([*variables, *parts.items()], key=lambda variable: callable(variable[1]))
    culprits = (name for name, value in suspects if not _succeeds(_Pickler(failed.modules).dump, value))
    return next(culprits, next(iter(parts)))


def _look_up_by_name(value: Any) -> Any:
    owner = sys.modules.get(value.__module__)
    for name in getattr(value, "__qualname__", "").split("."):
        owner = getattr(owner, name, None)
    return owner


def _current_code(function: FunctionType) -> object:
    return getattr(inspect.unwrap(_look_up_by_name(function)), "__code__", None)


def _references_of(function: FunctionType) -> Iterator[tuple[str, object]]:
    namespace = function.__globals__
    names = (name for code in _codes_in(function.__code__) for name in code.co_names)
    yield from ((name, namespace[name]) for name in names if name in namespace)
    yield from variables_of(function)


def stored_into(functions: Sequence[FunctionType], owners: Sequence[object]) -> Iterator[object]:
    """Yield each global, default, closure variable or attribute of `owners` that the functions store into.

    This reads the bytecode, since the REPL keeps no source.
    """
    attributes = set()
    for function in functions:
        own_variables = dict(variables_of(function))
        for code in _codes_in(function.__code__):
            for operation, name in _stored_containers(code):
                is_own_variable = code is function.__code__ or name in code.co_freevars
                if operation == "LOAD_GLOBAL":
                    yield function.__globals__.get(name)
                elif operation == "LOAD_ATTR":
                    attributes.add(name)
                elif is_own_variable:
                    yield own_variables.get(name)
    for owner in owners if attributes else ():
        namespace = getattr(owner, "__dict__", {})
        yield from (namespace[name] for name in attributes if name in namespace)


def _codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes_in(constant)


def _stored_containers(code: CodeType) -> Iterator[tuple[str, str]]:
    """Yield the operation and name that load `memo` in each `memo[key] = value` or `memo.setdefault`.

    In the source, the instruction that loads `memo` starts at the same position as the one that stores.
    """
    steps = list(dis.get_instructions(code))
    stores = [_span(step) for step in steps if step.opname == "STORE_SUBSCR" or step.argval == "setdefault"]
    for step, following in pairwise(steps):
        # From Python 3.13 one instruction may take two variables, and it has only the first one's position.
        is_pair = "FAST" in step.opname and isinstance(step.argval, tuple)
        first, second = step.argval if is_pair else (step.argval, None)
        for start, end in stores:
            if _span(step)[0] == start and isinstance(first, str):
                yield step.opname, first
            elif second and start <= _span(following)[0] < end and not start <= _span(step)[0] < end:
                yield step.opname, second


def _span(step: dis.Instruction) -> tuple[tuple[int, int], tuple[int, int]]:
    line, end_line, column, end_column = (number or 0 for number in step.positions or dis.Positions())
    return (line, column), (end_line, end_column)
