"""Making a day from the template. Nothing that exists is overwritten."""

import re
from pathlib import Path

from sleigh import App, Day, Puzzle, SleighError, Workspace
from sleigh.files import clean, config_folder, create, read_text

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


def make_day(app: App, puzzle: Puzzle, language: str | None) -> tuple[Day, bool]:
    """Return the workspace's day for this puzzle, and whether it had to be made."""
    if not app.workspace:
        raise SleighError("This is not a workspace. Make one with `aoc init`.")
    if not language and (day := app.own_day(puzzle)):
        return day, False
    language = language or app.workspace.setting("language", "") or None
    other = None
    if language != "python":
        other = app.plugins.call("sleigh_new_day", app=app, puzzle=puzzle, language=language)
    file, template = other or (_python_file(app, app.workspace, puzzle), _template(app.workspace))
    made = create(file, _filled(template, puzzle).encode())
    days = (day for day in app.days(puzzle.year, with_obstacles=True) if day.puzzle == puzzle)
    return next(day for day in days if day.path == file), made


def _python_file(app: App, workspace: Workspace, puzzle: Puzzle) -> Path:
    if (day := app.own_day(puzzle)) and day.is_module:
        return day.path
    folder = workspace.solutions / str(puzzle.year)
    return (folder if folder.is_dir() else workspace.solutions / f"y{puzzle.year}") / f"day{puzzle.day:02}.py"


def _template(workspace: Workspace) -> str:
    if chosen := workspace.setting("template", ""):
        return read_text(workspace.root / chosen)
    usual = (folder / "template.py" for folder in (workspace.solutions, workspace.root, config_folder()))
    return next((read_text(path) for path in usual if path.is_file()), _TEMPLATE)


def _filled(template: str, puzzle: Puzzle) -> str:
    year, day = map(str, puzzle)
    values = {"year": year, "day": day, "url": f"https://adventofcode.com/{year}/day/{day}"}
    return re.sub(r"\$(year|day|url)\b", lambda found: values[found[1]], clean(template)) + "\n"
