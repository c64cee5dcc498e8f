"""Reading a running frame's variables without calling any of the day's code.

A value is only ever handed to the methods of a built-in type, so no `__len__`, property or metaclass of the
user's has a say. A number stays a number, and anything else becomes `(kind, size, content)`.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import FrameType
    from typing import Any

_MOST_BITS = 200
_MOST_ITEMS = 100
_IS_FUNCTION = 0x1  # This is `CO_OPTIMIZED`. A class body may keep its names in a mapping of the user's.
_UNITS = {"items": (list, tuple, dict, set, frozenset), "characters": (str,), "bytes": (bytes, bytearray)}
_ancestors, _namespace = vars(type)["__mro__"].__get__, vars(type)["__dict__"].__get__


class _Plain:
    pass


_DICT_SLOT = type(vars(_Plain)["__dict__"])


def variables_of(frame: FrameType, kept: list[object]) -> dict[str, object]:
    """`kept` takes what was read, since letting go of a value here could run its `__del__`."""
    code = frame.f_code
    names = {name: frame.f_globals[name] for name in code.co_names if name in frame.f_globals}
    if code.co_flags & _IS_FUNCTION:
        names.update(frame.f_locals)
    for name, value in list(names.items()):
        names.update((f"{name}.{attribute}", each) for attribute, each in _attributes(value))
    kept.append(names)
    summaries = ((name, _summary(value)) for name, value in names.items() if name[:1] != ".")
    return {name: summary for name, summary in summaries if summary is not None}


def _attributes(value: object) -> Iterator[tuple[str, object]]:
    if not issubclass(type(value), (type, type(sys), type(_attributes))):
        for ancestor in _ancestors(type(value)):
            slot: Any = _namespace(ancestor).get("__dict__")
            if type(slot) is _DICT_SLOT:
                items = list(dict.items(slot.__get__(value)))[:_MOST_ITEMS]
                yield from (item for item in items if type(item[0]) is str and item[0][:2] != "__")
                return


def _summary(value: Any) -> object:
    kind = type(value)
    if kind is int:
        return value if value.bit_length() <= _MOST_BITS else ("digits", value.bit_length() * 3 // 10, None)
    if kind is float:
        return value
    if kind is range:
        return "range", 0, (value.start, value.stop, value.step)
    if (kind is list or kind is tuple) and len(value) <= _MOST_ITEMS:
        items = list(value)
        return "items", len(items), items if all(type(item) is int for item in items) else None
    for unit, bases in _UNITS.items():
        for base in bases:
            if issubclass(kind, base):
                return unit, base.__len__(value), None
    if issubclass(kind, deque := _imported("collections", "deque")):
        return "items", deque.__len__(value), None
    if issubclass(kind, array := _imported("numpy", "ndarray")):
        return "items", array.size.__get__(value), None
    if kind is _imported("numpy", "int64"):
        return int(value)
    if kind is _imported("_functools", "_lru_cache_wrapper"):
        return "cached results", kind.cache_info(value).currsize, None
    return None


def _imported(module: str, name: str) -> Any:
    """Return a library's type if the day has imported it, else one that nothing is of."""
    return vars(sys.modules.get(module) or _Plain).get(name, _Plain)
