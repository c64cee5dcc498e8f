from types import FunctionType

import pytest

from sleigh.interactive.pickling import stored_into


def finds_memo(code):
    names = {"MEMO": (memo := {1: 2}), "Table": type("Table", (), {"memo": memo})}
    exec(code, names)
    functions = [value for value in names.values() if isinstance(value, FunctionType)]
    return any(value is memo for value in stored_into(functions, [names["Table"]]))


@pytest.mark.parametrize(
    "code",
    [
        "def f(n): MEMO[n] = n",
        "def f(n): return MEMO.setdefault(n, 1)",
        "def f(n, memo=MEMO): memo[n] = n * 2",
        "def f(n, memo=MEMO):\n value = n * 2\n memo[n] = value",
        "def f(n, memo=MEMO): memo[n] = value = n",
        "def f(n, *, memo=MEMO): value = n; memo[n, 1] = value",
        "def f(n, memo=MEMO):\n def inner(): memo[n] = 1",
        "def f(n): Table.memo[n] = n",
        "f = (lambda memo: lambda n: memo.setdefault(n, 1))(MEMO)",
    ],
)
def test_a_memo_is_found(code):
    assert finds_memo(code)


@pytest.mark.parametrize(
    "code",
    [
        "def f(n): return MEMO[n]",
        "def f(n):\n MEMO = {}\n MEMO[n] = n",
        "def f(n, MEMO): MEMO[n] = n",
        "def f(n, MEMO={}): MEMO[n] = n",
        "def f(n, other): other.MEMO[n] = n",
        "def f(n, other, memo=MEMO): other[n] = memo",
        "def f(n, other, memo=MEMO): other[memo] = n",
        "def f(n, other, memo=MEMO): other[memo[n]] = 1",
    ],
)
def test_what_is_only_read_or_shares_its_name_is_none(code):
    assert not finds_memo(code)
