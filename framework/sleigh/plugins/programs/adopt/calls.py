"""The expressions that might call a library's solution, as told by its functions' names and parameters."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from sleigh.plugins.programs.languages import Language

_PART = re.compile(
    r"""(?!test)\w*?
    (?: (?:part|p|pt|star|puzzle|problem|task|solve|solution|solver|challenge|answer|step|run|level|day_?\d+)
        _?0?(?:1|2|one|two|a|b)
      | (?:^|_|solve)(?:first|second|silver|gold)(?:_?(?:part|star|solution))? )
    (?:_?sol\w*)? | a | b | one | two""",
    re.IGNORECASE | re.VERBOSE,
)
_WHOLE = re.compile(r"(?i)solve|solution|solver|run|task|process|answers?|execute|(?:solve_?|run_?)?day_?\d*")
_READER = re.compile(r"(?i)parse|read|load|input|generator|prepare")
_DEFAULT_EXPORT = re.compile(r"(?:export default|module\.exports *=(?! *\{))[^({\n]*(\(\{)?")
_BRACKETED = re.compile(r"<[^>]*>|\[[^]]+\]|(?<=\{)[^}]*")
_OPTIONAL = re.compile(r"[=?]|^\*")


class _Function(NamedTuple):
    name: str
    parameters: list[str]
    """These are the ones without a default."""
    owner: str | None = None
    result: str = ""


def expressions(language: Language, code: str) -> list[str]:
    functions = [each for each in _functions(language, code) if each.name != "main" or not language.is_typed]
    if default := _DEFAULT_EXPORT.search(code):
        functions.append(_Function("main", ["{" if default[1] else "input"]))
    parts = [each for each in functions if _PART.fullmatch(each.name)][:4]
    wholes = [each for each in functions if _WHOLE.fullmatch(each.name) or each.name == "main"][:2]
    readers = [each for each in functions if _READER.search(each.name) and not each.owner][:2]
    calls = [f"as_day({name})" for name in re.findall(r"(?m)^def (part[12])\(\w", code)]
    for function in parts + wholes:
        calls += (_shown(language, function, call) for call in _calls(language, function, readers))
    return list(dict.fromkeys(calls))


def _functions(language: Language, code: str) -> Iterator[_Function]:
    for found in re.finditer(language.function, code.replace("\t", " "), re.MULTILINE):
        fields = found.groupdict("")
        written = fields["parameters"] or fields.get("only", "")
        parameters = _BRACKETED.sub(lambda inner: inner[0].replace(",", ""), written).split(",")
        required = [each for each in map(str.strip, parameters) if each and not _OPTIONAL.search(each)]
        above = code[: found.start()] if fields.get("indent") else ""
        owners = [None, *re.findall(language.owner, above, re.MULTILINE)]
        yield _Function(fields["name"], required, fields.get("owner") or owners[-1], fields.get("result", ""))


def _calls(language: Language, function: _Function, readers: list[_Function]) -> Iterator[str]:
    firsts = _inputs(language, function)
    if function.parameters and not (language.is_typed and firsts):  # It may take what a reader returns.
        borrow = "".join(re.findall(r": *(&mut |&)", function.parameters[0]))
        others = (reader for reader in readers if reader != function)
        firsts[:0] = [f"{borrow}{each.name}({text})" for each in others for text in _inputs(language, each)]
    if function.owner and not (function.parameters or language.is_typed):
        firsts += language.arguments[""]  # It is the constructor that takes the input.
    arguments = [first + rest for first, rest in product(firsts, _rests(language, function))]
    if len(function.parameters) > 1 and language.name == "python":
        arguments += [f"*{first}" for first in firsts if first.endswith(")")]
    for form, argument in product(language.methods if function.owner else ["{name}({argument})"], arguments):
        yield form.format(owner=function.owner, name=function.name, argument=argument)


def _inputs(language: Language, function: _Function) -> list[str]:
    if not function.parameters:
        return [""]
    fitting = (forms for kind, forms in language.arguments.items() if re.search(kind, function.parameters[0]))
    return list(next(fitting, ()))


def _rests(language: Language, function: _Function) -> list[str]:
    """The only second parameter that can be guessed is one that chooses the part."""
    if not (second := "".join(function.parameters[1:2]).lower()):
        return [""]
    truths = ("False", "True") if language.name == "python" else ("false", "true")
    values = truths if re.search("bool|2|two", second) else ("1", "2")
    return [f", {value}" for value in values if "part" in second]


def _shown(language: Language, function: _Function, call: str) -> str:
    """Go cannot print the result of a function that has none, and Rust prints some only as text."""
    if language.name == "go":
        return f"show({call})" if function.result.strip() else call
    is_text_only = re.search(r"-> *(impl|Box<dyn) .*(Display|ToString)", function.result)
    return f"{call}.to_string()" if is_text_only else call
