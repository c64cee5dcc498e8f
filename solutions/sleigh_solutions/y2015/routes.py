"""Routes that visit every place once, for days 9 and 13."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import permutations

MOST_PLACES = 14

Table = dict[str, dict[str, int]]  # The score of going from one place to another.


def check_table(table: Table) -> None:
    if len(table) > MOST_PLACES:
        raise ValueError(f"expected at most {MOST_PLACES} names, found {len(table)}")
    for one, other in permutations(table, 2):
        if other not in table[one]:
            raise ValueError(f"expected a line for {one} and {other}")


def best_route(table: Table, best: Callable[[Iterable[int]], int], *, is_round_trip: bool = False) -> int:
    """Return the `best` total, by `min` or `max`, among the routes that visit each place once.

    This is the method of Held and Karp. How a route is best finished depends only on where it stands and on
    which places are left, and not on the order so far. Remembering that for each such state turns n! orders
    into about n * 2**n states.
    """
    places = frozenset(table)
    home = min(places)  # A round trip is the same wherever it starts.

    @cache
    def onward(here: str, left: frozenset[str]) -> int:
        if not left:
            return table[here][home] if is_round_trip else 0
        return best(table[here][there] + onward(there, left - {there}) for there in left)

    starts = {home} if is_round_trip else places
    return best(onward(start, places - {start}) for start in starts)
