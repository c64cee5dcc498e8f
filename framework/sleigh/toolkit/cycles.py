"""Cycles: finding one, skipping whole cycles, and lining several up."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from math import gcd
from typing import TypeVar

State = TypeVar("State", bound=Hashable)


def find_cycle(start: State, step: Callable[[State], State]) -> tuple[list[State], int]:
    """Return the states up to the first repeat, and the index at which the cycle begins.

    >>> find_cycle(1, lambda n: n * 2 % 12)
    ([1, 2, 4, 8], 2)
    """
    seen: dict[State, int] = {}
    state = start
    while state not in seen:
        seen[state] = len(seen)
        state = step(state)
    return list(seen), seen[state]


def state_after(steps: int, start: State, step: Callable[[State], State]) -> State:
    """Return the state after so many steps, skipping whole cycles.

    >>> state_after(10**9, 1, lambda n: n * 2 % 12)
    4
    """
    seen: dict[State, int] = {}
    state = start
    while len(seen) < steps:
        if state in seen:
            begin = seen[state]
            return list(seen)[begin + (steps - begin) % (len(seen) - begin)]
        seen[state] = len(seen)
        state = step(state)
    return state


def first_alignment(remainders: Iterable[tuple[int, int]]) -> int:
    """Return the lowest number, from 0 up, that leaves each remainder when divided by its modulus.

    Each pair is a remainder and a modulus. The moduli may share factors. Raise ValueError if there is none.

    >>> first_alignment([(2, 3), (3, 5), (5, 6)])
    23
    """
    number, period = 0, 1
    for remainder, modulus in remainders:
        shared = gcd(period, modulus)
        if (remainder - number) % shared:
            raise ValueError("the cycles never line up")
        rest = modulus // shared
        number += period * ((remainder - number) // shared * pow(period // shared, -1, rest) % rest)
        period *= rest
    return number
