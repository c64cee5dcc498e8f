"""A reference day as a stuck solver should read it: without what only `shrink` uses."""

import ast
import re
from collections.abc import Iterator

_FOR_SHRINK = {"fair_input", "random_input"}
_FOR_SOLVING = {"parse", "part1", "part2"}


def without_shrinks_part(source: str) -> str:
    statements, lines = ast.parse(source).body, source.split("\n")
    suspects = _reached(_FOR_SHRINK, statements)
    others = {name for each in statements for name in _defined_by(each)} - suspects
    unused = suspects - _reached(others | _FOR_SOLVING, statements)
    shown, start = [], 0
    for statement in statements:
        own, start = lines[start : statement.end_lineno], statement.end_lineno or 0
        names = _defined_by(statement)
        if isinstance(statement, ast.ImportFrom) and names & unused:
            statement.names = [each for each in statement.names if (each.asname or each.name) not in unused]
            own = [""] * (not own[0]) + [ast.unparse(statement)] * bool(statement.names)
        elif names and names <= unused:
            own = [""] * (not own[0])
        shown += own
    return re.sub(r"\n{4,}", "\n\n\n", "\n".join(shown)).rstrip()


def _reached(names: set[str], statements: list[ast.stmt]) -> set[str]:
    """Return the names with all that their definitions use, however indirectly."""
    reached, unread = set(names), list(names)
    for name in unread:
        for statement in (each for each in statements if name in _defined_by(each)):
            news = set(_used_by(statement)) - reached
            reached |= news
            unread += news
    return reached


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
