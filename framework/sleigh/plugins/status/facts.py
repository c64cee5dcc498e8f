"""A puzzle's title, difficulty and topics, from the top of the `.hints.toml` file beside one of its days."""

from typing import NamedTuple

from sleigh import App, Puzzle, SleighError
from sleigh.files import parse_toml, read_text


class Facts(NamedTuple):
    title: str
    difficulty: int | None
    topics: list[str]


def known_facts(app: App, year: int | None) -> dict[Puzzle, Facts]:
    """Of several days, the first whose file has a title supplies the puzzle's facts."""
    known: dict[Puzzle, Facts] = {}
    for day in app.days(year):
        file = day.path.with_suffix(".hints.toml")
        if day.puzzle in known or not file.is_file():
            continue
        table = parse_toml(read_text(file), file)
        if "title" not in table:
            continue
        title, difficulty, topics = table["title"], table.get("difficulty"), table.get("topics", [])
        if not (isinstance(title, str) and difficulty in (None, 1, 2, 3, 4, 5) and isinstance(topics, list)):
            raise SleighError(f"{file}: title is a string, difficulty is from 1 to 5, and topics is a list.")
        known[day.puzzle] = Facts(title, difficulty, [topic_name(str(topic)) for topic in topics])
    return known


def topic_name(words: str) -> str:
    return "-".join(words.lower().replace("_", " ").split())
