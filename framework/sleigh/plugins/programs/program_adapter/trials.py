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
from .handing import hand_over, stand_in_for_includes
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
    """The files of which the copy is made, if there is one."""


class Trial(NamedTuple):
    run: Run
    took_input: bool | None
    """This is None where the system does not tell."""
    names: list[str]
    """The names under which it read the input."""
    own_files: list[str]
    """These are other data files that it has read."""
    caches: list[str]
    """The files that were hidden from it, and that it has made anew."""


class Launcher:
    def __init__(self, recipe: Recipe, setting: Setting) -> None:
        self.recipe, self._setting = recipe, setting
        root, file = setting.root, Path(os.path.normpath(setting.root / recipe.file))
        self._build_words = [*self._filled(recipe.build, root), *settings_of_compilers()]
        folder = root / (recipe.folder or "")
        sources = sources_of_build(file, root, folder, self._build_words) if recipe.build else None
        self._sources = {path: note_read(path) for path in sorted(sources or ())}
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
        content = self.recipe.content_for(text)
        with self._place(content) as (copy, placed), surroundings(content, params) as file:
            root = copy.root if copy else self._setting.root
            for name in hidden:
                (root / name).unlink(missing_ok=True)
            evidence = Evidence(file, placed)
            variables = environment.usual(root / self.recipe.file)
            command = self._filled(self.recipe.run, root, out=self._built(copy), input=file, part=part)
            folder, read_by_build = file.parent, set[str]()
            if copy:
                folder, read_by_build = root / (self.recipe.folder or ""), set(copy.files_read())
                variables = environment.confined(variables, copy, self.recipe, self._setting.copied)
            elif os.path.dirname(command[0]):
                command[0] = str(root / command[0])
            run = launch(command, folder, file, variables, lambda run: should_stop(self._reworded(run, root)))
            own_files = sorted(set(copy.files_read()) - read_by_build) if copy else evidence.logged("own")
            caches = [name for name in hidden if (root / name).exists()]
            took_input = evidence.shows_taken(run)
            yield Trial(self._reworded(run, root), took_input, evidence.names(), own_files, caches)

    def _reworded(self, run: Run, root: Path) -> Run:
        return run._replace(reword=lambda text: self._as_users(text, root))

    def _as_users(self, text: str, root: Path) -> str:
        """The user is to see the paths of their own files, and not those of the copy."""
        return text.replace(str(root), str(self._setting.root))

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
                stand_in_for_includes(copy)
                keep_cargo_apart(self._filled(recipe.build, root), folder, copy.folder / "cargo")
            return self._filled(recipe.build, root, out=out)

        home = (copy.folder if copy else self._setting.cache) / "builds" / digest([file, *recipe.places])
        try:
            return built(command_for, file, folder, home, self._state(copy))
        except Refusal as refusal:
            plain, coloured = (self._as_users(text, root) for text in (str(refusal), refusal.coloured))
            raise Refusal(plain, refusal.fingerprint, coloured) from None

    def _state(self, copy: Copy | None) -> str | None:
        """Return a name that is the same only for the same build, or None if that cannot be told."""
        recipe = self.recipe
        if recipe.rebuild or not self._sources:
            return None
        # The copy may be newer than the sources were when the day was loaded.
        stamps = [copy.stamp(path) for path in self._sources] if copy else []
        redirected = [name for name in recipe.input if PureWindowsPath(name).anchor]
        return digest([self._build_words, recipe.folder, recipe.call, redirected, self._sources, stamps])

    def _filled(self, words: Sequence[str], root: Path, **more: object) -> list[str]:
        file, setting = Path(os.path.normpath(root / self.recipe.file)), self._setting
        names = {"file": file, "dir": file.parent, "name": file.stem, "root": root, "python": sys.executable}
        names |= {"call": _HERE / ("call.py" if file.suffix == ".py" else "call.mjs"), "out": ""}
        names |= {"asserts": _HERE / "asserts.py", "year": setting.year, "day": setting.day}
        return [word.format(**names | more) for word in words]


def _add_caller(file: Path, expression: str) -> None:
    """A compiled library is called by a test, which may use its private names too."""
    caller = (_HERE / f"call{file.suffix}").read_text("utf-8").replace("$call", expression)
    code = file.read_text("utf-8", "replace")
    if file.suffix == ".go":
        package = next(line for line in code.splitlines() if line.startswith("package "))
        file.with_name("sleigh_test.go").write_text(f"{package}\n{caller}", "utf-8")
    else:
        file.write_text(f"{code}\n{caller}", "utf-8")
