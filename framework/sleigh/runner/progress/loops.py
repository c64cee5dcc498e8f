"""FrameState from the source how far a running loop has to go."""

import ast
import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

from sleigh.runner.progress.monitor import FrameState, Value

_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_Assignment = ast.Assign | ast.AugAssign | ast.NamedExpr
_FEWEST_FOR_A_RATE = 3
_LARGEST_EXPONENT = 1000
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Pow: lambda base, power: base ** _small(power),
    ast.LShift: lambda number, bits: number << _small(bits),
    ast.USub: operator.neg,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{function.__name__: function for function in (abs, int, len, max, min, range)},
    "reversed": lambda rounds: rounds[::-1],
    "tqdm": lambda rounds: rounds,
    "trange": range,
}
_UNREADABLE = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


class LoopProgress(NamedTuple):
    """A counter on its way to a known end."""

    counter: str
    values: list[int]
    """Its value at each state."""
    rounds: range
    is_start_known: bool = True

    @property
    def done(self) -> int:
        return (self.values[-1] - self.rounds.start) // self.rounds.step

    @property
    def total(self) -> int:
        return -((self.rounds.start - self.rounds.stop) // self.rounds.step)  # `len` has an upper limit.

    @property
    def advance(self) -> int:
        """Return how many rounds it made from the first state to the last."""
        return (self.values[-1] - self.values[0]) // self.rounds.step

    @property
    def has_rate(self) -> bool:
        return self.advance >= _FEWEST_FOR_A_RATE


class Loop(NamedTuple):
    line: int
    progress: LoopProgress | None
    may_end_early: bool
    may_never_end: bool


def loops_around(source: ast.AST, states: Sequence[FrameState]) -> Iterator[Loop]:
    """Yield the loops that a frame was inside at every state, outermost first."""
    lines = [state.line for state in states]
    for node, scope in _loops_holding(source, min(lines), max(lines)):
        progress = None
        with suppress(*_UNREADABLE):
            if isinstance(node, ast.While):
                progress = _progress_of_while(node, states)
            else:
                progress = _progress_of_for(node, scope, states)
        is_endless = isinstance(node, ast.While) or ast.unparse(node.iter).endswith("count()")
        is_open = isinstance(scope, ast.GeneratorExp) or isinstance(getattr(node, "test", None), ast.BoolOp)
        line = node.iter.lineno if isinstance(node, ast.comprehension) else node.lineno
        yield Loop(line, progress, is_open or _has_exit(scope), is_endless)


def _has_exit(node: ast.AST, exits: Any = ast.Break | ast.Return) -> bool:
    """A `break` in an inner loop ends only that."""
    return any(
        isinstance(each, exits)
        or _has_exit(each, ast.Return if isinstance(each, ast.For | ast.While) else exits)
        for each in ast.iter_child_nodes(node)
    )


def _loops_holding(source: ast.AST, first: int, last: int) -> list[tuple[Any, ast.AST]]:
    """Return each loop of the innermost function there, with the node that holds all its code."""
    loops: list[tuple[Any, ast.AST]] = []
    for node in ast.walk(source):
        if getattr(node, "lineno", last + 1) <= first and last <= getattr(node, "end_lineno", 0):
            if isinstance(node, ast.FunctionDef):
                loops = []
            elif isinstance(node, ast.For | ast.While) and last <= (node.body[-1].end_lineno or 0):
                loops.append((node, node))
            elif isinstance(node, _Comprehension):
                loops += [(each, node) for each in node.generators]
    return loops


def _progress_of_for(
    loop: ast.For | ast.comprehension, scope: ast.AST, states: Sequence[FrameState]
) -> LoopProgress | None:
    counter, over = loop.target, loop.iter
    is_counted = isinstance(over, ast.Call) and ast.unparse(over.func) == "enumerate"
    if isinstance(counter, ast.Tuple) and isinstance(over, ast.Call) and is_counted:
        first = next(iter([*over.args[1:], *(each.value for each in over.keywords)]), ast.Constant(0))
        start, size = ast.unparse(first), f"len({ast.unparse(over.args[0])})"
        counter, over = counter.elts[0], ast.parse(f"range({start}, {start} + {size})", mode="eval").body
    # The range was made when the loop began, from what its variables held then.
    stored = _stored_in(scope)
    if stored.count(ast.unparse(counter)) != 1 or set(stored) & set(map(ast.unparse, ast.walk(over))):
        return None
    rounds, values = _constant(over, states), _values(counter, states)
    if type(rounds) is not range or not all(type(value) is int and value in rounds for value in values):
        return None
    return _if_onward(LoopProgress(ast.unparse(counter), values, rounds))


def _progress_of_while(loop: ast.While, states: Sequence[FrameState]) -> LoopProgress | None:
    test = loop.test
    for each in test.values if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And) else [test]:
        if not (isinstance(each, ast.Compare) and len(each.ops) == 1):
            continue
        step = {ast.Lt: 1, ast.LtE: 1, ast.Gt: -1, ast.GtE: -1}.get(type(each.ops[0]), 0)
        sides = [(each.left, each.comparators[0], step), (each.comparators[0], each.left, -step)]
        for counter, end, stride in sides if step else []:
            with suppress(*_UNREADABLE):
                name, values = ast.unparse(counter), list(map(operator.index, _values(counter, states)))
                rounds = range(values[0], int(_constant(end, states)), stride)
                progress, changes = (
                    _if_onward(LoopProgress(name, values, rounds, False)),
                    _changes_to(name, loop),
                )
                # A counter that is multiplied or set anew has no rate.
                is_counted = all(
                    re.match(rf"{re.escape(name)} (= {re.escape(name)} )?[+-]=? ", change)
                    for change in changes
                )
                if (
                    progress
                    and is_counted
                    and (_is_steady(progress, states) if progress.has_rate else changes)
                ):
                    return progress
    return None


