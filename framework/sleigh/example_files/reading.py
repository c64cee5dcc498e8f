"""Reading a day's examples file, with errors that name the file and the example."""

import re
from pathlib import Path
from typing import Any

from sleigh.core.days import PARTS, Example
from sleigh.core.errors import SleighError
from sleigh.core.text import parse_toml, read_text
from sleigh.worker.answers import answer_text
from sleigh.worker.refusal import Refusal

FROM_PAGE = "Guessed from the puzzle page: correct or delete it as you like."
_CAVEAT = re.compile(rf"# {re.escape(FROM_PAGE)}(?:\n#)? (.+)")
_HEADER = re.compile(r"^\[\[example\]\]", re.MULTILINE)
_KEYS = ("name", "input", "part1", "part2", "params", "needs", "muted")


def read_examples(path: Path) -> list[Example]:
    return parse_examples(read_text(path), path) if path.exists() else []


def parse_examples(text: str, path: Path) -> list[Example]:
    document = parse_toml(text, path)
    tables = document.pop("example", [])
    if document:
        raise SleighError(
            f"{path}: unknown key {next(iter(document))!r}. Each example starts with [[example]]."
        )
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise SleighError(f"{path}: each example starts with [[example]], in double brackets.")
    sections = _HEADER.split(text.replace("\r\n", "\n"))[1:]
    sections = sections if len(sections) == len(tables) else [""] * len(tables)
    return [_example(table, path, number, sections[number - 1]) for number, table in enumerate(tables, 1)]


def _example(table: dict[str, Any], path: Path, number: int, section: str) -> Example:
    name = table.get("name", f"example {number}")
    source = f"{path}, example {number}" + (f" ({name})" if "name" in table else "")
    if problem := _problem(table):
        raise SleighError(f"{source}: {problem}.")
    answers = {}
    for part in PARTS:
        if f"part{part}" in table:
            try:
                answers[part], _ = answer_text(table[f"part{part}"])
            except Refusal as refusal:
                raise SleighError(f"{source}, part{part}: {refusal}") from None
    params, caveat = table.get("params", {}), " ".join(dict.fromkeys(_CAVEAT.findall(section)))
    needs = tuple(key for key in table.get("needs", []) if key in params)
    muted = tuple(table.get("muted", []))
    return Example(table["input"], answers, name, params, source, caveat, needs, muted)


def _problem(table: dict[str, Any]) -> str | None:
    if unknown := [key for key in table if key not in _KEYS]:
        return f"unknown key {unknown[0]!r}; the keys are {', '.join(_KEYS)}"
    if not isinstance(table.get("input"), str):
        return "it needs an input, in quotes"
    if not isinstance(table.get("name", ""), str):
        return "its name must be in quotes"
    if "part1" not in table and "part2" not in table:
        return "it has no answer; give part1 or part2"
    if not isinstance(table.get("params", {}), dict) or not _is_plain(table.get("params", {})):
        return "params must be a table of numbers, strings, booleans or lists, as in { steps = 10 }"
    if not _is_list_of(str, table.get("needs", [])):
        return 'needs must list names of its params, as in ["steps"]'
    if not _is_list_of(int, muted := table.get("muted", [])) or not set(muted) <= set(PARTS):
        return "muted must list parts, as in [2]"
    return None


def _is_list_of(kind: type, value: object) -> bool:
    return isinstance(value, list) and all(type(each) is kind for each in value)


def _is_plain(value: object) -> bool:
    if isinstance(value, dict | list):
        return all(map(_is_plain, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str | int | float)
