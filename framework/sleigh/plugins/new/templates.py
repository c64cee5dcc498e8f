"""The file that a new day starts as, and telling such a file from one that the user has written."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from sleigh import App, Day, Puzzle, SleighError, Workspace
from sleigh.files import clean, config_folder, read_text

_HAS_A_PART = re.compile(rb"\bpart_?[12]\b|import \*")
_TEMPLATE = '''\
"""$url"""


def parse(text):
    return text.splitlines()


def part1(lines):
    return None


def part2(lines):
    return None


if __name__ == "__main__":
    import sleigh

    sleigh.main()
'''


def new_file(app: App, workspace: Workspace, puzzle: Puzzle, language: str) -> tuple[Path, str]:
    """Return a new day's path and text. Without a `language`, a plugin may choose one."""
    other = None
    if language != "python":
        other = app.plugins.call("sleigh_new_day", app=app, puzzle=puzzle, language=language or None)
        if language and not other:
            raise SleighError(f"No plugin makes a day in {language}.")
    file, template = other or (_python_file(app, workspace, puzzle), _template(workspace))
    return file, _fill_in(template, puzzle)


def unwritten_among(app: App, workspace: Workspace, days: Sequence[Day]) -> list[Day]:
    """Return those of a puzzle's own days that give way. If all are unwritten, the newest does not."""
    days = [day for day in days if day.path.is_file()]
    has_parts = {day.path: bool(_HAS_A_PART.search(day.path.read_bytes())) for day in days}
    helpers = [day for day in days if day.variant and any(has_parts.values()) and not has_parts[day.path]]
    templates = [day for day in days if day not in helpers and _is_template(app, workspace, day)]
    templates.sort(key=lambda day: day.path.stat().st_mtime_ns)
    return helpers + (templates if len(helpers + templates) < len(days) else templates[:-1])


def _is_template(app: App, workspace: Workspace, day: Day) -> bool:
    with suppress(SleighError):
        if day.is_module:
            templates = [_TEMPLATE, _template(workspace)]
        else:
            new = app.plugins.call("sleigh_new_day", app=app, puzzle=day.puzzle, language=day.plugin)
            templates = [new[1]] if new else []
        words = read_text(day.path).split()
        return not words or any(_fill_in(each, day.puzzle).split() == words for each in templates)
    return False


def _python_file(app: App, workspace: Workspace, puzzle: Puzzle) -> Path:
    for day in app.days_of(puzzle):
        if day.in_workspace and day.is_module:
            return day.path
    folder = workspace.solutions / str(puzzle.year)
    return (folder if folder.is_dir() else workspace.solutions / f"y{puzzle.year}") / f"day{puzzle.day:02}.py"


def _template(workspace: Workspace) -> str:
    if chosen := workspace.setting("template", ""):
        return read_text(workspace.root / chosen)
    usual = (folder / "template.py" for folder in (workspace.solutions, workspace.root, config_folder()))
    return next((read_text(path) for path in usual if path.is_file()), _TEMPLATE)


def _fill_in(template: str, puzzle: Puzzle) -> str:
    year, day = map(str, puzzle)
    values = {"year": year, "day": day, "url": f"https://adventofcode.com/{year}/day/{day}"}
    return re.sub(r"\$(year|day|url)\b", lambda found: values[found[1]], clean(template)) + "\n"
