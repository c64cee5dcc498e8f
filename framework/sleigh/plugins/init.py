"""`aoc init`. Nothing that exists is overwritten."""

import re
from pathlib import Path
from typing import Annotated

import typer

import sleigh
from sleigh import REFERENCE, WORKSPACE, SleighError, Workspace
from sleigh.files import add_settings, create
from sleigh.terminal import say, short_path, warn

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


def init(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Made if need be.")] = Path(),
    language: Annotated[
        str, typer.Option("--lang", metavar="NAME", help="python, rust, go, typescript or cpp.")
    ] = "python",
) -> None:
    """Make a workspace, or add what an existing project lacks."""
    if language == "python":
        changed = _make_workspace(folder.resolve())
    else:
        changed = context.obj.plugins.call("sleigh_new_project", folder=folder.resolve(), language=language)
    if changed is None:
        raise SleighError(f"No plugin makes a project in {language}.")
    # Opening records the workspace, so that reference days no longer run by default.
    workspace = sleigh.open(folder, warn=warn).workspace
    for path in changed:
        say(f"Wrote {short_path(path)}")
    is_usual = workspace and workspace.setting("language", "python") == language
    new = "aoc new" if is_usual else f"aoc new --lang {language}"
    editor = " For your editor: `aoc venv`." if language == "python" else ""
    say(f"Next: `aoc login`, then `{new}`.{editor}" if changed else "This is a workspace already.")


def _make_workspace(root: Path) -> list[Path]:
    """Add what `root` lacks to be a workspace, and return the files that changed."""
    project = root / "pyproject.toml"
    name = _plugin_name(root)
    packaging = _PACKAGING.format(name=name, package=f"{name}_solutions".replace("-", "_"))
    has_changed = create(project, (_SETTINGS + packaging).encode())
    if not Workspace.at(root):
        has_changed = add_settings(root, "tool.sleigh", {"solutions": "solutions"})
    changed = [project] if has_changed else []
    workspace = Workspace.at(root)
    assert workspace
    files = {root / ".gitignore": _IGNORED}
    if not workspace.solutions.exists():
        files[workspace.solutions / "__init__.py"] = ""
    return changed + [path for path, content in files.items() if create(path, content.encode())]


def _plugin_name(root: Path) -> str:
    name = "-".join(re.findall(r"[a-z0-9]+", root.name.lower())) or "aoc"
    return (
        name if name[0].isalpha() and name not in ("sleigh", "yours", REFERENCE, WORKSPACE) else f"my-{name}"
    )
