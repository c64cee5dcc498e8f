"""How a file of each language is built and started, as the files around it tell. The likeliest is first."""

import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from sleigh.plugins.programs.layout import day_of, is_test
from sleigh.plugins.programs.program_adapter.recipe import Recipe
from sleigh.plugins.programs.program_adapter.sources import HEADERS
from sleigh.plugins.programs.recipes import CARGO_BUILD

Sources = Mapping[Path, str]
"""This holds the text of the repository's files, by their paths from its root."""


def literal(text: str) -> str:
    """Return a word of a command, in which braces would mark a name."""
    return text.replace("{", "{{").replace("}", "}}")


def _word(file: Path, day_file: Path) -> str:
    is_beside = file.parent == day_file.parent
    return (
        "{file}"
        if file == day_file
        else "{dir}/" + literal(file.name)
        if is_beside
        else "{root}/" + literal(file.as_posix())
    )


def _recipe(
    day_file: Path, folder: Path, run: list[str], build: Iterable[str] = (), call: str = ""
) -> Recipe:
    return Recipe(day_file.as_posix(), run, list(build), folder.as_posix(), call=call)


def _above(file: Path, name: str, sources: Sources) -> Path | None:
    return next((folder for folder in file.parents if folder / name in sources), None)


def python(file: Path, day_file: Path, sources: Sources) -> Iterator[Recipe]:
    # An assert often holds the owner's own answer, so it fails on any other input.
    has_asserts = re.search(r"^\s*assert\b", sources[file] + sources[day_file], re.MULTILINE)
    for flags in [["-O"], []] if has_asserts else [[]]:
        if re.search(r"^\s*from \.", sources[file], re.MULTILINE):
            yield _recipe(
                day_file, Path(), ["{python}", *flags, "-m", literal(".".join(file.with_suffix("").parts))]
            )
        else:
            yield _recipe(day_file, file.parent, ["{python}", *flags, _word(file, day_file)])


def call_python(file: Path, expression: str, sources: Sources) -> Iterator[Recipe]:
    flags = ["-O"] * ("assert" in sources[file])
    yield _recipe(file, file.parent, ["{python}", *flags, "{call}", "{file}", literal(expression)])


def _engines(file: Path, sources: Sources) -> list[list[str]]:
    """Node alone runs neither TypeScript nor the imports that a bundler would resolve."""
    has_ts_node = "ts-node" in sources.get(
        (_above(file, "package.json", sources) or Path()) / "package.json", ""
    )
    if file.suffix in (".ts", ".mts"):
        return [["tsx"], *[["ts-node", "--transpile-only"]] * has_ts_node]
    return [
        ["node"],
        *[["tsx"]] * bool(shutil.which("tsx") and re.search(r"^(im|ex)port ", sources[file], re.MULTILINE)),
    ]


def node(file: Path, day_file: Path, sources: Sources) -> Iterator[Recipe]:
    folder = file.parent if file == day_file else _above(file, "package.json", sources) or file.parent
    return (_recipe(day_file, folder, [*engine, _word(file, day_file)]) for engine in _engines(file, sources))


def call_node(file: Path, expression: str, sources: Sources) -> Iterator[Recipe]:
    engines = (engine for engine in _engines(file, sources) if engine[0] != "ts-node")
    return (
        _recipe(file, file.parent, [*engine, "{call}", "{file}", literal(expression)]) for engine in engines
    )


def _go_packages(file: Path, day_file: Path, sources: Sources) -> Iterator[list[str]]:
    """Each file of a folder may have a `main` of its own, and then they are listed one by one."""
    siblings = [
        path
        for path in sources
        if path.parent == file.parent and path.suffix == ".go" and path != file and not is_test(path)
    ]
    shared = [path for path in siblings if not re.search(r"^func main\(", sources[path], re.MULTILINE)]
    for files in dict.fromkeys([(file, *shared), (file, *siblings), (file,)]):
        yield [_word(each, day_file) for each in files]


def go(file: Path, day_file: Path, sources: Sources) -> Iterator[Recipe]:
    packages = [["{dir}"]] * bool(_above(file, "go.mod", sources)) + list(
        _go_packages(file, day_file, sources)
    )
    return (
        _recipe(day_file, file.parent, ["{out}"], ["go", "build", "-o", "{out}", *files])
        for files in packages
    )


def call_go(file: Path, expression: str, sources: Sources) -> Iterator[Recipe]:
    for files in _go_packages(file, file, sources):
        build = ["go", "test", "-c", "-vet=off", "-o", "{out}", *files, "{dir}/sleigh_test.go"]
        yield _recipe(file, file.parent, ["{out}"], build, expression)


