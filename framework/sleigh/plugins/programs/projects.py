"""Starting a project in another language, and a new day in it. Nothing that exists is overwritten."""

import re
from pathlib import Path

from sleigh import App, Puzzle, SleighError, Workspace
from sleigh.files import add_settings, create, parse_toml, read_text
from sleigh.plugins.programs.days import puzzles_of
from sleigh.plugins.programs.languages import LANGUAGES
from sleigh.plugins.programs.patterns import fill
from sleigh.plugins.programs.recipes import PLUGIN, books_of

_TEMPLATES = Path(__file__).with_name("templates")
_TABLE = "table.toml"


def make_project(root: Path, language: str) -> list[Path]:
    known = [each.name for each in LANGUAGES if (_TEMPLATES / each.name).is_dir()]
    if language not in known:
        raise SleighError(f"--lang takes python, {', '.join(known)}. Describe any other language in a table.")
    home, changed, is_new = _TEMPLATES / language, [], not Workspace.at(root)
    module = (
        re.search(r"^module (\S+)", read_text(root / "go.mod"), re.M) if (root / "go.mod").exists() else None
    )
    for source in sorted(path for path in home.rglob("*") if path.is_file() and path.name != _TABLE):
        text = read_text(source).replace("$module", module[1] if module else "advent")
        target = root / source.relative_to(home)
        changed += [target] * create(target, text.encode())
    table = parse_toml(read_text(home / _TABLE), _TABLE)
    ignored = [".cache/", "node_modules/", "target/", "build/", ""]
    changed += [root / ".gitignore"] * create(root / ".gitignore", "\n".join(ignored).encode())
    has_changed = add_settings(root, "tool.sleigh", {"language": language} if is_new else {})
    return changed + [root / "pyproject.toml"] * (
        add_settings(root, f"tool.sleigh.programs.{language}", table) or has_changed
    )


def new_day(app: App, puzzle: Puzzle, language: str | None) -> tuple[Path, str] | None:
    """Unless a language is named, the day is of the template's kind, or of the kind that was adopted."""
    assert (workspace := app.workspace)
    template = workspace.setting("template", "")
    suffix = (
        Path(template).suffix if any(Path(template).suffix in each.suffixes for each in LANGUAGES[1:]) else ""
    )
    has_python_days = any(day.in_workspace and day.is_module for day in app.days())
    for name, book in books_of(workspace):
        exceptions = [recipes[0] for each, recipes in book.exceptions.items() if each == puzzle]
        patterns = (each for each in book.patterns if puzzle in puzzles_of(app, workspace, each, puzzle.year))
        for recipe in [*exceptions, *(pattern.recipes[0] for pattern in patterns)]:
            is_templates_kind = bool(template) and Path(template).suffix == Path(recipe.file).suffix
            is_usual = (name == PLUGIN or bool(recipe.template)) and not has_python_days
            if (
                name == language
                if language
                else (is_templates_kind and (suffix or is_usual)) or (is_usual and not suffix)
            ):
                chosen = recipe.template or template * is_templates_kind
                return workspace.root / fill(recipe.file, puzzle), read_text(
                    workspace.root / chosen
                ) if chosen else ""
    if language or suffix or ("recipes" in workspace.settings and not has_python_days):
        raise SleighError(
            f"Nothing says where a {language or suffix or 'new'} day of {puzzle.year} lies. Add a table with `file` and "
            "`template`, run `aoc init --lang NAME`, or make a Python day with `aoc new --lang python`."
        )
    return None
