"""Making workspaces and days. Nothing that exists is overwritten."""

import re
from pathlib import Path

from sleigh.core.app import App
from sleigh.core.calendar import Puzzle
from sleigh.core.days import REFERENCE, WORKSPACE, Day
from sleigh.core.errors import SleighError
from sleigh.core.folders import config_folder
from sleigh.core.history import note_workspace
from sleigh.core.selection import own_day
from sleigh.core.storage import create
from sleigh.core.text import clean, parse_toml, read_text, rewrite_text, with_line_ends_of
from sleigh.core.workspace import Workspace, workspace_at

_SETTINGS = """\
[tool.sleigh]
solutions = "solutions"
"""
_PACKAGING = """
# The rest only lets others install these days as the plugin "{name}".
[project]
name = "{name}-solutions"
version = "1.0"

[project.entry-points.sleigh]
{name} = "{package}"

[build-system]
requires = ["setuptools>=64"]
build-backend = "setuptools.build_meta"

[tool.setuptools]
packages = ["{package}"]
package-dir = {{ {package} = "solutions" }}
package-data = {{ {package} = ["**/*.py", "**/*.toml"] }}
"""
_IGNORED = ".cache/\n.venv/\n__pycache__/\n*.egg-info/\nbuild/\n"
_TEMPLATE = '''\
"""$url"""


def parse(text):
    return text.splitlines()


def part1(lines):
    return None


def part2(lines):
    return None
'''


def make_workspace(root: Path) -> list[Path]:
    """Add what `root` lacks to be a workspace, and return the files that changed."""
    project = root / "pyproject.toml"
    name = _plugin_name(root)
    packaging = _PACKAGING.format(name=name, package=f"{name}_solutions".replace("-", "_"))
    changed = [project] if create(project, (_SETTINGS + packaging).encode()) or _add_settings(project) else []
    workspace = workspace_at(root)
    assert workspace
    note_workspace(workspace)
    files = {root / ".gitignore": _IGNORED}
    if not workspace.solutions.exists():
        files[workspace.solutions / "__init__.py"] = ""
    return changed + [path for path, content in files.items() if create(path, content.encode())]


def make_day(app: App, puzzle: Puzzle) -> tuple[Day, bool]:
    """The workspace's day for this puzzle, and whether it had to be made."""
    if not app.workspace:
        raise SleighError("This is not a workspace. Make one with `aoc init`.")
    if day := own_day(app, puzzle):
        return day, False
    solutions = app.workspace.solutions
    folder = solutions / str(puzzle.year)
    folder = folder if folder.is_dir() else solutions / f"y{puzzle.year}"
    made = create(folder / f"day{puzzle.day:02}.py", _filled(_template(app.workspace), puzzle).encode())
    day = own_day(app, puzzle)
    assert day
    return day, made


def _add_settings(project: Path) -> bool:
    if workspace_at(project.parent):
        return False
    text = read_text(project)
    parse_toml(text, project)
    addition = ("\n" if text.endswith("\n") else "\n\n") + _SETTINGS
    text += with_line_ends_of(text, addition)
    parse_toml(text, f"{project}, with [tool.sleigh] added,")
    rewrite_text(project, text)
    return True


def _plugin_name(root: Path) -> str:
    name = "-".join(re.findall(r"[a-z0-9]+", root.name.lower())) or "aoc"
    return name if name[0].isalpha() and name not in ("sleigh", REFERENCE, WORKSPACE) else f"my-{name}"


def _template(workspace: Workspace) -> str:
    if chosen := workspace.setting("template", ""):
        return read_text(workspace.root / chosen)
    usual = (folder / "template.py" for folder in (workspace.solutions, workspace.root, config_folder()))
    return next((read_text(path) for path in usual if path.is_file()), _TEMPLATE)


def _filled(template: str, puzzle: Puzzle) -> str:
    year, day = map(str, puzzle)
    values = {"year": year, "day": day, "url": f"https://adventofcode.com/{year}/day/{day}"}
    return re.sub(r"\$(year|day|url)\b", lambda found: values[found[1]], clean(template)) + "\n"
