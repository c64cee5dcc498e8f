"""Working out how far a running loop has to go, from its source and snapshots of its variables."""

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
_DIRECTIONS = {ast.Lt: 1, ast.LtE: 1, ast.Gt: -1, ast.GtE: -1}
_FEWEST_FOR_A_RATE = 3
_FEWEST_DESPITE_GROWTH = 100  # With fewer rounds in the snapshots, each may be slower as the data grows.
_TREND = 1.4  # Rounds are getting slower or quicker if they differ by this factor from their average so far.
_LARGEST_EXPONENT = 1000
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Div: operator.truediv,
    ast.Mod: operator.mod,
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
_WRAPPERS = ("enumerate", "zip", "tqdm", "tqdm.tqdm")
_NEW_LIST = re.compile(r"(sorted|list|set|tuple)\(.*|.*\.(split|splitlines|readlines|findall)\(.*|.*\]")
_EVALUATION_ERRORS = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


class LoopProgress(NamedTuple):
    """A loop counter whose final value is known."""

    counter: str
    values: list[int]
    """The counter's value in each snapshot."""
    rounds: range
    is_start_known: bool = True
    is_index: bool = False
    """Whether the values are positions in a collection, and not the counter's own."""

    @property
    def done(self) -> int:
        return (self.values[-1] - self.rounds.start) // self.rounds.step

    @property
    def total(self) -> int:
        return -((self.rounds.start - self.rounds.stop) // self.rounds.step)  # `len` has an upper limit.

    @property
    def advance(self) -> int:
        """Return how many rounds the loop made from the first snapshot to the last."""
        return (self.values[-1] - self.values[0]) // self.rounds.step

    @property
    def has_rate(self) -> bool:
        return self.advance >= _FEWEST_FOR_A_RATE


class Loop(NamedTuple):
    line: int
    progress: LoopProgress | None
    may_end_early: bool
    may_never_end: bool


def loops_around(source: ast.AST, states: Sequence[FrameState], taken: set[str]) -> Iterator[Loop]:
    """Yield the loops that a frame was inside in every snapshot, outermost first.

    `taken` has the numbers of the iterators that belong to outer loops.
    """
    lines = [state.line for state in states]
    for node, scope in _enclosing_loops(source, min(lines), max(lines)):
        progress = None
        with suppress(*_EVALUATION_ERRORS):
            if isinstance(node, ast.While):
                progress = _progress_of_while(node, states)
            else:
                progress = _progress_in_collection(node, states, taken) or _progress_of_for(
                    node, scope, states
                )
        is_endless = isinstance(node, ast.While) or ast.unparse(node.iter).endswith("count()")
        line = node.iter.lineno if isinstance(node, ast.comprehension) else node.lineno
        yield Loop(line, progress, _may_end_early(node, scope), is_endless)


def _enclosing_loops(source: ast.AST, first: int, last: int) -> list[tuple[Any, ast.AST]]:
    """Return the innermost function's loops around these lines, each with the node that has its body."""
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


def _may_end_early(loop: Any, scope: ast.AST) -> bool:
    """Only one condition of a `while` is read, and only the first collection of a `zip`."""
    if isinstance(scope, ast.GeneratorExp) or _has_exit(scope):
        return True
    if isinstance(loop, ast.While):
        return isinstance(loop.test, ast.BoolOp)
    return "zip(" in ast.unparse(loop.iter)


def _has_exit(node: ast.AST, exits: Any = ast.Break | ast.Return) -> bool:
    """Does the loop have a `return`, or a `break` that is not in an inner loop?"""
    return any(
        isinstance(each, exits)
        or _has_exit(each, ast.Return if isinstance(each, ast.For | ast.While) else exits)
        for each in ast.iter_child_nodes(node)
    )


def _progress_in_collection(
    loop: ast.For | ast.comprehension, states: Sequence[FrameState], taken: set[str]
) -> LoopProgress | None:
    """Of several iterators over one collection, the slowest belongs to the outermost loop."""
    iterable = loop.iter
    while isinstance(iterable, ast.Call) and ast.unparse(iterable.func) in _WRAPPERS:
        iterable = iterable.args[0]
    collection = re.sub(r"\.(items|keys|values)\(\)$", "", ast.unparse(iterable))
    prefix = f"iter({'' if _NEW_LIST.fullmatch(collection) else collection}) "
    found = {}
    for name in states[-1].variables:
        rests: list[Any] = [state.variables.get(name) for state in states]
        number = name.removeprefix(prefix)
        if (
            name.startswith(prefix)
            and number not in taken
            and all(rests)
            and len({r.stop for r in rests}) == 1
        ):
            positions, rounds = [rest.start for rest in rests], range(rests[0].stop)
            found[number] = LoopProgress(ast.unparse(loop.target), positions, rounds, is_index=True)
    slowest = min(found, key=lambda number: found[number].advance, default="")
    taken.add(slowest)
    return _if_monotonic(found[slowest]) if slowest else None


def _progress_of_for(
    loop: ast.For | ast.comprehension, scope: ast.AST, states: Sequence[FrameState]
) -> LoopProgress | None:
    counter, iterable = loop.target, loop.iter
    match counter, iterable:
        case ast.Tuple(targets), ast.Call(ast.Name("enumerate"), [items, *rest], keywords):
            starts = [*rest, *(keyword.value for keyword in keywords)]
            start = ast.unparse(starts[0]) if starts else "0"
            as_range = f"range({start}, {start} + len({ast.unparse(items)}))"
            counter, iterable = targets[0], ast.parse(as_range, mode="eval").body
    # The range was built when the loop began, so the loop must not assign to its variables.
    stored = _stored_in(scope)
    if stored.count(ast.unparse(counter)) != 1 or set(stored) & set(map(ast.unparse, ast.walk(iterable))):
        return None
    rounds, values = _constant(iterable, states), _values(counter, states)
    if type(rounds) is not range or not all(type(value) is int and value in rounds for value in values):
        return None
    return _if_monotonic(LoopProgress(ast.unparse(counter), values, rounds))


def _progress_of_while(loop: ast.While, states: Sequence[FrameState]) -> LoopProgress | None:
    for counter, end, step in _bounds(loop):
        with suppress(*_EVALUATION_ERRORS):
            name, values = ast.unparse(counter), list(map(operator.index, _values(counter, states)))
            rounds = range(values[0], int(_constant(end, states)), step)
            progress = _if_monotonic(LoopProgress(name, values, rounds, is_start_known=False))
            # A counter that is multiplied or reset has no rate.
            changes = _changes_to(name, loop)
            increment = re.compile(rf"{re.escape(name)} (= {re.escape(name)} )?[+-]=? ")
            if not (progress and all(map(increment.match, changes))):
                continue
            if _is_steady(progress, states) if progress.has_rate else changes:
                return progress
    return None


def _bounds(loop: ast.While) -> Iterator[tuple[ast.expr, ast.expr, int]]:
    """Yield each way to read a counter, its end and its direction, from the condition or from an exit."""
    is_conjunction = isinstance(loop.test, ast.BoolOp) and isinstance(loop.test.op, ast.And)
    tests = [(each, 1) for each in (getattr(loop.test, "values", []) if is_conjunction else [loop.test])]
    for statement in loop.body:
        if isinstance(statement, ast.If) and isinstance(statement.body[-1], ast.Break | ast.Return):
            tests.append((statement.test, -1))
    for test, way in tests:
        match test:
            case ast.Compare(left, [sign], [right]) if step := _DIRECTIONS.get(type(sign)):
                yield left, right, step * way
                yield right, left, -step * way


def _changes_to(name: str, loop: ast.While) -> list[str]:
    statements = (each for each in ast.walk(loop) if isinstance(each, _Assignment))
    return [ast.unparse(each) for each in statements if name in _stored_in(each)]


def _stored_in(node: ast.AST) -> list[str]:
    return [ast.unparse(each) for each in ast.walk(node) if isinstance(getattr(each, "ctx", 0), ast.Store)]


def _is_steady(progress: LoopProgress, states: Sequence[FrameState]) -> bool:
    """Is the rate roughly constant? A variable that jumps about gives no estimate."""
    rates = [
        abs(after - before) / (later.at - earlier.at)
        for (before, after), (earlier, later) in zip(pairwise(progress.values), pairwise(states), strict=True)
    ]
    return len(rates) > 1 and max(rates) < 20 * min(rates)


def _if_monotonic(progress: LoopProgress) -> LoopProgress | None:
    """Reject a counter that has gone backwards, which means that its loop has restarted."""
    is_monotonic = all(
        (after - before) * progress.rounds.step >= 0 for before, after in pairwise(progress.values)
    )
    return progress if is_monotonic and 0 <= progress.done <= progress.total else None


def _values(node: ast.expr, states: Sequence[FrameState]) -> list[Any]:
    return [_evaluate(node, state.variables) for state in states]


def _constant(node: ast.expr, states: Sequence[FrameState]) -> Any:
    [value] = set(_values(node, states))
    return value


def _evaluate(node: ast.expr, variables: Mapping[str, Value]) -> Any:
    """Evaluate plain arithmetic on a snapshot. Anything else raises one of `_EVALUATION_ERRORS`."""
    match node:
        case ast.Constant(int() | float() | str() as constant):
            return constant
        case ast.BinOp(left, sign, right):
            return _OPERATORS[type(sign)](_evaluate(left, variables), _evaluate(right, variables))
        case ast.UnaryOp(sign, operand):
            return _OPERATORS[type(sign)](_evaluate(operand, variables))
        case ast.Subscript(items, index):
            return _evaluate(items, variables)[_evaluate(index, variables)]
        case ast.Call(function, arguments):
            name = ast.unparse(function).removeprefix("tqdm.")
            return _FUNCTIONS[name](*(_evaluate(each, variables) for each in arguments))
    return variables[ast.unparse(node)]


def _small(exponent: int) -> int:
    if exponent > _LARGEST_EXPONENT:
        raise OverflowError
    return exponent


class Estimate(NamedTuple):
    seconds: float
    is_lower_bound: bool
    is_upper_bound: bool


def time_left(loops: Sequence[Loop], window: float, elapsed: float, *, is_growing: bool) -> Estimate | None:
    """Estimate the rest of the outermost loop that can be read. `window` is the time that the snapshots span.

    A loop that has no rate of its own takes, for each round, a whole pass of the loop inside it.
    """
    left = whole_pass = 0.0
    is_lower_bound = is_upper_bound = is_stuck = False
    for loop in reversed(loops):
        if not (progress := loop.progress):
            is_lower_bound, is_stuck = True, loop.may_never_end
            continue
        rounds_left = progress.total - progress.done
        is_upper_bound = False
        if progress.has_rate:
            each = window / progress.advance
            is_slowing = progress.is_start_known and each * progress.done > _TREND * elapsed
            is_lower_bound = is_slowing or (is_growing and progress.advance < _FEWEST_DESPITE_GROWTH)
            is_upper_bound = progress.is_start_known and _TREND * each * progress.done < elapsed
            left = each * rounds_left
        elif whole_pass:
            each, is_lower_bound = whole_pass, is_lower_bound or (is_growing and progress.total > 1)
            left += each * (rounds_left - 1)
        elif progress.advance or not is_stuck:
            each, is_lower_bound = window / (progress.advance + 1), True
            left = each * rounds_left
        else:
            continue
        whole_pass = each * progress.total
    return Estimate(left, is_lower_bound, is_upper_bound) if whole_pass else None
