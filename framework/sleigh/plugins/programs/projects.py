"""Starting a project in another language, and a new day in it. Nothing that exists is overwritten."""

import re
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sleigh import App, Puzzle, SleighError, Workspace
from sleigh.files import add_settings, create, parse_toml, read_text
from sleigh.plugins.programs.languages import LANGUAGES, language_of
from sleigh.plugins.programs.program_adapter.recipe import Recipe
from sleigh.plugins.programs.program_days import puzzles_of
from sleigh.plugins.programs.recipes import PLUGIN, recipe_sets_of

_TEMPLATES = Path(__file__).with_name("templates")
_TABLE = "table.toml"
_NAME = "advent"
_USUAL_GO = (1, 22)  # This is for a machine that has no Go yet.
_FIRST_WITH_2024 = (1, 85)
_IGNORED = ".cache/\nnode_modules/\ntarget/\nbuild/\n"


def make_project(root: Path, language: str) -> list[Path]:
    known = [each.name for each in LANGUAGES if (_TEMPLATES / each.name).is_dir()]
    if language not in known:
        raise SleighError(f"--lang takes python, {', '.join(known)}. Describe any other language in a table.")
    folder, workspace = _TEMPLATES / language, Workspace.at(root)
    sources = sorted(path for path in folder.rglob("*") if path.is_file() and path.name != _TABLE)
    files = {root / path.relative_to(folder): _filled_in(read_text(path), root) for path in sources}
    if not (workspace and language in dict(recipe_sets_of(workspace))):
        for path, text in files.items():
            if path.parent != root and path.exists() and read_text(path) != text:
                raise SleighError(
                    f"{path} is where the days' shared library would go. Move it aside, start in a new "
                    "folder, or run the days that you have with `aoc adopt`."
                )
    files[root / ".gitignore"] = _IGNORED
    changed = [path for path, text in files.items() if create(path, text.encode())]
    if not workspace:
        add_settings(root, "tool.sleigh", {"language": language})
    if add_settings(root, f"tool.sleigh.programs.{language}", parse_toml(read_text(folder / _TABLE), _TABLE)):
        changed.append(root / "pyproject.toml")
    return changed


def _filled_in(template: str, root: Path) -> str:
    """Fill in the language's version, and the project's name. An existing project keeps its name."""
    if "$go" in template:
        template = template.replace("$go", "{}.{}".format(*_version_of(["go", "version"]) or _USUAL_GO))
    if "$edition" in template:
        is_old = (_version_of(["cargo", "--version"]) or _FIRST_WITH_2024) < _FIRST_WITH_2024
        template = template.replace("$edition", "2021" if is_old else "2024")
    go, cargo = (read_text(path) if path.exists() else "" for path in (root / "go.mod", root / "Cargo.toml"))
    module, manifest = re.search(r"(?m)^module (\S+)", go), parse_toml(cargo, "Cargo.toml")
    library = (manifest.get("package", {}) | manifest.get("lib", {})).get("name", _NAME).replace("-", "_")
    return template.replace("$module", module[1] if module else _NAME).replace("$library", library)


def _version_of(command: list[str]) -> tuple[int, int] | None:
    with suppress(OSError):
        if found := re.search(rb"(\d+)\.(\d+)", subprocess.run(command, capture_output=True).stdout):
            return int(found[1]), int(found[2])
    return None


def new_day(app: App, workspace: Workspace, puzzle: Puzzle, language: str | None) -> tuple[Path, str] | None:
    """Return a new day's file and text. Its language is the one given, the template's, or the adopted."""
    template = workspace.setting("template", "")
    suffix = Path(template).suffix
    is_other_language = suffix != ".py" and language_of(Path(template)) is not None
    has_python_days = not language and any(day.in_workspace and day.is_module for day in app.days())
    for name, recipe in _recipes_for(app, workspace, puzzle):
        fits_template = bool(template) and recipe.file.endswith(suffix)
        if language:
            is_wanted = name == language
        elif is_other_language:
            is_wanted = fits_template
        else:
            is_wanted = (name == PLUGIN or bool(recipe.template)) and not has_python_days
        if is_wanted:
            source = recipe.template or (template if fits_template else "")
            return workspace.root / recipe.file, read_text(workspace.root / source) if source else ""
    if language or is_other_language or ("recipes" in workspace.settings and not has_python_days):
        raise SleighError(
            f"Nothing says where such a day of {puzzle.year} goes. Add a table with `file` "
            "and `template`, run `aoc init --lang NAME`, or make a Python day with `aoc new --lang python`."
        )
    return None


def _recipes_for(app: App, workspace: Workspace, puzzle: Puzzle) -> Iterator[tuple[str, Recipe]]:
    for name, recipe_set in recipe_sets_of(workspace):
        yield from ((name, recipe) for recipe in recipe_set.exceptions.get(puzzle, []))
        for pattern in recipe_set.patterns:
            if puzzle in puzzles_of(app, workspace, pattern, puzzle.year):
                yield name, pattern.of(puzzle)[0]