def _cargo_target(file: Path, project: Path, sources: Sources) -> list[str]:
    manifest, inside = sources[project / "Cargo.toml"], file.relative_to(project).as_posix()
    listed = next(
        (table for table in manifest.split("[[bin]]")[1:] if f'"{inside}"' in table.replace('"./', '"')), ""
    )
    if named := re.search(r'^name\s*=\s*"(.+?)"', listed, re.MULTILINE):
        return ["--bin", literal(named[1])]
    if file.parent.parent.name == "bin":
        return ["--bin", literal(file.parent.name)]
    return (
        ["--example", "{name}"]
        if file.parent.name == "examples"
        else ["--bin", "{name}"] * (file.parent.name == "bin")
    )


def rust(file: Path, day_file: Path, sources: Sources) -> Iterator[Recipe]:
    if project := _above(file, "Cargo.toml", sources):
        target = [
            word.replace("{name}", word if file == day_file else file.stem)
            for word in _cargo_target(file, project, sources)
        ]
        package = re.search(
            r'^name\s*=\s*"(.+?)"', sources[project / "Cargo.toml"].partition("[package]")[2], re.MULTILINE
        )
        has_others = any(path.is_relative_to(project / "src/bin") for path in sources)
        target = target or (["--bin", literal(package[1])] if package and has_others else [])
        if target or file == project / "src/main.rs":
            yield _recipe(day_file, project, ["{out}"], [*CARGO_BUILD, *target])
    for edition in ("2021", "2024", "2018"):
        build = ["rustc", "--edition", edition, "-O", "-o", "{out}", _word(file, day_file)]
        yield _recipe(day_file, file.parent, ["{out}"], build)


def call_rust(file: Path, expression: str, sources: Sources) -> Iterator[Recipe]:
    run = ["{out}", "sleigh_call", "--nocapture", "--test-threads=1"]
    if project := _above(file, "Cargo.toml", sources):
        own = _cargo_target(file, project, sources)
        for target in [own] if own else [["--lib"]] * (project / "src/lib.rs" in sources) + [["--bins"]]:
            yield _recipe(
                file, project, run, ["cargo", "test", "--no-run", *CARGO_BUILD[2:], *target], expression
            )
    yield _recipe(
        file,
        file.parent,
        run,
        ["rustc", "--test", "--edition", "2021", "-O", "-o", "{out}", "{file}"],
        expression,
    )


def c(file: Path, day_file: Path, sources: Sources) -> Iterator[Recipe]:
    """Each included header brings its folder, and the source file of its name if there is one."""
    folders: list[Path] = []
    units = [file]
    for unit in units:  # The list grows as more is found.
        for name in re.findall(r'#\s*include\s*["<](?:\.\./)*(.+?)[">]', sources[unit]):
            header = _nearest(unit, (path for path in sources if f"/{path.as_posix()}".endswith(f"/{name}")))
            if header and header not in units and header.suffix in HEADERS:
                folders.append(header.parents[name.count("/")])
                twins = (
                    path
                    for path in sources
                    if path.stem == header.stem and path.suffix in (".c", file.suffix)
                )
                twin = _nearest(
                    header, (path for path in twins if day_of(path.parts) == day_of(header.parts))
                )
                units += [header, twin] if twin and not re.search(r"\bmain\s*\(", sources[twin]) else [header]
    includes = dict.fromkeys("-I{root}/" + literal(folder.as_posix()) for folder in folders)
    files = dict.fromkeys(_word(unit, day_file) for unit in [*units, day_file] if unit.suffix not in HEADERS)
    dialects = (
        (["gcc", "-std=gnu2x"], ["gcc"])
        if file.suffix == ".c"
        else (["g++", "-std=gnu++2b"], ["g++", "-std=gnu++17"])
    )
    # An assert that holds the owner's answer fails on any other input. Other asserts may do real work.
    flags = ["-O2", *["-DNDEBUG"] * bool(re.search(r"\bassert *\(.*\b\d{3}", sources[day_file])), *includes]
    for compiler in dialects:
        yield _recipe(day_file, file.parent, ["{out}"], [*compiler, *flags, "-o", "{out}", *files, "-lm"])


def _nearest(file: Path, others: Iterable[Path]) -> Path | None:
    return max(others, key=lambda other: len({*other.parents} & {*file.parents}), default=None)
