"""Messages between the runner and a worker, on pipes of their own so that solutions may print freely."""

from __future__ import annotations

import marshal

TYPE_CHECKING = False  # Importing `typing` would slow every worker's start.
if TYPE_CHECKING:
    from typing import Any, BinaryIO

_FORMAT = 2  # Every CPython and PyPy reads this version of `marshal` alike.
_HEADER_BYTES = 8


def notify(kind: str, body: object = None) -> object:
    """Send the runner a message during a step, and return whether it was sent. A worker replaces this."""
    return False


def send(pipe: BinaryIO, kind: str, body: object = None) -> None:
    data = marshal.dumps((kind, body), _FORMAT)  # type: ignore[arg-type]
    pipe.write(len(data).to_bytes(_HEADER_BYTES, "big") + data)
    pipe.flush()


def receive(pipe: BinaryIO) -> tuple[str, Any]:
    """Return the next message's kind and body. Raise EOFError once the other end is closed."""
    size = int.from_bytes(pipe.read(_HEADER_BYTES), "big")
    kind, body = marshal.loads(pipe.read(size))
    return kind, body


def pack(arguments: dict[str, Any]) -> dict[str, Any] | bytes:
    """Pickle a step's arguments if a plugin has put in more than plain data, such as a `Path`."""
    if is_plain(arguments):
        return arguments
    import pickle

    return pickle.dumps(arguments, protocol=4)


def unpack(arguments: dict[str, Any] | bytes) -> dict[str, Any]:
    if isinstance(arguments, dict):
        return arguments
    import pickle

    return dict(pickle.loads(arguments))


def is_plain(value: Any) -> bool:
    if type(value) in (list, tuple, dict):
        return all(map(is_plain, value.items() if type(value) is dict else value))
    return value is None or type(value) in (str, int, float, bool)
