"""What Sleigh knows of each language: one row, and a folder of `templates` if `init` can start a project."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from sleigh.plugins.programs import commands
from sleigh.plugins.programs.commands import Sources
from sleigh.plugins.programs.program_adapter.recipe import Recipe

_ANY_FORM = {"": ("text", "lines", "path")}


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
    commands.node,
    commands.call_node,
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
        commands.python,
        commands.call_python,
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
        commands.rust,
        commands.call_rust,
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
        commands.go,
        commands.call_go,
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
    Language("cpp", (".cpp", ".cc", ".cxx", ".c"), r"\bmain\s*\(", commands.c),
]


def language_of(file: Path) -> Language | None:
    return next((language for language in LANGUAGES if file.suffix in language.suffixes), None)


def has_entry_point(file: Path, text: str) -> bool:
    language = language_of(file)
    return bool(language and re.search(language.entry, text, re.MULTILINE))
