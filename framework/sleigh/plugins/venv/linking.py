"""Making this very Sleigh importable in another environment.

Installing it there would need an index, on which the name is not ours, and the two copies would drift apart.
So a folder in the environment links to the package, and a `.pth` file puts that folder on the path.
"""

import json
import os
import shutil
import site
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import sleigh
from sleigh import SleighError
from sleigh.files import HOME_FILE, relative_path, write_atomically
from sleigh.plugins.venv import helpers

_ASK = """
import json, sys, sysconfig
print(json.dumps([sys.prefix, sys.base_prefix, sysconfig.get_path("purelib")]))
"""


def link(python: str, root: Path, helper_folders: list[Path]) -> None:
    prefix, packages = _environment_of(python)

    def relative(folder: Path) -> str:  # Such a path still holds when the workspace is moved.
        return relative_path(folder.resolve(), packages.resolve())

    workspaces = helpers.read_workspaces(str(packages))
    workspaces[relative(root)] = list(dict.fromkeys(map(relative, helper_folders)))
    lines = [folder for folders in workspaces.values() for folder in folders]
    if not all(map(str.isprintable, lines)):  # Python runs a line of the file that starts with `import`.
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
        reply = subprocess.run([python, "-I", "-c", _ASK], capture_output=True)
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
