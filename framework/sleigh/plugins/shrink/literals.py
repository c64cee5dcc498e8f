"""Running a day with other numbers in its code, without touching its file. This runs in the worker."""

from __future__ import annotations

import ast
import inspect
import re
from functools import partial
from typing import Any

_NUMBER = re.compile(r"\d+ \*\* \d\d?|\d+|int\([\d.e+]+\)")


def occurrences(day: Any, value: int) -> list[tuple[int, int, str]]:
    """Return the line, column and text of each number of this value. Those in a `range` come first."""
    tree = _tree_of(day)
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    in_range = [node for call in calls if ast.unparse(call.func) == "range" for node in ast.walk(call)]
    numbers: list[Any] = [
        node for node in ast.walk(tree) if _is_number(node) and eval(ast.unparse(node)) == value
    ]
    numbers.sort(key=lambda node: (node not in in_range, node.lineno))
    return [(node.lineno, node.col_offset, ast.unparse(node)) for node in numbers]


def make_variable(day: Any) -> None:
    """Give the parts the keyword `literals`: the line, the column and the new value of some numbers."""
    if hasattr(day, "parse"):
        day.parse = lambda text: text
    for name in ("part1", "part2"):
        setattr(day, name, partial(_solve, day, name))


def _solve(day: Any, part: str, text: str, literals: list[Any], params: dict[str, Any], parses: bool) -> Any:
    """The file runs again, since a number may have gone into a global or a default."""
    tree = _Replacer({(line, column): value for line, column, value in literals}).visit(_tree_of(day))
    exec(compile(tree, day.__file__, "exec", dont_inherit=True), vars(day))
    data = day.parse(text, **params["parse"]) if parses else text
    return getattr(day, part)(data, **params["part"])


class _Replacer(ast.NodeTransformer):
    def __init__(self, values: dict[tuple[int, int], int]) -> None:
        self._values = values

    def visit(self, node: Any) -> Any:
        if _is_number(node) and (position := (node.lineno, node.col_offset)) in self._values:
            return ast.copy_location(ast.Constant(self._values[position]), node)
        return self.generic_visit(node)


def _tree_of(day: Any) -> Any:
    with open(inspect.getfile(day), "rb") as file:
        return ast.parse(file.read())


def _is_number(node: Any) -> bool:
    is_small = isinstance(node, (ast.Constant, ast.BinOp, ast.Call)) and len(list(ast.walk(node))) <= 4
    return is_small and _NUMBER.fullmatch(ast.unparse(node)) is not None
