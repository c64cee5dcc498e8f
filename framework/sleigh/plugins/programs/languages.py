"""What Sleigh knows of each language: how a file is built and started, and how its functions are called.

A language is a row of `LANGUAGES`, and a folder of `templates` if `init` can start a project in it.
"""

import re
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from sleigh.plugins.programs.file_patterns import day_of, is_test
from sleigh.plugins.programs.program_adapter.recipe import Recipe
from sleigh.plugins.programs.program_adapter.sources import HEADERS
from sleigh.plugins.programs.recipes import CARGO_BUILD

_CARGO_NAME = re.compile(r'^name\s*=\s*"(.+?)"', re.MULTILINE)
_C_COMPILERS = (["gcc", "-std=gnu2x"], ["gcc"])
_CPP_COMPILERS = (["g++", "-std=gnu++2b"], ["g++", "-std=gnu++17"])

Sources = Mapping[Path, str]
"""This holds the text of the repository's files, by their paths from its root."""

_ANY_FORM = {"": ("text", "lines", "path")}


def literal(text: str) -> str:
    """Return a word of a command, in which braces would mark a name."""
    return text.replace("{", "{{").replace("}", "}}")


def _word(file: Path, day_file: Path) -> str:
    if file == day_file:
        return "{file}"
    if file.parent == day_file.parent:
        return "{dir}/" + literal(file.name)
    return "{root}/" + literal(file.as_posix())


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
            module = literal(".".join(file.with_suffix("").parts))
            yield _recipe(day_file, Path(), ["{python}", *flags, "-m", module])
        else:
            yield _recipe(day_file, file.parent, ["{python}", *flags, _word(file, day_file)])


def call_python(file: Path, expression: str, sources: Sources) -> Iterator[Recipe]:
    flags = ["-O"] * ("assert" in sources[file])
    yield _recipe(file, file.parent, ["{python}", *flags, "{call}", "{file}", literal(expression)])


def _engines(file: Path, sources: Sources) -> Iterator[list[str]]:
    """Node alone runs neither TypeScript nor the imports that a bundler would resolve."""
    if file.suffix in (".ts", ".mts"):
        yield ["tsx"]
        project = _above(file, "package.json", sources)
        if project and "ts-node" in sources[project / "package.json"]:
            yield ["ts-node", "--transpile-only"]
    else:
        yield ["node"]
        if shutil.which("tsx") and re.search(r"(?m)^(im|ex)port ", sources[file]):
            yield ["tsx"]


def node(file: Path, day_file: Path, sources: Sources) -> Iterator[Recipe]:
    folder = file.parent if file == day_file else _above(file, "package.json", sources) or file.parent
    return (_recipe(day_file, folder, [*engine, _word(file, day_file)]) for engine in _engines(file, sources))


def call_node(file: Path, expression: str, sources: Sources) -> Iterator[Recipe]:
    for engine in _engines(file, sources):
        if engine[0] != "ts-node":
            yield _recipe(file, file.parent, [*engine, "{call}", "{file}", literal(expression)])


def _go_packages(file: Path, day_file: Path, sources: Sources) -> Iterator[list[str]]:
    """Each file of a folder may have a `main` of its own, and then they are listed one by one."""
    beside = (path for path in sources if path.parent == file.parent and path != file)
    siblings = [path for path in beside if path.suffix == ".go" and not is_test(path)]
    shared = [path for path in siblings if not re.search(r"^func main\(", sources[path], re.MULTILINE)]
    for files in dict.fromkeys([(file, *shared), (file, *siblings), (file,)]):
        yield [_word(each, day_file) for each in files]


def go(file: Path, day_file: Path, sources: Sources) -> Iterator[Recipe]:
    whole_folder = [["{dir}"]] if _above(file, "go.mod", sources) else []
    for files in [*whole_folder, *_go_packages(file, day_file, sources)]:
        yield _recipe(day_file, file.parent, ["{out}"], ["go", "build", "-o", "{out}", *files])


def call_go(file: Path, expression: str, sources: Sources) -> Iterator[Recipe]:
    for files in _go_packages(file, file, sources):
        build = ["go", "test", "-c", "-vet=off", "-o", "{out}", *files, "{dir}/sleigh_test.go"]
        yield _recipe(file, file.parent, ["{out}"], build, expression)


def _cargo_target(file: Path, project: Path, sources: Sources) -> list[str]:
    manifest, inside = sources[project / "Cargo.toml"], file.relative_to(project).as_posix()
    for table in manifest.split("[[bin]]")[1:]:
        if f'"{inside}"' in table.replace('"./', '"') and (named := _CARGO_NAME.search(table)):
            return ["--bin", literal(named[1])]
    if file.parent.parent.name == "bin":
        return ["--bin", literal(file.parent.name)]
    return {"examples": ["--example", "{name}"], "bin": ["--bin", "{name}"]}.get(file.parent.name, [])


def rust(file: Path, day_file: Path, sources: Sources) -> Iterator[Recipe]:
    if project := _above(file, "Cargo.toml", sources):
        target = _cargo_target(file, project, sources)
        if file != day_file:
            target = [word.replace("{name}", file.stem) for word in target]
        package = _CARGO_NAME.search(sources[project / "Cargo.toml"].partition("[package]")[2])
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
        others = [["--lib"], ["--bins"]] if project / "src/lib.rs" in sources else [["--bins"]]
        for target in [own] if own else others:
            build = ["cargo", "test", "--no-run", *CARGO_BUILD[2:], *target]
            yield _recipe(file, project, run, build, expression)
    build = ["rustc", "--test", "--edition", "2021", "-O", "-o", "{out}", "{file}"]
    yield _recipe(file, file.parent, run, build, expression)


