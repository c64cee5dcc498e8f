"""The one editor of `pyproject.toml`. It only ever adds, and keeps the user's comments and line ends."""

from collections.abc import Mapping
from pathlib import Path

from sleigh.core.errors import SleighError
from sleigh.core.text import parse_toml, read_text, rewrite_text


def add_settings(root: Path, table: str, settings: Mapping[str, object]) -> bool:
    """Give a table such as `tool.sleigh` the keys that it lacks. Say whether the file has changed."""
    import tomlkit

    file = root / "pyproject.toml"
    original = read_text(file) if file.exists() else ""
    parse_toml(original, file)
    document = place = tomlkit.parse(before := original.replace("\r\n", "\n"))
    *outer, inner = table.split(".")
    try:
        for name in outer:
            place = place.setdefault(name, tomlkit.table(is_super_table=True))
        place = place.setdefault(inner, tomlkit.table(is_super_table=False))
    except (AttributeError, ValueError):
        raise SleighError(
            f"{file} cannot take the table [{table}] as it is written. Add it yourself."
        ) from None
    place.update({key: value for key, value in settings.items() if key not in place})
    if (text := tomlkit.dumps(document)) != before:
        parse_toml(text, f"{file}, with [{table}] added,")
        rewrite_text(file, text)
    return text != before