def _changes_to(name: str, loop: ast.While) -> list[str]:
    statements = (each for each in ast.walk(loop) if isinstance(each, _Assignment))
    return [ast.unparse(each) for each in statements if name in _stored_in(each)]


def _stored_in(node: ast.AST) -> list[str]:
    return [ast.unparse(each) for each in ast.walk(node) if isinstance(getattr(each, "ctx", 0), ast.Store)]


def _is_steady(progress: LoopProgress, states: Sequence[FrameState]) -> bool:
    """A variable that jumps about has no rate."""
    rates = [
        abs(after - before) / (later.at - earlier.at)
        for (before, after), (earlier, later) in zip(pairwise(progress.values), pairwise(states), strict=True)
    ]
    return len(rates) > 1 and max(rates) < 20 * min(rates)


def _if_onward(progress: LoopProgress) -> LoopProgress | None:
    """A counter that has gone back belongs to a loop that has begun again."""
    is_onward = all(
        (after - before) * progress.rounds.step >= 0 for before, after in pairwise(progress.values)
    )
    return progress if is_onward and 0 <= progress.done <= progress.total else None


def _values(node: ast.expr, states: Sequence[FrameState]) -> list[Any]:
    return [_evaluated(node, state.variables) for state in states]


def _constant(node: ast.expr, states: Sequence[FrameState]) -> Any:
    [value] = set(_values(node, states))
    return value


def _evaluated(node: ast.expr, variables: Mapping[str, Value]) -> Any:
    """Work out plain arithmetic on what was read. Anything else raises one of `_UNREADABLE`."""
    match node:
        case ast.Constant(int() | float() as number):
            return number
        case ast.BinOp(left, sign, right):
            return _OPERATORS[type(sign)](_evaluated(left, variables), _evaluated(right, variables))
        case ast.UnaryOp(sign, operand):
            return _OPERATORS[type(sign)](_evaluated(operand, variables))
        case ast.Subscript(items, index):
            return _evaluated(items, variables)[_evaluated(index, variables)]
        case ast.Call(function, arguments):
            name = ast.unparse(function).removeprefix("tqdm.")
            return _FUNCTIONS[name](*(_evaluated(each, variables) for each in arguments))
    return variables[ast.unparse(node)]


def _small(exponent: int) -> int:
    if exponent > _LARGEST_EXPONENT:
        raise OverflowError
    return exponent
