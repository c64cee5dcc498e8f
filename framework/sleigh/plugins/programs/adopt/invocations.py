"""The ways in which a day's file might be started, the likeliest first."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from sleigh import Puzzle
from sleigh.plugins.programs.adopt.calls import expressions
from sleigh.plugins.programs.adopt.input_names import input_names, with_input
from sleigh.plugins.programs.file_patterns import day_number, is_test, year_of
from sleigh.plugins.programs.languages import Sources, has_entry_point, language_of
from sleigh.plugins.programs.program_adapter.recipe import Recipe

_READS_ARGUMENTS = re.compile(
    r"argv|argparse|click|typer|os\.Args|flag\.|args\(\)|clap|pico_args|yargs|commander|cobra"
)
_RUNNER = re.compile(
    r"main|__main__|run|runner|aoc|advent|solve|cli|index|app|program|exec|cmd", re.IGNORECASE
)
_NO_RUNNER = re.compile(r"(?i)test|template|fetch|download|submit|scaffold|setup|new|create|init|gen")
_LIKELIEST = 5
_DAYS = ("{day}", "{day:02}", "day{day}", "day{day:02}")

_Arguments = Sequence[Sequence[str]]


class Invocation(NamedTuple):
    starts: Sequence[Recipe]
    """The ways to build and start one file, of which the first that works is taken."""
    arguments: _Arguments = ((),)


def invocations_of(files: Sequence[Path], puzzle: Puzzle, sources: Sources) -> Iterator[Invocation]:
    """Start the file itself, else the project's runner, else call its functions or print its asserts."""
    names_for = cache(lambda folder, *readers: input_names(folder, readers, puzzle, sources))

    def prepare(starts: Iterable[Recipe], readers: list[Path], arguments: _Arguments = ((),)) -> Invocation:
        recipes = [with_input(start, names_for(start.folder, *readers), sources) for start in starts]
        return Invocation(recipes, arguments)

    solutions = {file: language for file in files if (language := language_of(file)) and not is_test(file)}
    by_runners = []
    for file, language in list(solutions.items())[:2]:
        for runner in _runners(file, sources):
            arguments = _runner_arguments(runner, file, sources)
            by_runners.append(prepare(language.start(runner, file, sources), [file, runner], arguments))
    for file, language in solutions.items():
        if has_entry_point(file, sources[file]):
            yield prepare(language.start(file, file, sources), [file], _own_arguments(file, sources))
    for each in by_runners:  # A runner's less likely arguments come after the calls.
        if any(each.arguments):
            yield Invocation(each.starts, each.arguments[:_LIKELIEST])
    for file, language in solutions.items():
        siblings = (path for path in solutions if path.parent == file.parent and path.suffix == ".go")
        package = "\n".join(sources[path] for path in siblings if path != file)
        for expression in expressions(language, sources[file], package):
            yield prepare(language.call(file, expression, sources), [file])
    yield from by_runners
    for file in files:
        if file.suffix == ".py" and re.search(r"assert .*==|assertEqual", sources[file]):
            recipe = Recipe(file.as_posix(), ["{python}", "{asserts}", "{file}"], folder=".")
            yield prepare([recipe], [file])


def _with_helpers(file: Path, sources: Sources) -> str:
    """Return the code that may read the file's arguments."""
    code = (path for path in sources if path.suffix == file.suffix)
    helpers = (path for path in code if path.parent == file.parent or not day_number(path.parts))
    texts = (sources[path] for path in dict.fromkeys([file, *helpers]))
    return "\n".join(filter(_READS_ARGUMENTS.search, texts))


def _flags(word: str, text: str) -> list[list[str]]:
    """Return the flags that may introduce a value such as the part. Go's flags have one dash."""
    dashes = "-" if "flag." in text else "--"
    is_short = re.search(rf"""["'`]-?{word[0]}["'`]|short""", text)
    is_long = re.search(rf"""["'`-]{word}\b|\b{word}:|\.{word}\b""", text)
    return [[dashes + word]] * bool(is_long) + [[f"-{word[0]}"]] * bool(is_short)


def _own_arguments(file: Path, sources: Sources) -> _Arguments:
    text = _with_helpers(file, sources)
    inputs: list[list[str]] = [[], ["{input}"]]
    if _READS_ARGUMENTS.search(sources[file]):
        inputs.reverse()
    if not text:
        return inputs
    inputs += [[*flag, "{input}"] for word in ("input", "file") for flag in _flags(word, text)]
    parts = [*([*flag, "{part}"] for flag in _flags("part", text)), ["{part}"], ["part{part}"], ["a"], ["b"]]
    switches = re.findall(r"""["'](?:--?)?((?:part|p)[_-]?(?:2|two|b)|second|two|b|real)["']""", text)
    for switch in dict.fromkeys(switches):
        parts.append([("-" if "flag." in text or len(switch) == 1 else "--") + switch])
    both = (
        (*first, *second)
        for path, part in product(sorted(inputs, key=len), parts)
        for first, second in ((part, path), (path, part))
    )
    return list(dict.fromkeys([*map(tuple, inputs), *both]))


def _runner_arguments(runner: Path, file: Path, sources: Sources) -> list[list[str]]:
    if not (text := _with_helpers(runner, sources)):
        return [[]]
    # Where there are several years, a runner that is given no year may be right only by chance.
    years: list[list[str]] = [["{year}"], []] if year_of(file.parts) else [[], ["{year}"]]
    days = [[*year, day] for day in _DAYS for year in years] + [["{day}", "{year}"]]
    days.insert(2, ["{file}"])
    years = [[*flag, *year] for year in years for flag in (_flags("year", text) if year else [[]])]
    days += [[*year, *flag, "{day}"] for flag in _flags("day", text) for year in years]
    days += [[verb, *words] for verb in ("run", "solve") if f'"{verb}"' in text.lower() for words in days[:2]]
    endings = [
        [],
        ["{part}"],
        *([word + "{part}"] for word in ("part", "pt") if re.search(rf"\b{word}[12$(\\\'\"]", text)),
        *([*flag, "{part}"] for flag in _flags("part", text)),
        ["{input}"],
        ["{part}", "{input}"],
    ]
    return [*([*words, *ending] for ending in endings for words in days), ["{day}", "{part}", "{year}"], []]


def _runners(file: Path, sources: Sources) -> list[Path]:
    """Return the two likeliest runners: the nearest files, and of those the ones with a runner's name."""

    def rank(path: Path) -> tuple[object, ...]:
        return -len({*path.parents} & {*file.parents}), not _RUNNER.fullmatch(path.stem), len(path.parts)

    code = (path for path in sources if path.suffix == file.suffix and not day_number(path.parts))
    named = (path for path in code if _RUNNER.search(path.stem) and not _NO_RUNNER.search(path.as_posix()))
    return sorted((path for path in named if has_entry_point(path, sources[path])), key=rank)[:2]
