"""How a source file of each language is built and started, as told by the files around it."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from sleigh.plugins.programs.program_adapter.layout import day_of
from sleigh.plugins.programs.program_adapter.sources import HEADERS
from sleigh.plugins.programs.program_adapter.way import Way

Sources = Mapping[Path, str]
"""This holds the text of the repository's files, by their paths from its root."""

_MAIN = {
    ".py": r"\bprint\b|__main__|^\w[\w.]*\(",
    ".go": r"^func main\(",
    ".rs": r"\bfn main\(",
    **dict.fromkeys((".c", ".cpp", ".cc"), r"\bmain\s*\("),
}


def has_entry_point(file: Path, text: str) -> bool:
    return re.search(_MAIN.get(file.suffix, ""), text, re.MULTILINE) is not None


def is_test(file: Path) -> bool:
    return bool(
        re.search(r"^test|[._](test|spec)s?$", file.stem, re.IGNORECASE)
        or {"test", "tests"} & set(file.parts)
    )


def literal(path: object) -> str:
    """Return a path as a word of a command, in which braces would mark a name."""
    return str(path).replace(os.sep, "/").replace("{", "{{").replace("}", "}}")


def _word_for(file: Path, day_file: Path) -> str:
    return "{file}" if file == day_file else "{root}/" + literal(file)


def _python(file: Path, day_file: Path, sources: Sources) -> Iterator[Way]:
    text = sources[file]
    # An assert often holds the owner's own answer, so it fails on any other input.
    flags = [["-O"], []] if re.search(r"^\s*assert\b", text + sources[day_file], re.MULTILINE) else [[]]
    for flag in flags:
        if re.search(r"^\s*from \.", text, re.MULTILINE):
            yield Way(str(day_file), ["{python}", *flag, "-m", literal(".".join(file.with_suffix("").parts))])
        else:
            yield Way(str(day_file), ["{python}", *flag, _word_for(file, day_file)], folder=str(file.parent))


def _node(file: Path, day_file: Path, sources: Sources) -> Iterator[Way]:
    yield Way(str(day_file), ["node", _word_for(file, day_file)], folder=str(file.parent))


def _go(file: Path, day_file: Path, sources: Sources) -> Iterator[Way]:
    """Each day of a folder may have a `main` of its own, so the files are listed one by one."""
    siblings = (path for path in sources if path.parent == file.parent and path.suffix == ".go")
    shared = [
        path
        for path in siblings
        if not (path.name.endswith("_test.go") or has_entry_point(path, sources[path]))
    ]
    for files in dict.fromkeys([(file, *shared), (file,)]):
        build = ["go", "build", "-o", "{out}", *(_word_for(each, day_file) for each in files)]
        yield Way(str(day_file), ["{out}"], build, str(file.parent))


def _rust(file: Path, day_file: Path, sources: Sources) -> Iterator[Way]:
    project = next((folder for folder in file.parents if folder / "Cargo.toml" in sources), None)
    if project is None:
        build = ["rustc", "--edition", "2021", "-O", "-o", "{out}", _word_for(file, day_file)]
        yield Way(str(day_file), ["{out}"], build, str(file.parent))
        return
    manifest, inside = sources[project / "Cargo.toml"], file.relative_to(project).as_posix()
    listed = (table for table in manifest.split("[[bin]]")[1:] if f'"{inside}"' in table.replace('"./', '"'))
    table = next(listed, manifest.partition("[package]")[2] if inside == "src/main.rs" else "")
    named = re.search(r'^name\s*=\s*"(.+?)"', table, re.MULTILINE)
    name = literal(named[1] if named else file.parent.name if file.name == "main.rs" else file.stem)
    build = [
        "cargo",
        "install",
        "--quiet",
        "--path",
        "{root}/" + literal(project),
        "--bin",
        name,
        "--root",
        "{out}",
    ]
    yield Way(str(day_file), [f"{{out}}/bin/{name}"], build, str(project))


def _c(file: Path, day_file: Path, sources: Sources) -> Iterator[Way]:
    """Each included header brings its folder, and the source file of its name if there is one."""
    headers: list[Path] = []
    units = [file]
    for unit in units:  # The list grows as more is found.
        for name in re.findall(r'#\s*include\s*["<](?:\.\./)*(.+?)[">]', sources[unit]):
            header = _nearest(unit, (path for path in sources if f"/{path.as_posix()}".endswith(f"/{name}")))
            if header and header not in units and header.suffix in HEADERS:
                headers.append(header.parents[name.count("/")])
                twins = (
                    path
                    for path in sources
                    if path.stem == header.stem and path.suffix in (".c", file.suffix)
                )
                twin = _nearest(
                    header, (path for path in twins if day_of(path.parts) == day_of(header.parts))
                )
                units += [header, twin] if twin and not has_entry_point(twin, sources[twin]) else [header]
    compiler = ["gcc"] if file.suffix == ".c" else ["g++", "-std=c++20"]
    includes = dict.fromkeys("-I{root}/" + literal(folder) for folder in headers)
    files = dict.fromkeys(_word_for(unit, day_file) for unit in units if unit.suffix not in HEADERS)
    yield Way(
        str(day_file),
        ["{out}"],
        [*compiler, "-O2", *includes, "-o", "{out}", *files, "-lm"],
        str(file.parent),
    )


def _nearest(file: Path, others: Iterable[Path]) -> Path | None:
    return max(others, key=lambda other: len({*other.parents} & {*file.parents}), default=None)


LANGUAGES: dict[str, Callable[[Path, Path, Sources], Iterator[Way]]] = {
    ".py": _python,
    ".go": _go,
    ".rs": _rust,
    **dict.fromkeys((".js", ".mjs", ".cjs"), _node),
    **dict.fromkeys((".c", ".cpp", ".cc"), _c),
}
"""Each function takes the file to start and the day's own file, which differ where a runner starts the day.
"""