def c(file: Path, day_file: Path, sources: Sources) -> Iterator[Recipe]:
    """Each included header brings its folder, and the source file of its name if there is one."""
    folders: list[Path] = []
    units, suffixes = [file], (".c", file.suffix)
    for unit in units:  # The list grows as more is found.
        for name in re.findall(r'#\s*include\s*["<](?:\.\./)*(.+?)[">]', sources[unit]):
            header = _nearest(unit, (path for path in sources if f"/{path.as_posix()}".endswith(f"/{name}")))
            if header and header not in units and header.suffix in HEADERS:
                folders.append(header.parents[name.count("/")])
                twins = (path for path in sources if path.stem == header.stem and path.suffix in suffixes)
                day = day_of(header.parts)
                twin = _nearest(header, (path for path in twins if day_of(path.parts) == day))
                units += [header, twin] if twin and not re.search(r"\bmain\s*\(", sources[twin]) else [header]
    includes = dict.fromkeys("-I{root}/" + literal(folder.as_posix()) for folder in folders)
    files = dict.fromkeys(_word(unit, day_file) for unit in [*units, day_file] if unit.suffix not in HEADERS)
    # An assert that holds the owner's answer fails on any other input. Other asserts may do real work.
    flags = ["-O2", *["-DNDEBUG"] * bool(re.search(r"\bassert *\(.*\b\d{3}", sources[day_file])), *includes]
    for compiler in _C_COMPILERS if file.suffix == ".c" else _CPP_COMPILERS:
        yield _recipe(day_file, file.parent, ["{out}"], [*compiler, *flags, "-o", "{out}", *files, "-lm"])


def _nearest(file: Path, others: Iterable[Path]) -> Path | None:
    return max(others, key=lambda other: len({*other.parents} & {*file.parents}), default=None)


class Language(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    entry: str
    """This finds what makes a file a program, as opposed to a library."""
    start: Callable[[Path, Path, Sources], Iterator[Recipe]]
    """It takes the file to start and the day's own file, which differ where a runner starts the day."""
    call: Callable[[Path, str, Sources], Iterator[Recipe]] = lambda *_: iter(())
    """It takes a library's file and an expression to print."""
    function: str = "(?!)"
    """This finds a function's `name` and `parameters`, and the `owner` of a method where that is written."""
    owner: str = "(?!)"
    """This finds the name of a class, whose methods are the indented functions below it."""
    methods: tuple[str, ...] = ()
    """The ways to call a method."""
    loading: tuple[str, ...] = ()
    """The ways to call a method once another has taken in the input."""
    spread: str = ""
    """This calls a function with all the results of a reader."""
    arguments: Mapping[str, tuple[str, ...]] = _ANY_FORM
    """The expressions that give the input, by what a function's first parameter looks like."""

    @property
    def is_typed(self) -> bool:
        return "" not in self.arguments


_SCRIPT = Language(
    "javascript",
    (".js", ".mjs", ".cjs"),
    r"console\.|process\.argv|^[\w.]+\(|^await |^new ",
    node,
    call_node,
    r"^(?P<indent> *)(?:(?:export|default|async|function|const|let|static|public) |(?:module\.)?exports\.)*"
    r"(?P<name>(?!if\b|for\b|while\b)\w+)(?::[^=(\n]+)?(?: *[=:] *(?:async |function )*(?=\(|\w+ =>))? *"
    r"(?:\((?P<parameters>[^)]*)\)(?::[^={\n]+)? *(?:\{|=>)|(?P<only>\w+) =>)",
    r"\bclass (\w+)",
    (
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
        r"\bprint\b|__main__|^\w[\w.]*(\(|\.answer\w* *=)",
        python,
        call_python,
        r"^(?P<indent> *)def (?P<name>\w+)\((?:(?:self|cls),? *)?(?P<parameters>[^)]*)",
        r"^class (\w+)",
        ("{owner}().{name}({argument})", "{owner}({argument}).{name}()"),
        loading=("(day := {owner}(), day.{loader}({argument}), day.{name}())[-1]",),
        spread="{name}(*{reader})",
    ),
    Language(
        "rust",
        (".rs",),
        r"\bfn main\(|^[\w:]*(solution|main|aoc|day|run)\w*! *[({]",
        rust,
        call_rust,
        r"^(?P<indent> *)(?:pub\S* )?fn (?P<name>\w+)(?:<.*?>)?"
        r"\((?:&?(?:mut )?self,? *)?(?P<parameters>[^)]*)\)(?P<result>[^{]*)",
        r"^impl\b.*?(\w+)(?:<.*>)? *\{",
        ("{owner}::{name}({argument})", "{owner} {{}}.{name}({argument})"),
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
        r"^func main\(",
        go,
        call_go,
        r"^func (?:\((?:\w+ )?\*?(?P<owner>\w+)\) )?(?P<name>\w+)\((?P<parameters>[^)]*)\)(?P<result>[^{]*)",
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
    _SCRIPT,
    _SCRIPT._replace(name="typescript", suffixes=(".ts", ".mts")),
    Language("cpp", (".cpp", ".cc", ".cxx", ".c"), r"\bmain\s*\(", c),
]


def language_of(file: Path) -> Language | None:
    return next((language for language in LANGUAGES if file.suffix in language.suffixes), None)


def has_entry_point(file: Path, text: str) -> bool:
    language = language_of(file)
    return bool(language and re.search(language.entry, text, re.MULTILINE))
