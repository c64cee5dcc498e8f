"""A reference day as one file that runs: all that its parts use from its package, and nothing else."""

import ast
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import fill

from sleigh.files import read_text


def source_of(file: Path, package: Path, parts: Sequence[int], columns: int = 110) -> str:
    """The files' docstrings are filled to the columns. Without part 2 they are left out, as they spoil it."""
    bundle = _Bundle(package)
    for name in ("parse", *(f"part{part}" for part in parts)):
        bundle.add(file, name)
    day = bundle.modules.pop(file)
    helpers = list(bundle.helpers_in_order(day))
    is_whole = 2 in parts or not day.definitions["part2"]
    for module in (day, *helpers):
        is_shown = is_whole and (module is day or not module.definitions["part1"])  # Not another day's idea.
        module.docstring = _filled(module.docstring, columns - len('""""""')) if is_shown else ""
    head = "\n\n".join(filter(None, [day.docstring and f'"""{day.docstring}"""', *bundle.import_groups()]))
    bodies = (
        f"{_as_comment(helper.docstring)}\n\n{helper.code()}".strip() for helper in helpers if helper.kept
    )
    return "\n\n\n".join(filter(None, [head, *bodies, day.code()]))


class _Module:
    def __init__(self, file: Path) -> None:
        source = read_text(file).replace("\r\n", "\n")
        tree, self._lines = ast.parse(source), source.split("\n")
        self.docstring, self._statements = ast.get_docstring(tree, clean=False) or "", tree.body
        self.definitions: dict[str, list[ast.stmt]] = defaultdict(list)
        for statement in tree.body:
            for name in _defined_by(statement):
                self.definitions[name].append(statement)
        self.kept: set[ast.stmt] = set()
        self.helpers: list[Path] = []

    def code(self) -> str:
        """Each statement comes with the comments above it, and with the string that describes it."""
        shown, start, is_kept = [], 0, False
        for statement in self._statements:
            lines, start = self._lines[start : statement.end_lineno], statement.end_lineno or 0
            is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
            is_kept = is_kept if is_docstring else statement in self.kept
            shown += lines if is_kept else [""] * (not lines[0])
        return re.sub(r"\n{4,}", "\n\n\n", "\n".join(shown)).strip()


class _Bundle:
    """The names that a day takes from its package must not clash with its own, and may not be renamed."""

    def __init__(self, package: Path) -> None:
        self._package = package
        self.modules: dict[Path, _Module] = {}
        self._imports: dict[str, set[str]] = defaultdict(set)

    def add(self, file: Path, name: str) -> None:
        """Keep the statements that define the name, and all that those use."""
        if file not in self.modules:
            self.modules[file] = _Module(file)
        module = self.modules[file]
        for statement in module.definitions[name]:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                self._add_import(module, statement, name)
            elif statement not in module.kept:
                module.kept.add(statement)
                for used in _used_by(statement):
                    self.add(file, used)

    def _add_import(self, importer: _Module, statement: ast.Import | ast.ImportFrom, name: str) -> None:
        alias = next(ast.unparse(each) for each in statement.names if _bound_by(each) == name)
        origin = getattr(statement, "module", "")
        top, *inner = origin.split(".")
        if top == self._package.name:
            importer.helpers.append(file := self._package.joinpath(*inner).with_suffix(".py"))
            self.add(file, name)
        elif origin:
            self._imports[f"from {origin} import"].add(alias)
        else:
            self._imports[f"import {alias}"] = set()

    def helpers_in_order(self, module: _Module) -> Iterator[_Module]:
        """Yield each module once, after those that it imports."""
        for file in module.helpers:
            if helper := self.modules.pop(file, None):
                yield from self.helpers_in_order(helper)
                yield helper

    def import_groups(self) -> list[str]:
        lines = [f"{start} {', '.join(sorted(names))}".strip() for start, names in self._imports.items()]
        lines.sort(key=lambda line: (line.startswith("from"), line))
        standard = [line for line in lines if re.split(r"[ .]", line)[1] in sys.stdlib_module_names]
        return ["\n".join(standard), "\n".join(line for line in lines if line not in standard)]


def _as_comment(text: str) -> str:
    return "\n".join(f"# {line}".rstrip() for line in text.splitlines())


def _filled(docstring: str, width: int) -> str:
    """Only prose is filled. Lists and diagrams stay as they are."""
    prose = re.compile(r"(?:^|(?<=\n\n))[^\s-].*(?:\n[^\s-].*)*(?=\n\n|\n?\Z)")
    return prose.sub(lambda paragraph: fill(paragraph[0], width, break_on_hyphens=False), docstring)


def _used_by(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Name):
            yield node.id
        elif isinstance(node, ast.arg) and isinstance(node.annotation, ast.Constant):
            yield str(node.annotation.value)  # A type that is imported only for checking is in quotes.


def _defined_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    imported = {_bound_by(node) for node in ast.walk(statement) if isinstance(node, ast.alias)}
    targets = (node for node in ast.walk(statement) if isinstance(getattr(node, "ctx", None), ast.Store))
    return imported | {re.split(r"\W", ast.unparse(target))[0] for target in targets}


def _bound_by(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]
