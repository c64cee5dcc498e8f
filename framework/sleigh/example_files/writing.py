"""Adding to a day's examples file. The examples that it has are never changed, but for being muted."""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import AoT, Table

from sleigh.core.days import Example
from sleigh.core.errors import SleighError
from sleigh.core.text import read_text, rewrite_text
from sleigh.example_files.reading import parse_examples


def add_examples(path: Path, examples: Iterable[Example], origin: str) -> list[Example]:
    """Add the answers that the file lacks, with `origin` as a comment. Return just what was added."""
    text = _text_of(path)
    added = []
    for example in examples:
        stored = parse_examples(text, path)
        twins = _twins_of(example, stored)
        known = {part for index in twins for part in stored[index].answers}
        lacking = {part: answer for part, answer in sorted(example.answers.items()) if part not in known}
        if lacking:
            added.append(new := replace(example, answers=lacking))
            text = _ready_for_adding(text, path)
            twin = stored[twins[0]] if twins else None
            # Each part may need parameters of its own. Those that the user has set are taken to suit both.
            if twin and (twin.params == new.params or not (twin.needs or new.needs)):
                text = _with_answers(text, twins[0], new, origin)
            else:
                text = _with_table(text, new, origin)
    if added:
        parse_examples(text, path)
        rewrite_text(path, text)
    return added


def mute_example(path: Path, example: Example, parts: Iterable[int]) -> None:
    text = _text_of(path)
    if example not in (stored := parse_examples(text, path)):
        raise SleighError(f"{example.name} is not in {path}, or has changed there since it ran.")
    document = tomlkit.parse(_ready_for_adding(text, path))
    _set(document["example"][stored.index(example)], "muted", sorted({*example.muted, *parts}))
    rewrite_text(path, tomlkit.dumps(document))


def _text_of(path: Path) -> str:
    return re.sub(r"\r\n?", "\n", read_text(path)) if path.exists() else ""


def _twins_of(example: Example, stored: list[Example]) -> list[int]:
    """Return the places of the examples with this input. Those with the same parameters come first."""
    twins = (index for index, each in enumerate(stored) if each.input == example.input)
    return sorted(twins, key=lambda index: stored[index].params != example.params)


def _ready_for_adding(text: str, path: Path) -> str:
    if not isinstance(tomlkit.parse(text).get("example"), AoT | None):
        raise SleighError(f"{path}: examples can be added only if each one starts with [[example]].")
    return text if text.endswith("\n") or not text else text + "\n"


def _with_table(text: str, example: Example, origin: str) -> str:
    lines = ["[[example]]", *(f"# {_comment(note)}" for note in (origin, example.caveat) if note)]
    if example.name != Example.name:
        lines.append(f"name = {_string(example.name)}")
    lines.append(f"input = {_block(example.input)}")
    lines += [f"part{part} = {_answer(answer)}" for part, answer in example.answers.items()]
    if example.params:
        params = tomlkit.inline_table()
        params.update(example.params)
        lines.append(f"params = {params.as_string()}")
    if example.needs:
        lines.append(f"needs = [{', '.join(map(_string, example.needs))}]")
    return text + ("\n" if text.strip() and not text.endswith("\n\n") else "") + "\n".join(lines) + "\n"


def _with_answers(text: str, index: int, example: Example, origin: str) -> str:
    document = tomlkit.parse(text)
    for part, answer in example.answers.items():
        value = tomlkit.value(_answer(answer))
        value.comment(_comment(f"{origin} {example.caveat}"))
        _set(document["example"][index], f"part{part}", value)
    return tomlkit.dumps(document)


def _set(table: Table, key: str, value: object) -> None:
    """The comments at a table's end are about the next one, so a new key goes above them."""
    body, below = table.value.body, list[Any]()
    while body[-1][0] is None:
        below.insert(0, body.pop())
    table[key] = value
    body += below


def _comment(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


def _answer(answer: str) -> str:
    return answer if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", answer) else _string(answer)


def _block(text: str) -> str:
    is_literal = "'''" not in text and text.replace("\n", "").replace("\t", "").isprintable()
    return f"'''\n{text}\n'''" if is_literal else _string(text)


def _string(text: str) -> str:
    """JSON's escapes are TOML's too. Nothing unprintable is left, so the file is safe to show."""
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in quoted)
