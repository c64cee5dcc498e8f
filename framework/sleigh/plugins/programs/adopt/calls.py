"""Guessing the expressions that call a library's solution, from its functions' names and parameters."""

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
_READER = re.compile(r"(?i)parse|read|load|input|generator|prepare|file|data|^new$|^from")
_MAX_ROOTS = 4
_DEFAULT_EXPORT = re.compile(r"(?:export default|module\.exports *=(?! *\{))[^({\n]*(\(\{)?")
_BRACKETED = re.compile(r"<[^>]*>|\[[^]]+\]|(?<=\{)[^}]*")
_MEMBER = re.compile(r"(?<=[{,]) *(?=\w+: *(?:async )?(?:function\b|(?:\([^()]*\)|\w+) *=>))")
_OPTIONAL = re.compile(r"[=?]|^\*")


class _Function(NamedTuple):
    name: str
    parameters: list[str]
    """The parameters that have no default."""
    owner: str | None = None
    result: str = ""
    has_defaults: bool = False


def expressions(language: Language, code: str, package: str) -> list[str]:
    """Return the likeliest calls first. `package` is other code that `code` can call with no import."""
    functions = [each for each in _functions(language, code) if each.name != "main" or not language.is_typed]
    if default := _DEFAULT_EXPORT.search(code):
        functions.append(_Function("main", ["{" if default[1] else "input"]))
    parts = [each for each in functions if _PART.fullmatch(each.name)][:4]
    solvers = [each for each in functions if _WHOLE.fullmatch(each.name) or each.name == "main"][:2]
    # Whatever its name, a function that nothing else in the file calls is meant to be called from outside.
    non_test = code.partition("#[cfg(test)]")[0]
    roots = [each for each in functions if len(re.findall(rf"\b{each.name}\(", non_test)) == 1][:_MAX_ROOTS]
    readers = [each for each in [*functions, *_functions(language, package)] if _READER.search(each.name)]
    readers = readers or roots[:1]
    calls = [f"as_day({name})" for name in re.findall(r"(?m)^def (part[12])\(\w", code)]
    for function in [*parts, *solvers, *(roots if len(parts) < 2 else [])]:
        calls += _calls(language, function, [each for each in readers if each != function])
    return list(dict.fromkeys(calls))


def _functions(language: Language, code: str) -> Iterator[_Function]:
    code = _MEMBER.sub("\n", code.replace("\t", " "))
    for found in re.finditer(language.function, code, re.MULTILINE):
        fields = found.groupdict("")
        written = fields["parameters"] or fields.get("only", "")
        parameters = _BRACKETED.sub(lambda inner: inner[0].replace(",", ""), written).split(",")
        required = [each for each in map(str.strip, parameters) if each and not _OPTIONAL.search(each)]
        above = code[: found.start()] if fields.get("indent") else ""
        owners = [None, *re.findall(language.owner, above, re.MULTILINE)]
        owner = fields.get("owner") or owners[-1]
        yield _Function(fields["name"], required, owner, fields.get("result", ""), "=" in written)


def _calls(language: Language, function: _Function, readers: list[_Function]) -> Iterator[str]:
    def call(form: str, argument: str, loader: str = "") -> str:
        return form.format(owner=function.owner, name=function.name, argument=argument, loader=loader)

    firsts = _inputs(language, function)
    if function.parameters and not (language.is_typed and firsts):  # It may take what a reader returns.
        borrow = "".join(re.findall(r": *(&mut |&)", function.parameters[0]))
        free = [each for each in readers if not each.owner][:2]
        parsed = [(each, f"{each.name}({text})") for each in free for text in _inputs(language, each)]
        firsts[:0] = [borrow + expression for _, expression in parsed]
        for reader, expression in parsed if language.spread else ():
            names = [f"v{index}" for index in range(len(function.parameters))]
            results = names + ["_"] * ("error" in reader.result)
            if len(results) > 1:
                fields = {"results": ", ".join(results), "names": ", ".join(names), "reader": expression}
                yield language.spread.format(name=function.name, **fields)
    if function.owner and not function.parameters:  # The constructor or another method takes the input.
        firsts += language.arguments.get("", ())
        for loader in (each for each in readers if each.owner == function.owner and each.parameters):
            forms = product(language.loading, _inputs(language, loader))
            yield from (call(form, text, loader.name) for form, text in forms)
    arguments = [first + rest for first, rest in product(firsts, _second_arguments(language, function))]
    for form, argument in product(language.methods if function.owner else ["{name}({argument})"], arguments):
        yield _printable(language, function, call(form, argument))


def _inputs(language: Language, function: _Function) -> list[str]:
    if not function.parameters:
        return ["", *language.arguments.get("", ())] if function.has_defaults else [""]
    fitting = (forms for kind, forms in language.arguments.items() if re.search(kind, function.parameters[0]))
    return list(next(fitting, ()))


def _second_arguments(language: Language, function: _Function) -> list[str]:
    """The only second parameter that can be guessed is one that chooses the part."""
    if not (second := "".join(function.parameters[1:2]).lower()):
        return [""]
    booleans = ("False", "True") if language.name == "python" else ("false", "true")
    values = booleans if re.search("bool|2|two", second) else ("1", "2")
    return [f", {value}" for value in values if "part" in second]


def _printable(language: Language, function: _Function, call: str) -> str:
    """Go cannot print the result of a function that has none, and Rust prints some only as text."""
    if language.name == "go":
        return f"show({call})" if function.result.strip() else call
    is_text_only = re.search(r"-> *(impl|Box<dyn) .*(Display|ToString)", function.result)
    return f"{call}.to_string()" if is_text_only else call
