"""`python asserts.py FILE` runs a script and its tests, and prints each value that they check.

Some people never print an answer, but assert that it is the one that they got.
"""

from __future__ import annotations

import ast
import os
import sys
import traceback
import unittest
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any


class _Printer(ast.NodeTransformer):
    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        test = node.test
        if isinstance(test, ast.Compare) and [type(each) for each in test.ops] == [ast.Eq]:
            return ast.copy_location(ast.Expr(_printing(test.left, test.comparators[0])), node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = ast.unparse(node.func)
        if name.endswith(".assertEqual") and len(node.args) > 1:
            return ast.copy_location(_printing(*node.args[:2]), node)
        if name == "unittest.main":
            return ast.copy_location(ast.Constant(None), node)
        return self.generic_visit(node)


def _printing(left: ast.expr, right: ast.expr) -> ast.Call:
    value = right if isinstance(left, ast.Constant) else left
    return ast.Call(ast.Name("__checked__", ast.Load()), [value], [])


def _checked(value: object) -> None:
    print(f"Checked in {sys._getframe(1).f_code.co_name}: {value}")


def _tests(script: dict[str, Any]) -> Iterator[Callable[[], object]]:
    for name, value in list(script.items()):
        if isinstance(value, type) and issubclass(value, unittest.TestCase):
            yield partial(unittest.defaultTestLoader.loadTestsFromTestCase(value).run, unittest.TestResult())
        elif name.startswith("test") and callable(value):
            yield value


if __name__ == "__main__":
    file = sys.argv[1]
    sys.argv, sys.path[0] = [file], os.path.dirname(file)
    with open(file, "rb") as source:
        tree = ast.fix_missing_locations(_Printer().visit(ast.parse(source.read(), file)))
    script: dict[str, Any] = {"__name__": "__main__", "__file__": file, "__checked__": _checked}
    exec(compile(tree, file, "exec"), script)
    for test in _tests(script):
        try:
            test()
        except Exception:  # If the example's test fails, the input's test may still give an answer.
            traceback.print_exc()
