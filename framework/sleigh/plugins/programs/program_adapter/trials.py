"""One run of a recipe on one input: the build, the environment, and the check that the input was read."""

from __future__ import annotations

import os
import re
import site
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from sleigh.adapting import Refusal, link, note_read, surroundings

from .building import build_if_stale, set_cargo_target
from .copies import Copy, copy_of, create_missing_includes, inject_input
from .launching import RESULTS_FILE, Run, launch, typescript_runner
from .recipe import Recipe
from .sources import compiler_settings, digest, sources_of_build, with_referenced_files

_HERE = Path(__file__).parent

_SECRET = re.compile(r"SESSION|TOKEN|COOKIE|SECRET|^AOCD?_(?!EXTRA)|^XDG_|_proxy$|PWD$", re.IGNORECASE)
_DEAD_PROXY = "http://127.0.0.1:9"
_MAX_MODULE_FOLDERS = 150
_VERSION_FILES = (".tool-versions", ".config/mise")


class ProgramContext(NamedTuple):
    root: Path
    cache: Path
    year: int
    day: int
    copied: Sequence[str]
    """The files of which the copy is made, if there is one."""
    takes_results: bool = True
    """Whether `AOC_RESULTS` is set. `adopt` learns from what a program prints without it."""


class Trial(NamedTuple):
    run: Run
    took_input: bool | None
    """None if the system does not record access times."""
    names: list[str]
    """The names under which the program read the input."""
    own_files: list[str]
    """The other files that the program read."""
    caches: list[str]
    """The files that were hidden from the program, and that it made again."""


class Launcher:
    def __init__(self, recipe: Recipe, context: ProgramContext) -> None:
        self.recipe, self._context = recipe, context
        root, file = context.root, Path(os.path.normpath(context.root / recipe.file))
        self._build_words = [*self._filled(recipe.build, root), *compiler_settings()]
        folder = root / (recipe.folder or "")
        sources = sources_of_build(file, root, folder, self._build_words) if recipe.build else None
        self._sources = {path: note_read(path) for path in sorted(sources or ())}
        for path in with_referenced_files({file}, root):
            note_read(path)

    def build(self) -> None:
        """Build now, while there is no time limit, so that little or nothing is left for each input."""
        self._command()  # A missing tool is then reported once, and not for each input.
        if self.recipe.build:
            with self._prepared_copy("\n") as (copy, _):
                print(self._build(copy)[1], end="", file=sys.stderr)

    @contextmanager
    def trial(
        self,
        text: str,
        params: dict[str, object],
        part: int,
        should_stop: Callable[[Run], bool],
        hidden: Sequence[str] = (),
    ) -> Iterator[Trial]:
        """Run the program without the `hidden` files. Its output can be read only within the context."""
        content = self.recipe.content_for(text)
        with self._prepared_copy(content) as (copy, input_files), surroundings(content, params) as file:
            root = copy.root if copy else self._context.root
            for name in hidden:
                (root / name).unlink(missing_ok=True)
            read_check = _InputReadCheck(file, input_files)
            command = self._filled(self._command(), root, out=self._build(copy)[0], input=file, part=part)
            variables = _environment(self._context.day)
            folder, read_by_build = file.parent, set[str]()
            if copy:
                folder, read_by_build = root / (self.recipe.folder or ""), set(copy.files_read())
                variables = _guarded_environment(variables, copy, self.recipe)
            elif os.path.dirname(command[0]):
                command[0] = str(root / command[0])
            if self._context.takes_results:
                variables["AOC_RESULTS"] = str(file.with_name(RESULTS_FILE))
            run = launch(command, folder, file, variables, should_stop, partial(self._restore_paths, root))
            own_files = sorted(set(copy.files_read()) - read_by_build) if copy else read_check.logged("own")
            caches = [name for name in hidden if (root / name).exists()]
            yield Trial(run, read_check.took_input(run), read_check.names(), own_files, caches)

    def _command(self) -> Sequence[str]:
        """Return the words of `run`, after putting the project's tools on the PATH as npm does."""
        folders = (above / "node_modules/.bin" for above in (self._context.root / self.recipe.file).parents)
        tools = [str(folder) for folder in folders if folder.is_dir()]
        os.environ["PATH"] = os.pathsep.join(dict.fromkeys([*tools, *os.get_exec_path()]))
        first, *rest = self.recipe.run
        return [*typescript_runner(self._context.root), *rest] if first == "tsx" else self.recipe.run

    def _restore_paths(self, root: Path, text: str) -> str:
        """Replace the paths of the copy at `root` with those of the user's own files."""
        return text.replace(str(root), str(self._context.root))

    @contextmanager
    def _prepared_copy(self, content: str) -> Iterator[tuple[Copy | None, dict[Path, str]]]:
        recipe, context = self.recipe, self._context
        if recipe.folder is None:
            yield None, {}
            return
        with copy_of(context.root, context.copied, context.cache / "copies") as copy:
            (copy.root / recipe.folder).mkdir(parents=True, exist_ok=True)
            if recipe.call:
                _add_caller(copy.root / recipe.file, recipe.call)
            yield copy, inject_input(copy, recipe, content)

    def _build(self, copy: Copy | None) -> tuple[Path, str]:
        """Return the program, and the warnings if it had to be built."""
        recipe, root = self.recipe, copy.root if copy else self._context.root
        if not recipe.build:
            return Path(), ""
        folder, file = root / (recipe.folder or ""), root / recipe.file

        def command_for(out: Path) -> list[str]:
            if copy and recipe.build[0] == "cargo":
                create_missing_includes(copy)
                set_cargo_target(self._filled(recipe.build, root), folder, copy.folder / "cargo")
            return self._filled(recipe.build, root, out=out)

        cache = copy.folder if copy else self._context.cache
        builds = cache / "builds" / digest([file, *recipe.answer_patterns])
        try:
            program, warnings = build_if_stale(command_for, file, folder, builds, self._build_key(copy))
            return program, self._restore_paths(root, warnings)
        except Refusal as refusal:
            plain, coloured = (self._restore_paths(root, text) for text in (str(refusal), refusal.coloured))
            raise Refusal(plain, refusal.signature, coloured) from None

    def _build_key(self, copy: Copy | None) -> str | None:
        """Return a digest of all that the build depends on, or None if it must run every time."""
        recipe = self.recipe
        if recipe.rebuild or not self._sources:
            return None
        # The copy may be newer than the sources were when the day was loaded.
        stamps = [copy.stamp(path) for path in self._sources] if copy else []
        redirected = [name for name in recipe.input if PureWindowsPath(name).anchor]
        return digest([self._build_words, recipe.folder, recipe.call, redirected, self._sources, stamps])

    def _filled(self, words: Sequence[str], root: Path, **more: object) -> list[str]:
        file, context = Path(os.path.normpath(root / self.recipe.file)), self._context
        names = {"file": file, "dir": file.parent, "name": file.stem, "root": root, "python": sys.executable}
        names |= {"call": _HERE / ("call.py" if file.suffix == ".py" else "call.mjs"), "out": ""}
        names |= {"asserts": _HERE / "asserts.py", "year": context.year, "day": context.day}
        return [word.format(**names | more) for word in words]


