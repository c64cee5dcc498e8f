"""The ways in which a day's file might be started and given its input, the likeliest first."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from sleigh import Puzzle
from sleigh.adapting import ANY_BUT_EXAMPLES, is_data, is_example
from sleigh.plugins.programs.adopt.languages import LANGUAGES, Sources, has_entry_point, is_test
from sleigh.plugins.programs.program_adapter.layout import day_of
from sleigh.plugins.programs.program_adapter.sources import HEADERS
from sleigh.plugins.programs.program_adapter.way import Way

_READS_ARGUMENTS = re.compile(r"argv|argparse|click|typer|os\.Args|flag\.|env::args|args\(\)")
_COMPILES_IN = re.compile(r"include_str!|include_bytes!|//go:embed")
_RUNNER = re.compile(r"main|__main__|run|runner|aoc|advent|solve|cli|index|app", re.IGNORECASE)
_QUOTED = re.compile(r"""["'`]([^"'`\s]{1,200})["'`]|//go:embed (\S+)""")
_HOLE = re.compile(r"\$\{[^}]*\}|\{[^}]*\}|%[0-9.]*[dsvu]")
_READER = re.compile(r"parse|read|load|input")
_PART_FUNCTION = {
    part: rf"(?i)(solve_?)?(part|p|star|puzzle|problem|task|solve)_?({names})"
    for part, names in ((1, "1|one|a"), (2, "2|two|b"))
}
_MOST_NAMES = 200


def ways_to_start(file: Path, puzzle: Puzzle, sources: Sources) -> Iterator[Way]:
    """A file is started by itself if it can be, and otherwise by the repository's runner."""
    language = LANGUAGES[file.suffix]
    if is_test(file):
        return
    if has_entry_point(file, sources[file]):
        reads_arguments = _READS_ARGUMENTS.search(sources[file])
        for way in language(file, file, sources):
            for arguments in [["{input}"], []] if reads_arguments else [[], ["{input}"]]:
                yield _with_input(way._replace(run=[*way.run, *arguments]), [file], puzzle, sources)
    for runner in _runners(file, sources):
        way = next(language(runner, file, sources))
        for arguments in (["{day}"], ["{year}", "{day}"], ["{day:02}"], ["day{day:02}"], ["--day", "{day}"]):
            yield _with_input(way._replace(run=[*way.run, *arguments]), [file, runner], puzzle, sources)


def with_part_argument(way: Way, part: int, sources: Sources) -> Iterator[Way]:
    """Yield ways to ask a program that runs well for its other part."""
    file = Path(way.file)
    texts = (
        text
        for path, text in sources.items()
        if path == file or (path.suffix == file.suffix and not day_of(path.parts))
    )
    if text := next((text for text in texts if _READS_ARGUMENTS.search(text) and "part" in text.lower()), ""):
        flags = re.findall(r"""["'](--part|-p)["']""", text)[:1]
        yield way._replace(run=[*way.run, *flags, str(part)])
        if way.run[-1] == "{input}":
            yield way._replace(run=[*way.run[:-1], *flags, str(part), "{input}"])


def printing_asserts(file: Path, sources: Sources) -> Iterator[Way]:
    if file.suffix == ".py" and re.search(r"assert .*==|assertEqual", sources[file]):
        way = Way(str(file), ["{python}", "{asserts}", "{file}"], input=[ANY_BUT_EXAMPLES])
        yield from (way._replace(final_newline=ending) for ending in (True, False))


def calls(file: Path, part: int, sources: Sources) -> Iterator[Way]:
    """Yield ways to call a script's function for a part, in case the script does not print its result."""
    functions = (
        dict(re.findall(r"^def (\w+)\(([^)]*)", sources[file], re.MULTILINE)) if file.suffix == ".py" else {}
    )
    readers = [name for name in functions if _READER.search(name)][:1]
    for name in [name for name in functions if re.fullmatch(_PART_FUNCTION[part], name)][:1]:
        forms = ["path", "text", "lines"]
        parsed = [
            f"{reader}({form})"
            for reader in readers
            for form in (forms if _needs_one(functions[reader]) else [""])
        ]
        arguments = [*parsed, *forms]
        for argument in arguments if _needs_one(functions[name]) else [""]:
            run = [
                "{python}",
                *["-O"] * ("assert" in sources[file]),
                "{call}",
                "{file}",
                f"{name}({argument})",
            ]
            yield Way(str(file), run, folder=str(file.parent), input=[ANY_BUT_EXAMPLES])


def _needs_one(parameters: str) -> bool:
    return bool(parameters.strip()) and "=" not in parameters.partition(",")[0]


def other_folders(way: Way, puzzle: Puzzle, sources: Sources) -> Iterator[Way]:
    for folder in Path(way.file).parents:
        if str(folder) != way.folder:
            yield _with_input(way._replace(folder=str(folder)), [Path(way.file)], puzzle, sources)


def _runners(file: Path, sources: Sources) -> list[Path]:
    nearby = (path for path in sources if path.suffix == file.suffix and path.parent in file.parents)
    runners = [path for path in nearby if _RUNNER.fullmatch(path.stem) and not day_of(path.parts)]
    return [path for path in runners if _READS_ARGUMENTS.search(sources[path])][:1]


def _with_input(way: Way, files: list[Path], puzzle: Puzzle, sources: Sources) -> Way:
    """A Python script is served whichever file it opens.

    Any other program gets every file that it may mean.
    """
    if files[0].suffix == ".py":
        return way._replace(input=[ANY_BUT_EXAMPLES])
    texts = [sources[file] for file in files]
    helpers = (
        text
        for path, text in sources.items()
        if path.suffix in (files[0].suffix, *HEADERS) and not day_of(path.parts)
    )
    written = [name for text in (*texts, *helpers) for name in _names_in(text, puzzle)]
    folders = {name for text in texts for name, _ in _QUOTED.findall(text) if re.fullmatch(r"[\w./]+/", name)}
    written += [folder + name for folder in sorted(folders) for name in written]
    bases = dict.fromkeys([way.folder, str(files[0].parent), "."])
    names = [
        os.path.normpath(os.path.join(base, name.lstrip("/")))
        for name in [*written, "input.txt"]
        for base in bases
    ]
    present = (str(path) for path in sources if is_data(path.name) and day_of(path.parts) == puzzle.day)
    # A program may read its example as well as the input. If it names no other, it was left on that.
    has_other_name = not all(map(is_example, written))
    wanted = [
        name
        for name in (*names, *present)
        if not (has_other_name and is_example(name) and Path(name) in sources)
    ]
    is_compiled_in = any(map(_COMPILES_IN.search, texts))
    return way._replace(input=list(dict.fromkeys(wanted))[:_MOST_NAMES], rebuild=is_compiled_in)


def _names_in(text: str, puzzle: Puzzle) -> Iterator[str]:
    """Yield the strings that look like an input's name. A hole in one may be for the day or the year."""
    for quoted, embedded in _QUOTED.findall(text):
        name = (quoted or embedded).replace("\\\\", "/")
        if is_data(name) or re.search(r"(^|/)(input|data)[^./]*$|inputs?/[^.]*$", name):
            holes = len(_HOLE.findall(name))
            for day in (
                f"{puzzle.day}",
                f"{puzzle.day:02}",
                f"day{puzzle.day}",
                f"day{puzzle.day:02}",
                ".",
                "",
            ):
                yield _HOLE.sub(day, _HOLE.sub(str(puzzle.year), name, count=1) if holes > 1 else name)
