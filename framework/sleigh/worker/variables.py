"""Summarising a running frame's variables, without running any of the user's code.

Values are only ever passed to the methods of built-in types, so no `__len__`, property or metaclass runs. A
number stays a number, and anything else becomes (kind, size, content).
"""

from __future__ import annotations

import gc
import sys
from itertools import compress, islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import FrameType
    from typing import Any

_MOST_BITS = 200
_MOST_ITEMS, _MOST_INNER_ITEMS = 100, 6
_IS_FUNCTION = 0x1  # This is `CO_OPTIMIZED`. A class body may keep its names in a mapping of the user's.
_UNITS = {"items": (list, tuple, dict, set, frozenset), "characters": (str,), "bytes": (bytes, bytearray)}
_DEEPEST = 2
_COLLECTIONS: list[Any] = [[], (), "", "\N{SNOWMAN}", set(), {}, {}.values(), {}.items()]
_ITERATOR_TYPES = {id(type(iter(each))) for each in _COLLECTIONS}


class _Plain:
    pass


_DICT_SLOT = type(vars(_Plain)["__dict__"])
_mro_of, _dict_of = vars(type)["__mro__"].__get__, vars(type)["__dict__"].__get__


def live_iterators() -> list[Any]:
    """Return the iterators over built-in collections. A loop's own iterator is in no variable."""
    if sys.implementation.name != "cpython":
        return []
    objects = gc.get_objects()
    iterators = compress(objects, map(_ITERATOR_TYPES.__contains__, map(id, map(type, objects))))
    return list(islice((each for each in iterators if _collection_of(each) is not objects), _MOST_ITEMS))


def _collection_of(iterator: Any) -> Any:
    """Return None for an iterator that is exhausted."""
    return next(iter(gc.get_referents(iterator)), None)


def variables_of(frame: FrameType, iterators: list[Any], keep_alive: list[object]) -> dict[str, object]:
    """Summarise a frame's variables. `keep_alive` gets the values: freeing one could run its `__del__`.

    The position of an iterator is under `iter(NAME) N`, where NAME is a variable that holds its collection.
    It is empty for a list that has no name.
    """
    code = frame.f_code
    names = {name: frame.f_globals[name] for name in code.co_names if name in frame.f_globals}
    if code.co_flags & _IS_FUNCTION:
        names.update(frame.f_locals)
    for name, value in list(names.items()):
        names.update((f"{name}.{attribute}", each) for attribute, each in _attributes(value))
    keep_alive.append(names)
    summaries = {name: _summary(value) for name, value in names.items() if name[:1] != "."}
    for number, iterator in enumerate(iterators):
        collection = _collection_of(iterator)
        if summary := _summary(collection, _DEEPEST):
            holders = [name for name, value in names.items() if value is collection]
            holders = holders or [""] * (type(collection) is list)
            position = summary[1] - iterator.__length_hint__() - 1
            summaries.update(
                {f"iter({name}) {number}": ("range", 0, (position, summary[1], 1)) for name in holders}
            )
    return {name: summary for name, summary in summaries.items() if summary is not None}


def _attributes(value: object) -> Iterator[tuple[str, object]]:
    if not issubclass(type(value), (type, type(sys), type(_attributes))):
        for ancestor in _mro_of(type(value)):
            slot: Any = _dict_of(ancestor).get("__dict__")
            if type(slot) is _DICT_SLOT:
                items = list(dict.items(slot.__get__(value)))[:_MOST_ITEMS]
                yield from (item for item in items if type(item[0]) is str and item[0][:2] != "__")
                return


def _summary(value: Any, depth: int = 0) -> Any:
    kind = type(value)
    if kind is int:
        return value if value.bit_length() <= _MOST_BITS else ("digits", value.bit_length() * 3 // 10, None)
    if kind is float:
        return value
    if kind is range:
        return "range", 0, (value.start, value.stop, value.step)
    if kind is str and len(value) <= _MOST_ITEMS:
        return "characters", len(value), value.encode("ascii", "replace").decode()
    if (kind is list or kind is tuple or kind is dict) and depth < _DEEPEST:
        items = _first_items(value, _MOST_INNER_ITEMS if depth else _MOST_ITEMS)
        return "items", len(value), {key: _summary(item, depth + 1) for key, item in items}
    for unit, bases in _UNITS.items():
        for base in bases:
            if issubclass(kind, base):
                return unit, base.__len__(value), None
    if issubclass(kind, deque := _imported_type("collections", "deque")):
        return "items", deque.__len__(value), None
    if issubclass(kind, array := _imported_type("numpy", "ndarray")):
        return "items", array.size.__get__(value), None
    if kind is _imported_type("numpy", "int64"):
        return int(value)
    if kind is _imported_type("_functools", "_lru_cache_wrapper"):
        return "cached results", kind.cache_info(value).currsize, None
    return None


def _first_items(collection: Any, count: int) -> list[tuple[object, object]]:
    """Return the items that a loop's bounds are likely to come from, by index or by a plain key."""
    if type(collection) is dict:
        items = list(islice(collection.items(), count))
        return [item for item in items if type(item[0]) is int or type(item[0]) is str]
    return [*enumerate(collection[:count]), *((-1, last) for last in collection[-1:])]


def _imported_type(module: str, name: str) -> Any:
    """Return a library's type if the day has imported the library, else a type that has no instances."""
    return vars(sys.modules.get(module) or _Plain).get(name, _Plain)
