"""A reference day's source for `aoc hint --code`, without the code that only `shrink` uses."""

import ast
import re
from collections.abc import Iterator

_FOR_SHRINK = {"fair_input", "random_input"}
_FOR_SOLVING = {"parse", "part1", "part2"}


def strip_shrink_code(source: str) -> str:
    statements, lines = ast.parse(source).body, source.split("\n")
    used_by_shrink = _reachable(_FOR_SHRINK, statements)
    others = {name for each in statements for name in _defined_by(each)} - used_by_shrink
    unused = used_by_shrink - _reachable(others | _FOR_SOLVING, statements)
    shown, start = [], 0
    for statement in statements:
        own, start = lines[start : statement.end_lineno], statement.end_lineno or 0
        blank_line = [] if own[0] else [""]
        names = _defined_by(statement)
        if isinstance(statement, ast.ImportFrom) and names & unused:
            statement.names = [each for each in statement.names if (each.asname or each.name) not in unused]
            own = [*blank_line, ast.unparse(statement)] if statement.names else blank_line
        elif names and names <= unused:
            own = blank_line
        shown += own
    return re.sub(r"\n{4,}", "\n\n\n", "\n".join(shown)).rstrip()


def _reachable(names: set[str], statements: list[ast.stmt]) -> set[str]:
    """Return the names with all that their definitions use, however indirectly."""
    reachable, pending = set(names), list(names)
    for name in pending:
        for statement in (each for each in statements if name in _defined_by(each)):
            new_names = set(_used_by(statement)) - reachable
            reachable |= new_names
            pending += new_names
    return reachable


def _used_by(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Name):
            yield node.id
        elif isinstance(node, ast.arg) and isinstance(node.annotation, ast.Constant):
            yield str(node.annotation.value)  # A type that is imported only for checking is in quotes.


def _defined_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    nodes = list(ast.walk(statement))
    imported = {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    targets = [*getattr(statement, "targets", []), *filter(None, [getattr(statement, "target", None)])]
    assigned = (node for target in targets for node in ast.walk(target))
    return imported | {node.id for node in assigned if isinstance(node, ast.Name)}
