"""Making a day from the template. Nothing that exists is overwritten."""

import re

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


def make_day(app: App, puzzle: Puzzle) -> tuple[Day, bool]:
    """Return the workspace's day for this puzzle, and whether it had to be made."""
    if not app.workspace:
        raise SleighError("This is not a workspace. Make one with `aoc init`.")
    if day := app.own_day(puzzle):
        return day, False
    solutions = app.workspace.solutions
    folder = solutions / str(puzzle.year)
    folder = folder if folder.is_dir() else solutions / f"y{puzzle.year}"
    made = create(folder / f"day{puzzle.day:02}.py", _filled(_template(app.workspace), puzzle).encode())
    day = app.own_day(puzzle)
    assert day
    return day, made


def _template(workspace: Workspace) -> str:
    if chosen := workspace.setting("template", ""):
        return read_text(workspace.root / chosen)
    usual = (folder / "template.py" for folder in (workspace.solutions, workspace.root, config_folder()))
    return next((read_text(path) for path in usual if path.is_file()), _TEMPLATE)


def _filled(template: str, puzzle: Puzzle) -> str:
    year, day = map(str, puzzle)
    values = {"year": year, "day": day, "url": f"https://adventofcode.com/{year}/day/{day}"}
    return re.sub(r"\$(year|day|url)\b", lambda found: values[found[1]], clean(template)) + "\n"
