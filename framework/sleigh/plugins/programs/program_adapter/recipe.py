"""An adopted day. It runs in a mirror of its repository, by the steps that its recipe gives."""

from __future__ import annotations

import json
import os
import re
import site
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import IO, Any, NamedTuple

from sleigh.adapting import (
    ANY_BUT_EXAMPLES,
    ANY_FILE,
    Solved,
    fingerprint,
    ignore_folder,
    program_environment,
    surroundings,
)

from .building import built
from .evidence import Evidence, not_taken
from .launching import Run, keep_quiet, launch, show
from .layout import day_of
from .mirror import files_to_mirror, mirrored, scratch_of
from .places import Place
from .reading import read_answers
from .transcript import Transcript
from .way import Way

_SECRET = re.compile(r"SESSION|TOKEN|COOKIE|SECRET|^AOCD?_(?!EXTRA)|^XDG_|_proxy$", re.IGNORECASE)
_DEAD_PROXY = "http://127.0.0.1:9"
_HELPERS = {name: Path(__file__).with_name(f"{name}.py") for name in ("call", "asserts")}
_TRIAL_SECONDS = 2

Stop = Callable[[float, Transcript], bool]


class Trial(NamedTuple):
    run: Run
    took_input: bool
    names: list[str]
    """These are the names under which it read the input."""


class _Launcher:
    def __init__(
        self, way: Way, root: str, year: int, day: int, cache: str, only: Sequence[str] = ()
    ) -> None:
        self._way, self._root, self._cache = way, Path(root), Path(cache)
        self._puzzle = {"year": year, "day": day}
        file = self._root / way.file
        self._files = (
            [self._root / name for name in only] if only else files_to_mirror(self._root, file, year, day)
        )
        ignore_folder(self._cache)

    def build(self) -> None:
        """Building now, when there is no time limit, leaves little or nothing to build for each input."""
        if self._way.build:
            with self._mirror() as mirror:
                if self._way.rebuild:
                    self._place_input(mirror, "\n")
                self._built(mirror)

    def trial(
        self, text: str, params: dict[str, object], echo: Callable[[IO[str], str], None], stop: Stop | None
    ) -> Trial:
        lines = [text] if self._way.last_line is None else [text, self._way.last_line]
        content = "\n".join(lines) + "\n" * self._way.final_newline
        with self._mirror() as mirror, surroundings(content, params) as file:
            out = Path() if self._way.rebuild else self._built(mirror)
            copies = self._place_input(mirror, content)
            evidence = Evidence(file, copies)
            if self._way.rebuild:
                out = self._built(mirror, anew=True)
            folder = mirror / self._way.folder
            folder.mkdir(parents=True, exist_ok=True)
            run = launch(
                self._fill(self._way.run, mirror, out=out, input=file),
                folder,
                file,
                self._environment(mirror),
                echo=echo,
                reword=lambda line: line.replace(str(mirror), str(self._root)),
                should_stop=stop,
            )
            read = evidence.files_read() if evidence.is_reliable or evidence.logged("served") else copies
            names = [*evidence.logged("served"), *(copies[path] for path in read if path in copies)]
            if not text or evidence.is_reliable or run.has_read_stdin or evidence.logged("served"):
                return Trial(run, evidence.shows_input_taken(run, lambda: run), list(dict.fromkeys(names)))
        on_nothing = self.trial("", params, keep_quiet, lambda seconds, _: seconds > _TRIAL_SECONDS).run
        return Trial(run, evidence.shows_input_taken(run, lambda: on_nothing), names)

    @contextmanager
    def _mirror(self) -> Iterator[Path]:
        with mirrored(self._root, self._files, self._cache / "mirrors", self._way.file) as mirror:
            yield mirror

    def _place_input(self, mirror: Path, content: str) -> dict[Path, str]:
        """Write the input under each of its names, as far as those lie within the scratch folder."""
        names = [name for name in self._way.input if name not in (ANY_BUT_EXAMPLES, ANY_FILE)]
        paths = {Path(os.path.normpath(mirror / name)): name for name in names}
        placed = {}
        for path, name in paths.items():
            is_free = not (path.is_dir() or any(map(Path.is_file, path.parents)) or path.resolve() != path)
            if is_free and path.is_relative_to(scratch_of(mirror)):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.encode())
                placed[path] = name
        return placed

    def _built(self, mirror: Path, *, anew: bool = False) -> Path:
        if not self._way.build:
            return Path()
        # One folder of compiled crates serves all the days, so that a dependency is built once.
        os.environ["CARGO_TARGET_DIR"] = str(self._cache / "cargo")
        return built(
            mirror / self._way.file,
            [mirror / self._way.folder, mirror],
            self._cache / "builds",
            lambda out: self._fill(self._way.build, mirror, out=out, input=""),
            None if anew else fingerprint,
        )

    def _fill(self, words: Sequence[str], mirror: Path, **more: object) -> list[str]:
        file = mirror / self._way.file
        names = {"file": file, "dir": file.parent, "root": mirror, "python": sys.executable, **self._puzzle}
        return [word.format(**names, **more, **_HELPERS) for word in words]

    def _environment(self, mirror: Path) -> dict[str, str]:
        """Give it no token, a home with nothing in it, and proxies that lead nowhere."""
        environment = {
            name: value for name, value in program_environment().items() if not _SECRET.search(name)
        }
        home = scratch_of(mirror) / "home"
        home.mkdir(exist_ok=True)
        folders = [folder for folder in (mirror / self._way.file).parents if folder.is_relative_to(mirror)]
        helpers = (path.parent.relative_to(self._root) for path in self._files if path.suffix == ".py")
        folders += dict.fromkeys(mirror / folder for folder in helpers if not day_of(folder.parts))
        return {
            **environment,
            **dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"), str(home)),
            **dict.fromkeys(("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"), _DEAD_PROXY),
            "PYTHONUSERBASE": site.getuserbase(),
            "MPLBACKEND": "agg",  # A window would wait to be closed.
            "MPLCONFIGDIR": str(self._cache / "matplotlib"),
            "SLEIGH_MIRROR": "\n".join([str(mirror), str(self._root), *self._way.input]),
            "SLEIGH_PATH": os.pathsep.join(
                map(str, dict.fromkeys([*folders, mirror / "src", mirror.parent]))
            ),
        }


