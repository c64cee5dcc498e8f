"""The names under which a program might look for its input."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from sleigh import Puzzle
from sleigh.plugins.programs.file_patterns import day_number, year_of
from sleigh.plugins.programs.languages import Sources, language_of
from sleigh.plugins.programs.program_adapter.copies import MODULES
from sleigh.plugins.programs.program_adapter.guards import ANY_FILE, LIKE_AN_INPUT, is_data, is_example
from sleigh.plugins.programs.program_adapter.recipe import Recipe
from sleigh.plugins.programs.program_adapter.sources import HEADERS

_COMPILES_IN = re.compile(r"include_str!|include_bytes!|//go:embed")
_QUOTED = re.compile(r"""["'`]((?:[^"'`\s$]|\$\{[^}\n]*\}){1,200})["'`]|//go:embed (\S+)""")
_PLACEHOLDER = re.compile(r"\$\{[^}]*\}|\{[^}]*\}|%[0-9.]*[dsvu]")
_INPUT_WORD = re.compile(
    r"(?i)(^|/)[\w{}:.%$-]*(input|data|puzzle|real|resource|asset)[^./]*/?$|inputs?/[^.]*$"
)
_INPUT_MODULE = re.compile(r"(?i)(day_?\d+\W?)?(puzzle_?|real_?)?(inputs?|data)\W?(day)?\d*|(day)?_?\d+")
_IMPORT_OF_INPUT = re.compile(r"""(?:from |require\()["'](\.[\w./-]*/(?:input|data)\w*)(?:\.[jt]s)?["']""")
_ABSOLUTE = re.compile(r"/\w+/.*/|\w:/")
_MAX_NAMES = 800


def input_names(
    folder: str | None,
    readers: Sequence[Path],
    puzzle: Puzzle,
    sources: Sources,
    *,
    examples_too: bool = False,
) -> list[str]:
    """Return every name that the `readers` may open. For a Python script, a wildcard stands for them."""
    file = readers[0]
    of_year = (path for path in sources if year_of(path.parts) in (None, puzzle.year))
    of_day = [path for path in of_year if day_number(path.parts) == puzzle.day]
    modules = [path.as_posix() for path in _input_modules(file, of_day, sources)]
    if file.suffix == ".py":
        return [*modules, ANY_FILE if examples_too else LIKE_AN_INPUT]
    data = (path for path in of_day if is_data(path.name) or (path.name.islower() and not path.suffix))
    names = [path.as_posix() for path in data]
    code = (path for path in sources if path.suffix in (file.suffix, *HEADERS))
    related = (path for path in code if path in of_day or not day_number(path.parts))
    texts = [sources[path] for path in [*readers, *related]]
    bases = dict.fromkeys([folder or ".", *(above.as_posix() for above in file.parents)])
    for name in _guesses(texts, file, puzzle):
        names += [name] if _ABSOLUTE.match(name) else []
        names += (posixpath.normpath(f"{base}/{name}") for base in bases)

    def may_replace(path: Path) -> bool:
        """Spare an example, which the program may read too, and code: `./data` may be a module."""
        is_module = Path(f"{path}{file.suffix}") in sources
        is_code = is_module or language_of(path) or path.suffix in (".json", ".toml")
        return not is_code and (examples_too or not (is_example(path.as_posix()) and path in sources))

    return [*modules, *(name for name in dict.fromkeys(names) if may_replace(Path(name)))][:_MAX_NAMES]


def with_input(recipe: Recipe, names: Sequence[str], sources: Sources) -> Recipe:
    """Return the recipe with these input files, and with `rebuild` if the input is compiled in."""
    file = Path(recipe.file)
    code = (path for path in sources if path.suffix == file.suffix and recipe.build)
    linked = (path for path in code if day_number(path.parts) in (None, day_number(file.parts)))
    is_compiled_in = any(_COMPILES_IN.search(sources[path]) for path in linked)
    has_module = any(name.endswith(MODULES) for name in names)
    return recipe._replace(input=names, rebuild=bool(recipe.build) and (is_compiled_in or has_module))


def _input_modules(file: Path, of_day: list[Path], sources: Sources) -> Iterator[Path]:
    """Yield the source files that hold the input, and those that would if git did not ignore them."""
    others = (path for path in of_day if path.suffix == file.suffix and path != file)
    yield from (path for path in others if _holds_input(path, sources[path]))
    for name in _IMPORT_OF_INPUT.findall(sources[file]):
        if (path := Path(posixpath.normpath(f"{file.parent.as_posix()}/{name}{file.suffix}"))) not in sources:
            yield path


def _holds_input(path: Path, code: str) -> bool:
    is_named_input = _INPUT_MODULE.fullmatch(path.stem) and re.search("(?i)input|data", path.as_posix())
    has_logic = re.search(r"\b(def|func|function|return)\b|readFile", code)
    return bool(is_named_input and path.suffix in MODULES and not has_logic)


def _guesses(texts: list[str], file: Path, puzzle: Puzzle) -> Iterator[str]:
    """Combine the strings in the code into names. A placeholder may stand for the day or the year."""
    found = (name or embedded for text in texts for name, embedded in _QUOTED.findall(text))
    quoted = dict.fromkeys(name.replace("\\\\", "/") for name in found)
    pieces = [piece for piece in quoted if is_data(piece) or _INPUT_WORD.search(piece)]
    numbers = f"{puzzle.day:02}", f"{puzzle.day}"
    days = [*numbers, *(f"day{number}" for number in numbers), *file.parent.parts[-1:], file.stem]
    names = [name for piece in pieces for name in _filled(piece, puzzle.year, days)]
    yield from (name for name in [*names, "input.txt"] if name.strip("./"))
    folders = [name.rstrip("/") for name in names if not is_data(name) or name == "input"][:6]
    files = [name for name in names if is_data(name) and "/" not in name.lstrip("/")][:12]
    files += [f"{day}.txt" for day in days[:4]]
    nested = ["/".join(pair) for pair in product(["src", "data", *days[:4], str(puzzle.year)], folders)]
    by_year = [f"{folder}/{inner}" for folder in folders for inner in (puzzle.year, *days[:4])]
    for folder, name in product([*folders, *days[:4], *nested, *by_year], dict.fromkeys(files)):
        yield f"{folder}/{name.lstrip('/')}"


def _filled(piece: str, year: int, days: list[str]) -> Iterator[str]:
    blanks = len(_PLACEHOLDER.findall(piece))
    for day in [*days, ".", "inputs", "input", ""] if blanks else [""]:
        for first in (str(year), "inputs", "input", ".", day) if blanks > 1 else (day,):
            yield _PLACEHOLDER.sub(day, _PLACEHOLDER.sub(first, piece, count=1))
