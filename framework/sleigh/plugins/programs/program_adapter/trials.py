"""One run of a recipe on one input: from the build to the evidence of what the program has read."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from sleigh.adapting import Refusal, note_read, surroundings

from . import environment
from .building import built, keep_cargo_apart
from .copies import Copy, copy_of
from .evidence import Evidence
from .handing import hand_over
from .launching import Run, launch
from .recipe import Recipe
from .sources import digest, settings_of_compilers, sources_of_build, with_all_they_name

_HERE = Path(__file__).parent


class Setting(NamedTuple):
    root: Path
    cache: Path
    year: int
    day: int
    copied: Sequence[str]
    """These are the files of which the copy is made, if there is one."""


class Trial(NamedTuple):
    run: Run
    took_input: bool | None
    """This is None where the system does not tell."""
    names: list[str]
    """These are the names under which it read the input."""
    own_files: list[str]
    """These are other data files that it has read."""
    caches: list[str]
    """These are the files that were hidden from it, and that it has made anew."""


class Launcher:
    def __init__(self, recipe: Recipe, setting: Setting) -> None:
        self.recipe, self._setting = recipe, setting
        root, file = setting.root, Path(os.path.normpath(setting.root / recipe.file))
        command = [*self._filled(recipe.build, root), *settings_of_compilers()]
        sources = (
            sources_of_build(file, root, root / (recipe.folder or ""), command) if recipe.build else None
        )
        self._sources = sources and {path: note_read(path) for path in sorted(sources)}
        self._command = command
        for path in with_all_they_name({file}, root):
            note_read(path)

    def build(self) -> None:
        """Building now, when there is no time limit, leaves little or nothing to build for each input."""
        if self.recipe.build:
            with self._place("\n") as (copy, _):
                self._built(copy)

    @contextmanager
    def trial(
        self,
        text: str,
        params: dict[str, object],
        part: int,
        should_stop: Callable[[Run], bool],
        hidden: Sequence[str] = (),
    ) -> Iterator[Trial]:
        """What the program printed can be read only inside this."""
        recipe = self.recipe
        lines = [text] if recipe.last_line is None else [text, recipe.last_line]
        content = "\n".join(lines) + "\n" * (recipe.final_newline is not False)
        content = content.replace("\n", "\r\n") if recipe.crlf else content
        with self._place(content) as (copy, placed), surroundings(content, params) as file:
            root = copy.root if copy else self._setting.root
            for name in hidden:
                (root / name).unlink(missing_ok=True)
            evidence = Evidence(file, placed)
            variables = environment.usual(root / recipe.file)
            command = self._filled(recipe.run, root, out=self._built(copy), input=file, part=part)
            command[0] = command[0] if copy or not os.path.dirname(command[0]) else str(root / command[0])
            folder = root / (recipe.folder or "") if copy else file.parent
            if copy:
                variables = environment.confined(variables, copy, recipe, self._setting.copied)
            read_by_build = set(copy.files_read()) if copy else set()
            run = launch(command, folder, file, variables, lambda run: should_stop(self._reworded(run, root)))
            served, read = evidence.logged("served"), evidence.files_read()
            names = [
                *served,
                *(
                    placed[path]
                    for path in (read if evidence.is_reliable or served else placed)
                    if path in placed
                ),
            ]
            took_input = bool(run.has_read_stdin or served or read) or (
                False if evidence.is_reliable else None
            )
            own_files = (
                [name for name in copy.files_read() if name not in read_by_build]
                if copy
                else evidence.logged("own")
            )
            caches = [name for name in hidden if (root / name).exists()]
            yield Trial(self._reworded(run, root), took_input, list(dict.fromkeys(names)), own_files, caches)

    def _reworded(self, run: Run, root: Path) -> Run:
        return run._replace(reword=lambda text: text.replace(str(root), str(self._setting.root)))

    @contextmanager
    def _place(self, content: str) -> Iterator[tuple[Copy | None, dict[Path, str]]]:
        recipe, setting = self.recipe, self._setting
        if recipe.folder is None:
            yield None, {}
            return
        with copy_of(setting.root, setting.copied, setting.cache / "copies") as copy:
            (copy.root / recipe.folder).mkdir(parents=True, exist_ok=True)
            if recipe.call:
                _add_caller(copy.root / recipe.file, recipe.call)
            yield copy, hand_over(copy, recipe, content)

    def _built(self, copy: Copy | None) -> Path:
        recipe, root = self.recipe, copy.root if copy else self._setting.root
        if not recipe.build:
            return Path()
        folder, file = root / (recipe.folder or ""), root / recipe.file

        def command_for(out: Path) -> list[str]:
            if copy and recipe.build[0] == "cargo":
                keep_cargo_apart(self._filled(recipe.build, root), folder, copy.folder / "cargo")
            return self._filled(recipe.build, root, out=out)

        # The copy may be newer than the sources were when the day was loaded.
        stamps = copy and [
            copy.stamp(Path(os.path.relpath(path, copy.original)).as_posix()) for path in self._sources or ()
        ]
        state = (
            digest(
                [
                    self._command,
                    recipe.folder,
                    self._sources,
                    stamps,
                    recipe.call,
                    [name for name in recipe.input if PureWindowsPath(name).anchor],
                ]
            )
            if self._sources and not recipe.rebuild
            else None
        )
        home = (
            (copy.folder if copy else self._setting.cache)
            / "builds"
            / digest([file, recipe.places and min(recipe.places)])
        )
        try:
            return built(command_for, file, folder, home, state)
        except Refusal as refusal:
            texts = (
                text.replace(str(root), str(self._setting.root)) for text in (str(refusal), refusal.coloured)
            )
            raise Refusal(next(texts), refusal.fingerprint, next(texts)) from None

    def _filled(self, words: Sequence[str], root: Path, **more: object) -> list[str]:
        file, setting = Path(os.path.normpath(root / self.recipe.file)), self._setting
        names = {"file": file, "dir": file.parent, "name": file.stem, "root": root, "python": sys.executable}
        helpers = {
            "call": _HERE / ("call.py" if file.suffix == ".py" else "call.mjs"),
            "asserts": _HERE / "asserts.py",
        }
        values = {
            "out": "",
            "input": "",
            "year": setting.year,
            "day": setting.day,
            **names,
            **helpers,
            **more,
        }
        return [word.format(**values) for word in words]


def _add_caller(file: Path, expression: str) -> None:
    """A compiled library is called by a test, which may use its private names too."""
    caller = (_HERE / f"call{file.suffix}").read_text("utf-8").replace("$call", expression)
    code = file.read_text("utf-8", "replace")
    if file.suffix == ".go":
        package = next(line for line in code.splitlines() if line.startswith("package "))
        file.with_name("sleigh_test.go").write_text(f"{package}\n{caller}", "utf-8")
    else:
        file.write_text(f"{code}\n{caller}", "utf-8")
