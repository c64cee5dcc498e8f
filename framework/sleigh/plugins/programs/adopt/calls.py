"""The expressions that might call a library's solution, as told by its functions' names and parameters."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from sleigh.plugins.programs.languages import Language

_PART = re.compile(
    r"(?i)(?!test)\w*?(?:(?:part|p|pt|star|puzzle|problem|task|solve|solution|solver|challenge|answer|step|run|level|day_?\d+)"
    r"_?0?(?:1|2|one|two|a|b)|(?:^|_|solve)(?:first|second|silver|gold)(?:_?(?:part|star|solution))?)(?:_?sol\w*)?|a|b|one|two"
)
_WHOLE = re.compile(r"(?i)solve|solution|solver|run|task|process|answers?|execute|(?:solve_?|run_?)?day_?\d*")
_READER = re.compile(r"(?i)parse|read|load|input|generator|prepare")


class _Function(NamedTuple):
    name: str
    parameters: list[str]
    """These are the ones without a default."""
    owner: str | None
    result: str


def expressions(language: Language, code: str) -> list[str]:
    functions = list(_functions(language, code))
    if re.search(r"export default|module\.exports *= *(?!\{)", code):
        functions.append(
            _Function("main", ["{" if re.search(r"(default|exports =) *\(\{", code) else "input"], None, "")
        )
    wanted = [each for each in functions if _PART.fullmatch(each.name)][:4] + [
        each
        for each in functions
        if _WHOLE.fullmatch(each.name) or (each.name == "main" and "" in language.arguments)
    ][:2]
    readers = [each for each in functions if _READER.search(each.name) and not each.owner][:2]
    calls = [
        f"as_day({each.name})"
        for each in wanted
        if language.name == "python"
        and each.name in ("part1", "part2")
        and each.parameters
        and not each.owner
    ]
    for function in wanted:
        calls += (_shown(language, function, call) for call in _calls(language, function, readers))
    return list(dict.fromkeys(calls))


def _functions(language: Language, code: str) -> Iterator[_Function]:
    for found in re.finditer(language.function, code.replace("\t", " "), re.MULTILINE):
        fields = found.groupdict("")
        parameters = re.sub(
            r"<[^>]*>|\[[^]]+\]|(?<=\{)[^}]*",
            lambda inner: inner[0].replace(",", ""),
            fields["parameters"] or fields.get("only", ""),
        )
        owners = (
            re.findall(language.owner, code[: found.start()], re.MULTILINE) if fields.get("indent") else []
        )
        required = [
            each.strip()
            for each in parameters.split(",")
            if each.strip() and not set(each) & set("=*?") - set("*" * bool(fields.get("result")))
        ]
        yield _Function(
            fields["name"],
            required,
            fields.get("owner") or next(reversed(owners), None),
            fields.get("result", ""),
        )


def _calls(language: Language, function: _Function, readers: list[_Function]) -> Iterator[str]:
    first = _arguments(language, function)
    # A typed parameter that takes no text takes what a reader returns.
    if function.parameters and (not first or "" in language.arguments):
        reference = "".join(re.findall(r": *(&mut |&)", function.parameters[0]))
        parsed = [
            f"{reference}{reader.name}({argument})"
            for reader in readers
            if reader != function
            for argument in _arguments(language, reader)
        ]
        first = [
            *parsed,
            *(f"*{each}" for each in parsed if len(function.parameters) > 1 and language.name == "python"),
            *first,
        ]
    truths = ("False", "True") if language.name == "python" else ("false", "true")
    second = "".join(function.parameters[1:2]).lower()
    rests = (
        [""]
        if not second
        else [
            f", {value}"
            for value in (truths if re.search("bool|2|two", second) else "12")
            if "part" in second
        ]
    )
    if function.owner and not function.parameters and "" in language.arguments:
        first += language.arguments[""]  # It is the constructor that takes the input.
    for form, argument in product(language.methods if function.owner else ["{name}({argument})"], first):
        for rest in [""] if argument.startswith("*") else rests:
            yield form.format(owner=function.owner, name=function.name, argument=argument + rest)


def _arguments(language: Language, function: _Function) -> list[str]:
    if not function.parameters:
        return [""]
    return list(
        next(
            (forms for kind, forms in language.arguments.items() if re.search(kind, function.parameters[0])),
            (),
        )
    )


def _shown(language: Language, function: _Function, call: str) -> str:
    """Go cannot print the result of a function that has none, and Rust prints some only as text."""
    if language.name == "go":
        return f"show({call})" if function.result.strip() else call
    return (
        f"{call}.to_string()"
        if re.search(r"-> *(impl|Box<dyn) .*(Display|ToString)", function.result)
        else call
    )
