"""The environment variables of a program."""

from __future__ import annotations

import os
import re
import site
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from sleigh.adapting import link

from .copies import Copy
from .recipe import Recipe

_SECRET = re.compile(r"SESSION|TOKEN|COOKIE|SECRET|^AOCD?_(?!EXTRA)|^XDG_|_proxy$|PWD$", re.IGNORECASE)
_DEAD_PROXY = "http://127.0.0.1:9"
_MOST_MODULE_FOLDERS = 150
_VERSION_FILES = (".tool-versions", ".config/mise")


def usual(file: Path) -> dict[str, str]:
    """A program finds its project's own tools, as under npm. One in Python starts by way of `startup`."""
    tools = [str(folder) for above in file.parents if (folder := above / "node_modules/.bin").is_dir()]
    os.environ["PATH"] = os.pathsep.join(dict.fromkeys([*tools, *os.get_exec_path()]))
    path = [str(Path(__file__).with_name("startup")), os.environ.get("PYTHONPATH")]
    python = {"PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1", "PYTHONPATH": os.pathsep.join(filter(None, path))}
    return {**os.environ, **python}


def confined(environment: dict[str, str], copy: Copy, recipe: Recipe, files: Sequence[str]) -> dict[str, str]:
    """Give it no token, proxies that lead nowhere, and a home with nothing in it but the tools."""
    home = copy.folder / "work/home"
    home.mkdir(exist_ok=True)
    modules = _module_folders(Path(recipe.file), files)
    for inner in _tools_at_home():
        with suppress(OSError):
            (home / inner).parent.mkdir(parents=True, exist_ok=True)
            link(str(Path.home() / inner), str(home / inner))
    return {
        **{name: value for name, value in environment.items() if not _SECRET.search(name)},
        **dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"), str(home)),
        **dict.fromkeys(("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"), _DEAD_PROXY),
        "PYTHONUSERBASE": site.getuserbase(),
        "PYTHONDONTWRITEBYTECODE": "1",
        "MPLBACKEND": "agg",  # A window would wait to be closed.
        "MPLCONFIGDIR": str(copy.folder.parent / "matplotlib"),
        "SLEIGH_COPY": "\n".join([str(copy.root), str(copy.original), *recipe.input]),
        "SLEIGH_PATH": os.pathsep.join(str(copy.root / folder) for folder in modules),
    }


def _module_folders(file: Path, files: Sequence[str]) -> list[Path]:
    """An editor puts a project's folders on Python's path. The nearest come first."""

    def distance(folder: Path) -> tuple[object, ...]:
        return folder not in file.parents, -len({*folder.parents} & {*file.parents}), str(folder)

    modules = (Path(name) for name in files if name.endswith(".py") and file.suffix == ".py")
    nearest = sorted({folder for module in modules for folder in module.parents}, key=distance)
    return [*nearest[:_MOST_MODULE_FOLDERS], Path("..")]


def _tools_at_home() -> list[Path]:
    """A version manager's shim looks for the real tool in the folder above its own."""
    homes = (Path(entry).parent for entry in os.get_exec_path() if Path(entry).name == "shims")
    tools = [folder.relative_to(Path.home()) for folder in homes if Path.home() in folder.parents]
    return tools + [Path(name) for name in _VERSION_FILES if tools and (Path.home() / name).exists()]
