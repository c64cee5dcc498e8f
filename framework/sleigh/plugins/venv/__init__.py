"""`aoc venv`: making this copy of Sleigh importable in another environment.

Installing Sleigh there would need a package index, on which the name is not ours, and the two copies would
drift apart. So a folder in the environment links to the package, and a `.pth` file puts it on the path.
"""

import json
import os
import shutil
import site
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import typer

import sleigh
from sleigh import SleighError, Workspace, options
from sleigh.files import (
    HOME_FILE,
    add_settings,
    create,
    parse_toml,
    read_text,
    relative_path,
    write_atomically,
)
from sleigh.plugins.venv import helpers
from sleigh.terminal import say, short_path

_MYPY_FILES = ("mypy.ini", ".mypy.ini", "setup.cfg")

_PRINT_PATHS = """
import json, sys, sysconfig
print(json.dumps([sys.prefix, sys.base_prefix, sysconfig.get_path("purelib")]))
"""


def venv(context: typer.Context) -> None:
    """Let the workspace's .venv import Sleigh and your helpers.

    The environment is made if there is none. Nothing is downloaded.
    """
    workspace = options.app_of(context).workspace
    if not workspace:
        raise SleighError("This is not a workspace. Make one with `aoc init`.")
    if not workspace.python:
        _make_environment(workspace.root / ".venv")
        say("Your days run under it from now on, so it needs the libraries that they import.")
    python = workspace.python or ""
    _link(python, workspace)
    if _add_mypy_settings(workspace):
        say("Added [tool.mypy] to pyproject.toml")
    say(f"Sleigh and your helpers can now be imported under {short_path(Path(python))}.")
    say("Choose that interpreter in your editor, and install your libraries with it.")


def _make_environment(folder: Path) -> None:
    if os.path.lexists(folder):
        raise SleighError(f"{folder} is no virtual environment. Move it out of the way.")
    for extra in ([], ["--without-pip"]):  # Debian's Python comes without the means to install pip.
        done = subprocess.run([sys.executable, "-P", "-m", "venv", *extra, str(folder)], capture_output=True)
        if not done.returncode:
            create(folder / ".gitignore", b"*\n")
            say(f"Made {short_path(folder)}")
            return
    raise SleighError(f"Cannot make {folder}: {done.stderr.decode(errors='replace').strip()}")


def _add_mypy_settings(workspace: Workspace) -> bool:
    """Tell mypy where the helpers are, or it would take them for libraries without types."""
    has_own_file = any((workspace.root / name).exists() for name in _MYPY_FILES)
    project = workspace.root / "pyproject.toml"
    if has_own_file or "mypy" in parse_toml(read_text(project), project)["tool"]:
        return False
    path = Path("$MYPY_CONFIG_FILE_DIR", relative_path(workspace.solutions, workspace.root)).as_posix()
    return add_settings(workspace.root, "tool.mypy", {"mypy_path": path, "explicit_package_bases": True})


def _link(python: str, workspace: Workspace) -> None:
    prefix, packages = _environment_of(python)

    def relative(folder: Path) -> str:  # A relative path stays valid when the workspace is moved.
        return relative_path(folder.resolve(), packages.resolve())

    workspaces = helpers.read_workspaces(str(packages))
    root = relative(workspace.root)
    workspaces[root] = list(dict.fromkeys([relative(workspace.solutions), root]))
    lines = [folder for folders in workspaces.values() for folder in folders]
    if not all(map(str.isprintable, lines)):  # Python runs any line of a .pth file that starts with `import`.
        raise SleighError("A folder with a line break in its name cannot be put on the path.")
    if prefix.resolve() != Path(sys.prefix).resolve():
        lines.insert(0, relative(_link_package(prefix / "sleigh-link")))
    if len(workspaces) > 1:
        write_atomically(packages / "_sleigh_helpers.py", Path(helpers.__file__).read_bytes())
        lines.append("import _sleigh_helpers; _sleigh_helpers.keep_one_workspace()")
    table = "".join("\t".join([home, *folders]) + "\n" for home, folders in workspaces.items())
    write_atomically(packages / helpers.WORKSPACES, os.fsencode(table))
    write_atomically(packages / "sleigh-link.pth", os.fsencode("".join(f"{line}\n" for line in lines)))


def _environment_of(python: str) -> tuple[Path, Path]:
    try:
        reply = subprocess.run([python, "-I", "-c", _PRINT_PATHS], capture_output=True)
        prefix, base, packages = json.loads(reply.stdout)
    except (OSError, ValueError):
        raise SleighError(f"The interpreter {python} does not start.") from None
    if prefix == base and not Path(prefix, "conda-meta").is_dir():
        raise SleighError(
            f"{python} is no virtual environment, so it is left as it is. "
            "Make one with its `-m venv .venv`, and remove the setting `python`."
        )
    return Path(prefix), Path(packages)


def _link_package(folder: Path) -> Path:
    package = Path(sleigh.__file__).resolve().parent
    paths = dict.fromkeys([*site.getsitepackages(), *filter(os.path.isdir, sys.path[1:])])
    standard_library = os.path.dirname(os.__file__)
    libraries = [path for path in paths if "-packages" in path or not path.startswith(standard_library)]
    shutil.rmtree(folder, ignore_errors=True)
    write_atomically(folder / HOME_FILE, os.fsencode("\n".join([sys.executable, *libraries])))
    try:
        (folder / package.name).symlink_to(package, target_is_directory=True)
    except OSError:  # Windows lets few users make links.
        shutil.copytree(package, folder / package.name)

    # pytest finds its plugin here, and `pip freeze` names the folder instead of a release on an index.
    ours = metadata.distribution("sleigh")
    own_folder = json.dumps({"url": package.as_uri(), "dir_info": {}})
    files = {
        "METADATA": f"Metadata-Version: 2.1\nName: sleigh\nVersion: {ours.version}\n",
        "entry_points.txt": ours.read_text("entry_points.txt") or "",
        "direct_url.json": ours.read_text("direct_url.json") or own_folder,
    }
    for name, text in files.items():
        write_atomically(folder / f"sleigh-{ours.version}.dist-info" / name, text.encode())
    return folder
