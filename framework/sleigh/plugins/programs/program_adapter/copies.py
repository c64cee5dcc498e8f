"""A copy of a repository for its programs to run in, with the input put where they look for it.

One copy serves all the days. It is kept from run to run, so that a compiler sees what has not changed.
"""

from __future__ import annotations

import json
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count, islice
from pathlib import Path, PureWindowsPath

from sleigh.adapting import Refusal, files_under, link, try_to_lock

from .guards import WILDCARDS
from .recipe import Recipe
from .sources import MAX_FILES, digest, path_regex, text_of

_MAX_BYTES = 2**30
_MAX_TEXT_BYTES = 2**24
_TOKEN = re.compile(rb"53616c7465645f5f[0-9a-f]{48,}")
_LONG_HEX = re.compile(rb"[0-9a-f]{64,}")
_SECRET_NAME = re.compile(r"session|cookie|token|secret|^\.", re.IGNORECASE)
_QUOTED_PATH = re.compile(rb"""(?<=["'`])(?:/|[A-Z]:[/\\])\w[\w ./\\-]{1,250}(?=["'`${])""")
_DEPTH = "a/b/repository"  # A path such as `../../input.txt` then stays within the copy's own folder.

MODULES = (".js", ".mjs", ".cjs", ".ts", ".go", ".py")
_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_LITERAL = re.compile(rf"(\"{{3}}|'{{3}}|`).*?\1|\[(?:{_STRING}|[^]['\"])*\]|{_STRING}", re.DOTALL)
_INCLUDE = re.compile(rb'include_(?:str|bytes)!\(\s*"([^"]+)"')
_ES_EXPORTS = "export { input, input as data };\nexport default input;"
_COMMONJS_EXPORTS = "module.exports = Object.assign(new String(input), { input, data: input });"


@contextmanager
def copy_of(original: Path, names: Sequence[str], home: Path) -> Iterator[Copy]:
    """Lock a copy that has these files and nothing else. Days that run at the same time get one each."""
    for slot in count():
        folder = Path(os.path.realpath(home), f"{digest(original)}-{slot}")
        folder.mkdir(parents=True, exist_ok=True)
        with open(folder / "lock", "wb") as lock:
            if try_to_lock(lock.fileno()):
                copy = Copy(original, names, folder)
                copy.update()
                try:
                    yield copy
                finally:
                    copy.clear()
                return


def files_to_copy(root: Path) -> list[str]:
    """Hidden files come too, since tools keep their settings in them, but hidden folders do not."""
    files = list(islice(files_under([root]), MAX_FILES))
    files += [path for folder in {root, *(file.parent for file in files)} for path in folder.glob(".*")]
    files = [file for file in files if file.is_file()]
    if len(files) >= MAX_FILES or sum(file.stat().st_size for file in files) > _MAX_BYTES:
        raise Refusal(
            f"{root} has over {MAX_FILES:,} files or {_MAX_BYTES // 2**20:,} MB, which is too much to copy"
        )
    return [file.relative_to(root).as_posix() for file in files]


