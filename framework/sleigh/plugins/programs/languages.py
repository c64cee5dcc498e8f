"""What Sleigh knows of each language: how a file is built and started, and how its functions are called.

A language has a row in `LANGUAGES`, and a folder in `templates` if `init` can start a project in it.
"""

import re
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from sleigh.plugins.programs.file_patterns import day_number, is_test
from sleigh.plugins.programs.program_adapter.recipe import Recipe
from sleigh.plugins.programs.program_adapter.sources import HEADERS
from sleigh.plugins.programs.recipes import CARGO_BUILD

_CARGO_NAME = re.compile(r'^name\s*=\s*"(.+?)"', re.MULTILINE)
_C_COMPILERS = (["gcc", "-std=gnu2x"], ["gcc"])
_CPP_COMPILERS = (["g++", "-std=gnu++2b"], ["g++", "-std=gnu++17"])

Sources = Mapping[Path, str]
"""The text of each file of the repository, by its path from the root."""


class Language(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    entry: str
    """A regex for what makes a file a program, as opposed to a library."""
    start: Callable[[Path, Path, Sources], Iterator[Recipe]]
    """Yields recipes, given the file to start (which may be a runner) and the day's own file."""
    call: Callable[[Path, str, Sources], Iterator[Recipe]] = lambda *_: iter(())
    """Yields recipes, given a library's file and an expression to print."""
    function: str = "(?!)"
    """A regex for a function's `name` and `parameters`, and a method's `owner` if the header has it."""
    owner: str = "(?!)"
    """A regex for the name of a class, whose methods are the indented functions below it."""
    methods: tuple[str, ...] = ()
    """The ways to call a method."""
    loading: tuple[str, ...] = ()
    """The ways to call a method after another method has loaded the input."""
    spread: str = ""
    """The way to call a function with all the results of a function that reads the input."""
    arguments: Mapping[str, tuple[str, ...]] = {"": ("text", "lines", "path")}
    """The expressions that give the input, by a regex for the function's first parameter."""

    @property
    def is_typed(self) -> bool:
        return "" not in self.arguments


def language_of(file: Path) -> Language | None:
    return next((language for language in LANGUAGES if file.suffix in language.suffixes), None)


def has_entry_point(file: Path, text: str) -> bool:
    language = language_of(file)
    return bool(language and re.search(language.entry, text, re.MULTILINE))


def _escaped(text: str) -> str:
    """Double the braces, so that a command does not take them for a placeholder."""
    return text.replace("{", "{{").replace("}", "}}")


def _word(file: Path, day_file: Path) -> str:
    if file == day_file:
        return "{file}"
    if file.parent == day_file.parent:
        return "{dir}/" + _escaped(file.name)
    return "{root}/" + _escaped(file.as_posix())


def _recipe(file: Path, folder: Path, run: list[str], build: Iterable[str] = (), call: str = "") -> Recipe:
    return Recipe(file.as_posix(), run, list(build), folder.as_posix(), call=call)


def _folder_with(file: Path, name: str, sources: Sources) -> Path | None:
    return next((folder for folder in file.parents if folder / name in sources), None)


def _start_python(file: Path, day_file: Path, sources: Sources) -> Iterator[Recipe]:
    # An assert often holds the owner's own answer, so it fails on any other input.
    has_asserts = re.search(r"^\s*assert\b", sources[file] + sources[day_file], re.MULTILINE)
    for flags in [["-O"], []] if has_asserts else [[]]:
        if re.search(r"^\s*from \.", sources[file], re.MULTILINE):
            module = _escaped(".".join(file.with_suffix("").parts))
            yield _recipe(day_file, Path(), ["{python}", *flags, "-m", module])
        else:
            yield _recipe(day_file, file.parent, ["{python}", *flags, _word(file, day_file)])


def _call_python(file: Path, expression: str, sources: Sources) -> Iterator[Recipe]:
    flags = ["-O"] if "assert" in sources[file] else []
    yield _recipe(file, file.parent, ["{python}", *flags, "{call}", "{file}", _escaped(expression)])


def _engines(file: Path, sources: Sources) -> Iterator[list[str]]:
    """Yield the commands that may run the file. Node runs neither TypeScript nor a bundler's imports."""
    if file.suffix in (".ts", ".mts"):
        yield ["tsx"]
        project = _folder_with(file, "package.json", sources)
        if project and "ts-node" in sources[project / "package.json"]:
            yield ["ts-node", "--transpile-only"]
    else:
        yield ["node"]
        if shutil.which("tsx") and re.search(r"(?m)^(im|ex)port ", sources[file]):
            yield ["tsx"]


def _start_node(file: Path, day_file: Path, sources: Sources) -> Iterator[Recipe]:
    folder = file.parent if file == day_file else _folder_with(file, "package.json", sources) or file.parent
    for engine in _engines(file, sources):
        yield _recipe(day_file, folder, [*engine, _word(file, day_file)])


def _call_node(file: Path, expression: str, sources: Sources) -> Iterator[Recipe]:
    for engine in _engines(file, sources):
        if engine[0] != "ts-node":
            yield _recipe(file, file.parent, [*engine, "{call}", "{file}", _escaped(expression)])


def _go_packages(file: Path, day_file: Path, sources: Sources) -> Iterator[list[str]]:
    """Yield lists of files to build together, since each file of a folder may have its own `main`."""
    in_folder = (path for path in sources if path.parent == file.parent and path != file)
    siblings = [path for path in in_folder if path.suffix == ".go" and not is_test(path)]
    shared = [path for path in siblings if not re.search(r"^func main\(", sources[path], re.MULTILINE)]
    for files in dict.fromkeys([(file, *shared), (file, *siblings), (file,)]):
        yield [_word(each, day_file) for each in files]


def _start_go(file: Path, day_file: Path, sources: Sources) -> Iterator[Recipe]:
    whole_folder = [["{dir}"]] if _folder_with(file, "go.mod", sources) else []
    for files in [*whole_folder, *_go_packages(file, day_file, sources)]:
        yield _recipe(day_file, file.parent, ["{out}"], ["go", "build", "-o", "{out}", *files])


def _call_go(file: Path, expression: str, sources: Sources) -> Iterator[Recipe]:
    for files in _go_packages(file, file, sources):
        build = ["go", "test", "-c", "-vet=off", "-o", "{out}", *files, "{dir}/sleigh_test.go"]
        yield _recipe(file, file.parent, ["{out}"], build, expression)


def _cargo_target(file: Path, project: Path, sources: Sources) -> list[str]:
    manifest, inside = sources[project / "Cargo.toml"], file.relative_to(project).as_posix()
    for table in manifest.split("[[bin]]")[1:]:
        if f'"{inside}"' in table.replace('"./', '"') and (named := _CARGO_NAME.search(table)):
            return ["--bin", _escaped(named[1])]
    if file.parent.parent.name == "bin":
        return ["--bin", _escaped(file.parent.name)]
    return {"examples": ["--example", "{name}"], "bin": ["--bin", "{name}"]}.get(file.parent.name, [])


def _start_rust(file: Path, day_file: Path, sources: Sources) -> Iterator[Recipe]:
    if project := _folder_with(file, "Cargo.toml", sources):
        target = _cargo_target(file, project, sources)
        if file != day_file:
            target = [word.replace("{name}", file.stem) for word in target]
        package = _CARGO_NAME.search(sources[project / "Cargo.toml"].partition("[package]")[2])
        has_others = any(path.is_relative_to(project / "src/bin") for path in sources)
        target = target or (["--bin", _escaped(package[1])] if package and has_others else [])
        if target or file == project / "src/main.rs":
            yield _recipe(day_file, project, ["{out}"], [*CARGO_BUILD, *target])
    for edition in ("2021", "2024", "2018"):
        build = ["rustc", "--edition", edition, "-O", "-o", "{out}", _word(file, day_file)]
        yield _recipe(day_file, file.parent, ["{out}"], build)


def _call_rust(file: Path, expression: str, sources: Sources) -> Iterator[Recipe]:
    run = ["{out}", "sleigh_call", "--nocapture", "--test-threads=1"]
    if project := _folder_with(file, "Cargo.toml", sources):
        own = _cargo_target(file, project, sources)
        others = [["--lib"], ["--bins"]] if project / "src/lib.rs" in sources else [["--bins"]]
        for target in [own] if own else others:
            build = ["cargo", "test", "--no-run", *CARGO_BUILD[2:], *target]
            yield _recipe(file, project, run, build, expression)
    build = ["rustc", "--test", "--edition", "2021", "-O", "-o", "{out}", "{file}"]
    yield _recipe(file, file.parent, run, build, expression)


def _start_c(file: Path, day_file: Path, sources: Sources) -> Iterator[Recipe]:
    """Each included header adds its folder to the path, and the source file of its name to the build."""
    folders: list[Path] = []
    units, suffixes = [file], (".c", file.suffix)
    for unit in units:  # The list grows as more is found.
        for name in re.findall(r'#\s*include\s*["<](?:\.\./)*(.+?)[">]', sources[unit]):
            header = _nearest(unit, (path for path in sources if f"/{path.as_posix()}".endswith(f"/{name}")))
            if header and header not in units and header.suffix in HEADERS:
                folders.append(header.parents[name.count("/")])
                named = (each for each in sources if each.stem == header.stem and each.suffix in suffixes)
                day = day_number(header.parts)
                source = _nearest(header, (path for path in named if day_number(path.parts) == day))
                units.append(header)
                if source and not has_entry_point(source, sources[source]):
                    units.append(source)
    includes = dict.fromkeys("-I{root}/" + _escaped(folder.as_posix()) for folder in folders)
    files = dict.fromkeys(_word(unit, day_file) for unit in [*units, day_file] if unit.suffix not in HEADERS)
    # An assert that holds the owner's answer fails on any other input. Other asserts may do real work.
    asserts_answer = re.search(r"\bassert *\(.*\b\d{3}", sources[day_file])
    flags = ["-O2", "-DNDEBUG", *includes] if asserts_answer else ["-O2", *includes]
    for compiler in _C_COMPILERS if file.suffix == ".c" else _CPP_COMPILERS:
        yield _recipe(day_file, file.parent, ["{out}"], [*compiler, *flags, "-o", "{out}", *files, "-lm"])


def _nearest(file: Path, others: Iterable[Path]) -> Path | None:
    return max(others, key=lambda other: len({*other.parents} & {*file.parents}), default=None)


_JAVASCRIPT = Language(
    "javascript",
    (".js", ".mjs", ".cjs"),
    entry=r"console\.|process\.argv|^[\w.]+\(|^await |^new ",
    start=_start_node,
    call=_call_node,
    function=r"^(?P<indent> *)"
    r"(?:(?:export|default|async|function|const|let|static|public) |(?:module\.)?exports\.)*"
    r"(?P<name>(?!if\b|for\b|while\b)\w+)(?::[^=(\n]+)?(?: *[=:] *(?:async |function )*(?=\(|\w+ =>))? *"
    r"(?:\((?P<parameters>[^)]*)\)(?::[^={\n]+)? *(?:\{|=>)|(?P<only>\w+) =>)",
    owner=r"\bclass (\w+)",
    methods=(
        "new {owner}().{name}({argument})",
        "new {owner}({argument}).{name}()",
        "new main({argument}).{name}({argument})",
    ),
    loading=("((day) => (day.{loader}({argument}), day.{name}()))(new {owner}())",),
    spread="{name}(...{reader})",
    arguments={r"^\{": ("{input: text, lines}",), "": ("text", "lines", "path", "lines.map(Number)")},
)
LANGUAGES = [
    Language(
        "python",
        (".py",),
        entry=r"\bprint\b|__main__|^\w[\w.]*(\(|\.answer\w* *=)",
        start=_start_python,
        call=_call_python,
        function=r"^(?P<indent> *)def (?P<name>\w+)\((?:(?:self|cls),? *)?(?P<parameters>[^)]*)",
        owner=r"^class (\w+)",
        methods=("{owner}().{name}({argument})", "{owner}({argument}).{name}()"),
        loading=("(day := {owner}(), day.{loader}({argument}), day.{name}())[-1]",),
        spread="{name}(*{reader})",
    ),
    Language(
        "rust",
        (".rs",),
        entry=r"\bfn main\(|^[\w:]*(solution|main|aoc|day|run)\w*! *[({]",
        start=_start_rust,
        call=_call_rust,
        function=r"^(?P<indent> *)(?:pub\S* )?fn (?P<name>\w+)(?:<.*?>)?"
        r"\((?:&?(?:mut )?self,? *)?(?P<parameters>[^)]*)\)(?P<result>[^{]*)",
        owner=r"^impl\b.*?(\w+)(?:<.*>)? *\{",
        methods=("{owner}::{name}({argument})", "{owner} {{}}.{name}({argument})"),
        loading=(
            "{owner}::{loader}({argument}).{name}()",
            "{{ let mut day = {owner}::default(); day.{loader}({argument}); day.{name}() }}",
        ),
        spread="{{ let ({results}) = {reader}; {name}(&v0, &v1) }}",
        arguments={
            r"(?i)(path|file).*:|Path": ("path.as_str().into()", "path.as_ref()"),
            r"(\[|<)String": ("&lines()", "lines()"),
            r"(\[|<)&.*str": ("&text().lines().collect::<Vec<_>>()", "text().lines().collect()"),
            r"&.*\[u8\]|Read": ("text().as_bytes()",),
            r"&('\w+ )?(str|String)": ("&text().to_string()",),
            r": *String": ("text().to_string()",),
        },
    ),
    Language(
        "go",
        (".go",),
        entry=r"^func main\(",
        start=_start_go,
        call=_call_go,
        function=r"^func (?:\((?:\w+ )?\*?(?P<owner>\w+)\) )?"
        r"(?P<name>\w+)\((?P<parameters>[^)]*)\)(?P<result>[^{]*)",
        methods=("(&{owner}{{}}).{name}({argument})",),
        loading=("day := &{owner}{{}}; day.{loader}({argument}); show(day.{name}())",),
        spread="{results} := {reader}; show({name}({names}))",
        arguments={
            r"\[\]string": ("lines()",),
            r"(?i)(path|file)\w* string": ("path",),
            r" string": ("text()", "path"),
            r"\[\]byte": ("[]byte(text())",),
            r"Reader|File": ("reader()",),
        },
    ),
    _JAVASCRIPT,
    _JAVASCRIPT._replace(name="typescript", suffixes=(".ts", ".mts")),
    Language("cpp", (".cpp", ".cc", ".cxx", ".c"), entry=r"\bmain\s*\(", start=_start_c),
]
