"""The TOML file of examples beside a day: reading it, and adding to it.

An example in the file is never changed, except to mute it or to add a missing answer. tomlkit is slow to
import and only editing needs it, so it is imported late.
"""

import json
import os
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from sleigh.core.calendar import Puzzle
from sleigh.core.days import PARTS, Example
from sleigh.core.errors import SleighError
from sleigh.core.host import Host
from sleigh.core.storage import digest, locked, parse_toml, read_text, rewrite_text, write_atomically
from sleigh.site.pages import PuzzlePage
from sleigh.site.site import Site
from sleigh.worker.answers import answer_text
from sleigh.worker.failures import Refusal

_FROM_PAGE = "Guessed from the puzzle page: correct or delete it as you like."
_CAVEAT = re.compile(rf"# {re.escape(_FROM_PAGE)}(?:\n#)? (.+)")
_HEADER = re.compile(r"^\[\[example\]\]", re.MULTILINE)
_KEYS = ("name", "input", "part1", "part2", "params", "needs", "muted")


def read_examples(path: Path) -> list[Example]:
    """Return the examples in a day's TOML file, or none if the file does not exist."""
    return _parse_examples(read_text(path), path) if path.exists() else []


def _parse_examples(text: str, path: Path) -> list[Example]:
    document = parse_toml(text, path)
    tables = document.pop("example", [])
    if document:
        raise SleighError(
            f"{path}: unknown key {next(iter(document))!r}. Each example starts with [[example]]."
        )
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise SleighError(f"{path}: each example starts with [[example]], in double brackets.")
    # A caveat is a comment, which the TOML parser drops, so each example also gets its section of the text.
    sections = _HEADER.split(text.replace("\r\n", "\n"))[1:]
    if len(sections) != len(tables):
        sections = [""] * len(tables)
    return [
        _parse_example(table, path, number, sections[number - 1]) for number, table in enumerate(tables, 1)
    ]


def _parse_example(table: dict[str, Any], path: Path, number: int, section: str) -> Example:
    name = table.get("name", f"example {number}")
    source = f"{path}, example {number}" + (f" ({name})" if "name" in table else "")
    if problem := _problem_in(table):
        raise SleighError(f"{source}: {problem}.")
    answers = {}
    for part in PARTS:
        if f"part{part}" in table:
            try:
                answers[part], _ = answer_text(table[f"part{part}"])
            except Refusal as refusal:
                raise SleighError(f"{source}, part{part}: {refusal}") from None
    params = table.get("params", {})
    caveat = " ".join(dict.fromkeys(_CAVEAT.findall(section)))
    needs = tuple(key for key in table.get("needs", []) if key in params)
    muted = tuple(table.get("muted", []))
    return Example(table["input"], answers, name, params, source, caveat, needs, muted)


def _problem_in(table: dict[str, Any]) -> str | None:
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


def store_from_page(
    host: Host, puzzle: Puzzle, path: Path, page: PuzzlePage, *, afresh: bool = False
) -> list[Example]:
    """Add a page's examples. Each is offered once, so a deleted one stays deleted, unless `afresh`."""
    offered_file = host.service(Site).places.state / "offered" / digest(os.fsencode(path))
    guesses = host.page_examples(page.html, puzzle)
    with locked(offered_file):
        offered = set(offered_file.read_bytes().split()) if offered_file.exists() and not afresh else set()
        new = []
        for guess in guesses:
            answers = {p: text for p, text in guess.answers.items() if _offer_key(guess, p) not in offered}
            new.append(replace(guess, answers=answers))
        origin = next((guess.source for guess in guesses if guess.source), _FROM_PAGE)
        added = add_examples(path, new, origin)
        offered |= {_offer_key(guess, part) for guess in guesses for part in guess.answers}
        write_atomically(offered_file, b"\n".join(sorted(offered)))
    return added


def _offer_key(example: Example, part: int) -> bytes:
    return f"{digest(example.input.encode())}:{part}".encode()