class _Solver:
    """Runs one program for the parts that it answers."""

    def __init__(
        self, launcher: _Launcher, places: dict[int, dict[str, Any]], stops: bool, are_borrowed: bool
    ) -> None:
        self._launcher, self._places, self._stops, self._are_borrowed = launcher, places, stops, are_borrowed

    def solve(self, text: str, **params: object) -> Solved:
        trial = self._launcher.trial(text, params, show, self._has_all_answers if self._stops else None)
        solved = read_answers(trial.run, self._places, are_borrowed=self._are_borrowed)
        if not trial.took_input and any(not isinstance(each, Exception) for each in solved.answers.values()):
            raise not_taken("In its recipe, list the file that it opens under `input`.", [])
        return solved

    def _has_all_answers(self, seconds: float, out: Transcript) -> bool:
        lines = out.lines()
        return all(Place(**fields).read(lines, has_ended_well=False) for fields in self._places.values())


def adapt(programs: list[dict[str, Any]], probe_seconds: float | None = None, **whereabouts: Any) -> object:
    """Each program has a `way`, `places` by part, and the flags `stops` and `borrowed`.

    With `probe_seconds`, the answer to part 1 is the whole story of the first program's run, in JSON.
    """
    launchers = [_Launcher(Way(**program["way"]), **whereabouts) for program in programs]
    for launcher in launchers:
        launcher.build()
    if probe_seconds:

        def probe(text: str) -> str:
            return json.dumps(
                launchers[0].trial(text, {}, keep_quiet, lambda seconds, _: seconds > probe_seconds)
            )

        return SimpleNamespace(part1=probe)
    solvers = [
        _Solver(launcher, each["places"], each["stops"], each["borrowed"])
        for launcher, each in zip(launchers, programs)
    ]
    if len(solvers) == 1:
        return SimpleNamespace(parse=solvers[0].solve, part1=Solved.part1, part2=Solved.part2)
    return SimpleNamespace(
        **{f"part{min(each['places'])}": solver.solve for solver, each in zip(solvers, programs)}
    )
