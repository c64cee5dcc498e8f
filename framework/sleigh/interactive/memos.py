"""Finding the collections that a notebook's functions store into, as in `memo[key] = value`.

It reads their bytecode, since the REPL keeps no source.
"""

import dis
from collections.abc import Iterator, Sequence
from itertools import pairwise
from types import CodeType, FunctionType

from sleigh.worker.carried import variables_of


def stored_into(functions: Sequence[FunctionType], owners: Sequence[object]) -> Iterator[object]:
    """A global, a default or a closure's variable counts, and so does an attribute of any of the `owners`."""
    attributes = set()
    for function in functions:
        own_variables = dict(variables_of(function))
        for code in codes_in(function.__code__):
            for operation, name in _containers(code):
                is_own_variable = code is function.__code__ or name in code.co_freevars
                if operation == "LOAD_GLOBAL":
                    yield function.__globals__.get(name)
                elif operation == "LOAD_ATTR":
                    attributes.add(name)
                elif is_own_variable:
                    yield own_variables.get(name)
    for owner in owners if attributes else ():
        namespace = getattr(owner, "__dict__", {})
        yield from (namespace[name] for name in attributes if name in namespace)


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def _containers(code: CodeType) -> Iterator[tuple[str, str]]:
    """In `memo[key] = value`, the instruction that loads `memo` starts where the one that stores does."""
    steps = list(dis.get_instructions(code))
    stores = [_span(step) for step in steps if step.opname == "STORE_SUBSCR" or step.argval == "setdefault"]
    for step, following in pairwise(steps):
        # From Python 3.13 one instruction may take two variables, and it has only the first one's position.
        is_pair = "FAST" in step.opname and isinstance(step.argval, tuple)
        first, second = step.argval if is_pair else (step.argval, None)
        for start, end in stores:
            if _span(step)[0] == start and isinstance(first, str):
                yield step.opname, first
            elif second and start <= _span(following)[0] < end and not start <= _span(step)[0] < end:
                yield step.opname, second


def _span(step: dis.Instruction) -> tuple[tuple[int, int], tuple[int, int]]:
    line, end_line, column, end_column = (number or 0 for number in step.positions or dis.Positions())
    return (line, column), (end_line, end_column)