def _add_caller(file: Path, expression: str) -> None:
    """Add a test that evaluates `expression`. A test may use a compiled library's private names too."""
    caller = (_HERE / f"call{file.suffix}").read_text("utf-8").replace("$call", expression)
    code = file.read_text("utf-8", "replace")
    if file.suffix == ".go":
        package = next(line for line in code.splitlines() if line.startswith("package "))
        file.with_name("sleigh_test.go").write_text(f"{package}\n{caller}", "utf-8")
    else:
        file.write_text(f"{code}\n{caller}", "utf-8")


class _InputReadCheck:
    """Detects reads of the input by zeroing its files' access times, which a read moves on."""

    def __init__(self, input_file: Path, copies: Mapping[Path, str]) -> None:
        self._copies = copies
        self._log = Path(f"{input_file}.log")
        self._files = [input_file, *copies]
        self._reset()
        input_file.read_bytes()
        self._is_reliable = bool(self._files_read())  # Some systems do not record access times.
        self._reset()

    def _reset(self) -> None:
        for file in self._files:
            os.utime(file, ns=(0, file.stat().st_mtime_ns))

    def _files_read(self) -> list[Path]:
        return [file for file in self._files if file.exists() and file.stat().st_atime_ns]

    def took_input(self, run: Run) -> bool | None:
        if run.has_read_stdin or self.logged("served") or self._files_read():
            return True
        return False if self._is_reliable else None

    def names(self) -> list[str]:
        """Return the names under which the input was read or, if that is unknown, all its names."""
        served = self.logged("served")
        read = self._files_read() if self._is_reliable or served else self._files
        return list(dict.fromkeys([*served, *(self._copies[file] for file in read if file in self._copies)]))

    def logged(self, kind: str) -> list[str]:
        """Return the files that a Python script opened: `served` ones got the input, `own` ones did not."""
        with suppress(OSError):
            entries = (line.partition(" ") for line in os.fsdecode(self._log.read_bytes()).splitlines())
            return list(dict.fromkeys(name for its_kind, _, name in entries if its_kind == kind))
        return []


def _environment(day: int) -> dict[str, str]:
    """Have Python import `startup/` at its start."""
    path = [str(_HERE / "startup"), os.environ.get("PYTHONPATH")]
    python = {"PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1", "PYTHONPATH": os.pathsep.join(filter(None, path))}
    return {**os.environ, **python, "SLEIGH_DAY": str(day)}


def _guarded_environment(environment: dict[str, str], copy: Copy, recipe: Recipe) -> dict[str, str]:
    """Drop the secrets, point the proxies nowhere, and give the program a home that has only the tools."""
    home = copy.folder / "work/home"
    home.mkdir(exist_ok=True)
    modules = _module_folders(Path(recipe.file), copy.names)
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
    """Return the folders that an editor would put on Python's path, the nearest first."""

    def distance(folder: Path) -> tuple[object, ...]:
        return folder not in file.parents, -len({*folder.parents} & {*file.parents}), str(folder)

    modules = (Path(name) for name in files if name.endswith(".py") and file.suffix == ".py")
    nearest = sorted({folder for module in modules for folder in module.parents}, key=distance)
    return [*nearest[:_MAX_MODULE_FOLDERS], Path("..")]


def _tools_at_home() -> list[Path]:
    """Return the version managers' files in the user's home. A shim needs them to find the real tool."""
    homes = (Path(entry).parent for entry in os.get_exec_path() if Path(entry).name == "shims")
    tools = [folder.relative_to(Path.home()) for folder in homes if Path.home() in folder.parents]
    return tools + [Path(name) for name in _VERSION_FILES if tools and (Path.home() / name).exists()]
