"""Checking the keys that tables and recipes share. A bad value raises ValueError, which says what is due."""

from collections.abc import Mapping
from typing import Any

from sleigh import PARTS
from sleigh.adapting import split_command
from sleigh.plugins.programs.program_adapter.places import Place, has_one_answer

_NAMES = {"year": 2021, "day": 1, "file": "", "dir": "", "root": "", "out": "", "python": ""}


def words_of(table: Mapping[str, object], key: str, *more_names: str) -> list[str]:
    """The command is split before its names are filled in, so that no file name can become two words."""
    command, names = table.get(key, ""), _NAMES | dict.fromkeys(more_names, "")
    try:
        if not isinstance(command, str) or (key in table and not command.strip()):
            raise ValueError("it must be a string")
        words = split_command(command)
        for word in words:
            word.format(**names)
    except (ValueError, LookupError, AttributeError, TypeError) as error:
        raise ValueError(
            f"{key} is bad ({error}); it may use {', '.join(f'{{{name}}}' for name in names)}"
        ) from None
    return words


def places_of(table: Mapping[str, Any]) -> dict[int, Place]:
    places = {}
    for part in (part for part in PARTS if f"part{part}" in table):
        value = table[f"part{part}"]
        fields = {"line": value} if isinstance(value, str) else value
        if not isinstance(fields, dict) or not fields.keys() <= set(Place._fields):
            raise ValueError(
                f"part{part} must be a line, or a table with the keys {', '.join(Place._fields)}"
            )
        places[part] = place = Place(of=None if "nth" in fields else 1)._replace(**fields)
        if not (isinstance(place.line, str) and has_one_answer(place.line)):
            raise ValueError(
                f'part{part} needs a line with one {{answer}} or {{word}}, as in "Total: {{answer}}"'
            )
        if not (type(place.nth) is int and place.nth and isinstance(place.of, int | None)):
            raise ValueError(f"part{part} needs whole numbers for nth and of, and nth cannot be 0")
    return places


def flag_of(table: Mapping[str, object], key: str) -> bool | None:
    if not isinstance(value := table.get(key), bool | None):
        raise ValueError(f"{key} must be true or false")
    return value
