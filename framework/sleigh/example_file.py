"""The TOML file of examples beside a day: reading it, and adding to it.

An example that the file has is never changed, except to mute it. Only adding needs tomlkit, which is
slow to import, so the functions that use it import it themselves.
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
    import tomlkit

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
    import tomlkit

    if not isinstance(tomlkit.parse(text).get("example"), tomlkit.items.AoT | None):
        raise SleighError(f"{path}: examples can be added only if each one starts with [[example]].")
    return text if text.endswith("\n") or not text else text + "\n"


def _with_table(text: str, example: Example, origin: str) -> str:
    import tomlkit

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
    import tomlkit

    document = tomlkit.parse(text)
    for part, answer in example.answers.items():
        value = tomlkit.value(_answer(answer))
        value.comment(_comment(f"{origin} {example.caveat}"))
        _set(document["example"][index], f"part{part}", value)
    return tomlkit.dumps(document)


def _set(table: Any, key: str, value: object) -> None:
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


def store_from_page(
    host: Host, puzzle: Puzzle, path: Path, page: PuzzlePage, *, afresh: bool = False
) -> list[Example]:
    record = host.service(Site).places.state / "offered" / digest(os.fsencode(path))
    guesses = host.page_examples(page.html, puzzle)
    with locked(record):
        offered = set(record.read_bytes().split()) if record.exists() and not afresh else set()
        fresh = [
            replace(guess, answers={p: a for p, a in guess.answers.items() if _key(guess, p) not in offered})
            for guess in guesses
        ]
        added = add_examples(path, fresh, next((each.source for each in fresh if each.source), FROM_PAGE))
        offered |= {_key(guess, part) for guess in guesses for part in guess.answers}
        write_atomically(record, b"\n".join(sorted(offered)))
    return added


def _key(example: Example, part: int) -> bytes:
    return f"{digest(example.input.encode())}:{part}".encode()
