"""A burst of five requests, then one in three seconds, across all processes."""

import math
import os
import time

from sleigh.core.errors import SleighError
from sleigh.core.storage import locked, write_atomically
from sleigh.site.places import Places

BURST = 5
GAP_SECONDS = 3.0


def wait_for_turn(places: Places) -> None:
    gap = _gap(places)
    file = places.state / "throttle"
    # The file holds the moment at which a whole burst is allowed again. Waiting under the lock keeps
    # that moment near, so a value beyond one burst can only be from a clock that was set back.
    with locked(file):
        now = time.time()
        try:
            rested_at = min(max(now, float(file.read_bytes())), now + BURST * gap)
        except (OSError, ValueError):
            rested_at = now
        time.sleep(max(0.0, rested_at - now - (BURST - 1) * gap))
        write_atomically(file, repr(rested_at + gap).encode())


def _gap(places: Places) -> float:
    chosen = os.environ.get("AOC_REQUEST_GAP")
    if not (chosen and places.is_stand_in):
        return GAP_SECONDS
    try:
        if 0 <= float(chosen) < math.inf:
            return float(chosen)
    except ValueError:
        pass
    raise SleighError(f"AOC_REQUEST_GAP must be a number of seconds, not {chosen!r}.")
