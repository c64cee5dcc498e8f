"""Putting the input where a program looks for it, in the copy of its repository."""

from __future__ import annotations

import json
import os
import re
from pathlib import Path, PureWindowsPath

from .confinement import ANY_BUT_EXAMPLES, ANY_FILE
from .copies import Copy
from .recipe import Recipe
from .sources import path_pattern, text_of

MODULES = (".js", ".mjs", ".cjs", ".ts", ".go", ".py")
_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_LITERAL = re.compile(rf"(\"{{3}}|'{{3}}|`).*?\1|\[(?:{_STRING}|[^]['\"])*\]|{_STRING}", re.DOTALL)
_INCLUDE = re.compile(rb'include_(?:str|bytes)!\(\s*"([^"]+)"')
_ANY_MODULE = "const input = '';\n{export}\n"
_EXPORTS = {
    True: "export { input, input as data };\nexport default input;",
    False: "module.exports = Object.assign(new String(input), { input, data: input });",
}


def hand_over(copy: Copy, recipe: Recipe, content: str) -> dict[Path, str]:
    """Write the input under each of its names. Return the files that now hold it, with those names."""
    placed = {}
    for name in (name for name in recipe.input if name not in (ANY_BUT_EXAMPLES, ANY_FILE)):
        path = Path(os.path.normpath(copy.root / name))
        if PureWindowsPath(name).anchor:  # It is a place on the owner's machine.
            _redirect(copy.root / recipe.file, name, path := copy.root.parent / "input.txt")
        if copy.holds(path) and not (path.is_dir() or any(map(Path.is_file, path.parents))):
            path.parent.mkdir(parents=True, exist_ok=True)
            text = _module(path, copy.root / recipe.file, content) if path.suffix in MODULES else content
            path.write_bytes(text.encode())
            placed[path] = name
    return placed


def stand_in_for_includes(copy: Copy) -> None:
    """One program may embed every day's input, and git will have left those out."""
    for source in (copy.root / name for name in copy.names if name.endswith(".rs")):
        for name in _INCLUDE.findall(text_of(copy.original / source.relative_to(copy.root))):
            path = Path(os.path.normpath(source.parent / os.fsdecode(name)))
            if copy.holds(path) and not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch()


def _redirect(source: Path, name: str, path: Path) -> None:
    code = re.sub(path_pattern(name), lambda _: os.fsencode(path.as_posix()), source.read_bytes())
    source.write_bytes(code)


def _module(path: Path, importer: Path, content: str) -> str:
    """Return a source file that holds the input, with this input in place of its longest literal."""
    is_imported = re.search(rb"^import\b", importer.read_bytes(), re.MULTILINE) is not None
    blank = _ANY_MODULE.format(export=_EXPORTS[is_imported])
    code = path.read_text("utf-8", "replace") if path.exists() else blank
    if not (old := max(_LITERAL.finditer(code), key=lambda found: len(found[0]), default=None)):
        return code
    if old[0].startswith("["):
        is_one_row = "\n" not in content.strip() and old[0].count(",") > 1
        items = content.strip().split(",") if is_one_row else content.splitlines()
        are_numbers = not set(old[0]) & set("'\"`") and all(re.fullmatch(r"-?[0-9]+", item) for item in items)
        new = json.dumps(list(map(int, items)) if are_numbers else items)
    else:  # The owner's code may count on the blank lines around the literal's text.
        inner = old[0].strip("`'\"")
        new = json.dumps("\n" * inner.startswith("\n") + content.rstrip("\r\n") + "\n" * inner.endswith("\n"))
    return code[: old.start()] + new + code[old.end() :]
