"""The one way from bytes to text, so that a solution sees the same whatever the source."""

import os
import tomllib
from pathlib import Path
from typing import Any, BinaryIO

import webencodings

from sleigh.core.errors import SleighError
from sleigh.core.storage import write_atomically

MOST_BYTES = 256 * 2**20


def decode(data: bytes, source: object) -> str:
    try:
        text, _ = webencodings.decode(data, "utf-8", errors="strict")
    except UnicodeDecodeError as error:
        raise SleighError(f"{source} is not UTF-8 text (byte {error.start}). Save it as UTF-8.") from None
    if "\0" in text:
        raise SleighError(f"{source} is not UTF-8 text (it holds a zero byte). Save it as UTF-8.")
    return text


def clean(text: str) -> str:
    """Drop a byte-order mark and final newlines, and make line ends LF. Every other space is kept."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\n")


def read_stream(stream: BinaryIO, source: object) -> str:
    fits = os.fstat(stream.fileno()).st_size <= MOST_BYTES
    if not fits or len(data := stream.read(MOST_BYTES + 1)) > MOST_BYTES:
        raise SleighError(f"{source} is over the limit of {MOST_BYTES // 2**20} MB.")
    return decode(data, source)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, path)
    except OSError as error:
        raise SleighError(f"Cannot read {path}: {error.strerror}.") from None


def rewrite_text(path: Path, text: str) -> None:
    """Save a user's file in the encoding that it has, with its byte-order mark and its line ends."""
    old = path.read_bytes() if path.exists() else b""
    old_text, encoding = webencodings.decode(old, "utf-8")
    mark = old.removesuffix(webencodings.encode(old_text, encoding))
    if old_text.count("\r\n") == old_text.count("\n") > 0:
        text = text.replace("\r\n", "\n").replace("\n", "\r\n")
    write_atomically(path, mark + webencodings.encode(text, encoding))


def parse_toml(text: str, source: object) -> dict[str, Any]:
    try:
        return tomllib.loads(clean(text))
    except ValueError as error:
        raise SleighError(f"{source} is not valid TOML: {error}.") from None