class Copy:
    def __init__(self, original: Path, names: Sequence[str], folder: Path) -> None:
        self.original, self.folder, self.root = original, folder, folder / "work" / _DEPTH
        self.names, self._stamps_file = names, folder / "stamps.json"
        self._stamps: dict[str, list[str]] = {}
        """For each file, the original's stamp and then the copy's, from the time of copying."""
        with suppress(OSError, ValueError):
            self._stamps = json.loads(self._stamps_file.read_bytes())

    def stamp(self, original: Path) -> str:
        is_inside = original.is_relative_to(self.original)
        return self._stamps.get(original.relative_to(self.original).as_posix(), [""])[0] if is_inside else ""

    def is_writable(self, path: Path) -> bool:
        """May a file be put here? The path must be within the working area, and not behind a link."""
        return path.is_relative_to(self.folder / "work") and path.resolve() == path

    def files_read(self) -> list[str]:
        """Return the files that have been read since `update`, if the system records access times."""
        return [name for name in self._stamps if (self.root / name).is_file() and self._was_read(name)]

    def _was_read(self, name: str) -> bool:
        status = os.stat(self.root / name)
        return status.st_atime_ns != 0 and _stamp(status) == self._stamps[name][1]

    def clear(self) -> None:
        """Remove every file that was added or changed since the copying."""
        known = {str(self.root / name): copied for name, (_, copied) in self._stamps.items()}
        parents = set(map(os.path.dirname, known))
        needed = parents | {str(folder) for parent in parents for folder in Path(parent).parents}
        for folder, inside, names in os.walk(self.folder / "work"):
            for path in (os.path.join(folder, name) for name in [*inside, *names]):
                if path not in needed and _stamp(os.lstat(path)) != known.get(path):
                    shutil.rmtree(path, ignore_errors=True)
                    with suppress(OSError):
                        os.unlink(path)

    def update(self) -> None:
        self.clear()
        before, self._stamps = self._stamps, {}
        for name in self.names:
            with suppress(FileNotFoundError):
                status, copy = os.stat(self.original / name), self.root / name
                stamp = f"{_stamp(status)} {status.st_ctime_ns} {status.st_ino}"
                if before.get(name, [""])[0] != stamp or not copy.exists():
                    self._copy(name, status)
                status = copy.stat()
                os.utime(copy, ns=(0, status.st_mtime_ns))  # A read will move the access time on.
                self._stamps[name] = [stamp, _stamp(status)]
        if self._stamps != before:
            self._stamps_file.write_text(json.dumps(self._stamps))
            self.clear()
        for manifest in (Path(name) for name in self._stamps if name.endswith("package.json")):
            if (modules := self.original / manifest.with_name("node_modules")).is_dir():
                with suppress(OSError):  # Some file systems have no links.
                    link(str(modules), str(self.root / manifest.with_name("node_modules")))

    def _copy(self, name: str, status: os.stat_result) -> None:
        copy = self.root / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        if status.st_size > _MAX_TEXT_BYTES:
            shutil.copyfile(self.original / name, copy)
        else:
            copy.write_bytes(self._sanitised(name, (self.original / name).read_bytes()))
        copy.chmod(status.st_mode | 0o600)

    def _sanitised(self, name: str, data: bytes) -> bytes:
        """Blank out any token, and replace the repository's absolute path with the copy's."""
        if b"\0" in data:
            return data
        secret = _LONG_HEX if _SECRET_NAME.search(Path(name).name) else _TOKEN
        original = rb"(?<![\w.])%s(?![\w.-])" % path_regex(self.original.as_posix())
        data = _QUOTED_PATH.sub(self._without_links, secret.sub(b"0", data))
        return re.sub(original, lambda _: os.fsencode(self.root.as_posix()), data)

    def _without_links(self, path: re.Match[bytes]) -> bytes:
        """A link may lead into the repository, and the path is then replaced too."""
        real = Path(os.path.realpath(os.fsdecode(path[0])))
        ending = b"/" if path[0].endswith((b"/", b"\\")) else b""
        leads_inside = os.path.isabs(path[0]) and real.is_relative_to(self.original)
        return os.fsencode(real.as_posix()) + ending if leads_inside else path[0]


def _stamp(status: os.stat_result) -> str:
    return f"{status.st_size} {status.st_mtime_ns}"


def inject_input(copy: Copy, recipe: Recipe, content: str) -> dict[Path, str]:
    """Write the input under each of its names. Return the files that now hold it, with those names."""
    written, source = {}, copy.root / recipe.file
    for name in (name for name in recipe.input if name not in WILDCARDS):
        path = Path(os.path.normpath(copy.root / name))
        if PureWindowsPath(name).anchor:  # An absolute path, from the owner's machine.
            path = copy.root.parent / "input.txt"
            _replace_path(source, name, path)
        if copy.is_writable(path) and not (path.is_dir() or any(map(Path.is_file, path.parents))):
            path.parent.mkdir(parents=True, exist_ok=True)
            text = _module_with_input(path, source, content) if path.suffix in MODULES else content
            path.write_bytes(text.encode())
            written[path] = name
    return written


def create_missing_includes(copy: Copy) -> None:
    """A Rust program may embed every day's input, and git will have left those files out."""
    for source in (Path(name) for name in copy.names if name.endswith(".rs")):
        for name in _INCLUDE.findall(text_of(copy.original / source)):
            path = Path(os.path.normpath(copy.root / source.parent / os.fsdecode(name)))
            if copy.is_writable(path) and not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch()


def _module_with_input(path: Path, importer: Path, content: str) -> str:
    """Return the code of a module that holds the input, with `content` in place of its longest literal."""
    is_es_module = re.search(rb"^import\b", importer.read_bytes(), re.MULTILINE)
    exports = _ES_EXPORTS if is_es_module else _COMMONJS_EXPORTS
    code = path.read_text("utf-8", "replace") if path.exists() else f"const input = '';\n{exports}\n"
    if not (old := max(_LITERAL.finditer(code), key=lambda found: len(found[0]), default=None)):
        return code
    if old[0].startswith("["):
        is_one_row = "\n" not in content.strip() and old[0].count(",") > 1
        items = content.strip().split(",") if is_one_row else content.splitlines()
        are_numbers = not set(old[0]) & set("'\"`") and all(re.fullmatch(r"-?[0-9]+", item) for item in items)
        new = json.dumps(list(map(int, items)) if are_numbers else items)
    else:  # The owner's code may count on the blank lines around the literal's text.
        inner = old[0].strip("`'\"")
        new = json.dumps("\n" * inner.startswith("\n") + content.rstrip("\r\n") + "\n" * inner.endswith("\n"))
    return code[: old.start()] + new + code[old.end() :]


def _replace_path(source: Path, old: str, new: Path) -> None:
    code = re.sub(path_regex(old), lambda _: os.fsencode(new.as_posix()), source.read_bytes())
    source.write_bytes(code)