def add_examples(path: Path, examples: Iterable[Example], origin: str) -> list[Example]:
    """Add the answers that the file lacks, with `origin` as a comment. Return just what was added."""
    text = _read_with_lf(path)
    added = []
    for example in examples:
        stored = _parse_examples(text, path)
        indexes = _indexes_with_same_input(example, stored)
        known = {part for index in indexes for part in stored[index].answers}
        missing = {part: answer for part, answer in sorted(example.answers.items()) if part not in known}
        if missing:
            added.append(new := replace(example, answers=missing))
            text = _ready_to_edit(text, path)
            existing = stored[indexes[0]] if indexes else None
            # Each part may need parameters of its own. Parameters that the user has set suit both parts.
            if existing and (existing.params == new.params or not (existing.needs or new.needs)):
                text = _with_answers(text, indexes[0], new, origin)
            else:
                text = _with_table(text, new, origin)
    if added:
        _parse_examples(text, path)  # Never write a file that cannot be read back.
        rewrite_text(path, text)
    return added


def mute_example(path: Path, example: Example, parts: Iterable[int]) -> None:
    import tomlkit

    text = _read_with_lf(path)
    if example not in (stored := _parse_examples(text, path)):
        raise SleighError(f"{example.name} is not in {path}, or has changed there since it ran.")
    document = tomlkit.parse(_ready_to_edit(text, path))
    _set_key(document["example"][stored.index(example)], "muted", sorted({*example.muted, *parts}))
    rewrite_text(path, tomlkit.dumps(document))


def _read_with_lf(path: Path) -> str:
    return re.sub(r"\r\n?", "\n", read_text(path)) if path.exists() else ""


def _indexes_with_same_input(example: Example, stored: list[Example]) -> list[int]:
    """Examples that also have the same parameters come first."""
    indexes = (index for index, each in enumerate(stored) if each.input == example.input)
    return sorted(indexes, key=lambda index: stored[index].params != example.params)


def _ready_to_edit(text: str, path: Path) -> str:
    import tomlkit

    if not isinstance(tomlkit.parse(text).get("example"), tomlkit.items.AoT | None):
        raise SleighError(f"{path}: examples can be added only if each one starts with [[example]].")
    return text if text.endswith("\n") or not text else text + "\n"


def _with_table(text: str, example: Example, origin: str) -> str:
    import tomlkit

    lines = ["[[example]]", *(f"# {_comment(note)}" for note in (origin, example.caveat) if note)]
    if example.name != Example.name:
        lines.append(f"name = {_toml_string(example.name)}")
    lines.append(f"input = {_toml_block(example.input)}")
    lines += [f"part{part} = {_toml_answer(answer)}" for part, answer in example.answers.items()]
    if example.params:
        params = tomlkit.inline_table()
        params.update(example.params)
        lines.append(f"params = {params.as_string()}")
    if example.needs:
        lines.append(f"needs = [{', '.join(map(_toml_string, example.needs))}]")
    return text + ("\n" if text.strip() and not text.endswith("\n\n") else "") + "\n".join(lines) + "\n"


def _with_answers(text: str, index: int, example: Example, origin: str) -> str:
    import tomlkit

    document = tomlkit.parse(text)
    for part, answer in example.answers.items():
        value = tomlkit.value(_toml_answer(answer))
        value.comment(_comment(f"{origin} {example.caveat}"))
        _set_key(document["example"][index], f"part{part}", value)
    return tomlkit.dumps(document)


def _set_key(table: Any, key: str, value: object) -> None:
    """Set a key above any comments that end the table, since those describe the next example."""
    body, below = table.value.body, list[Any]()
    while body[-1][0] is None:
        below.insert(0, body.pop())
    table[key] = value
    body += below


def _comment(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


def _toml_answer(answer: str) -> str:
    return answer if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", answer) else _toml_string(answer)


def _toml_block(text: str) -> str:
    is_literal = "'''" not in text and text.replace("\n", "").replace("\t", "").isprintable()
    return f"'''\n{text}\n'''" if is_literal else _toml_string(text)


def _toml_string(text: str) -> str:
    """JSON's quoting is valid TOML. Unprintable characters are escaped too, so the file is safe to show."""
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in quoted)
