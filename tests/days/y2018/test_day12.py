import pytest

from sleigh_solutions.y2018 import day12
from sleigh_solutions.y2018.day12 import parse, part2


def test_clumps_that_drift_apart_move_at_their_own_speeds():
    # The pair stands still, and the plant glides away to the right.
    tunnel = parse("initial state: ##....#\n\n..##. => #\n.##.. => #\n.#... => #")
    assert (day12.part1(tunnel), part2(tunnel)) == (27, 50_000_000_007)


def test_a_clump_that_gains_on_the_next_is_not_sent_through_it():
    # The plant glides to the right until it meets the pair, which stands still.
    tunnel = parse("initial state: #.........##\n\n..##. => #\n.##.. => #\n.#... => #")
    row = day12.trimmed(tunnel.pots, 0)
    for generations in range(1, 30):
        row = day12.spread(row, tunnel.notes)
        assert part2(tunnel, generations=generations) == day12.total(row)


def test_a_pattern_that_keeps_spreading_is_refused(monkeypatch):
    monkeypatch.setattr(day12, "MOST_POTS", 1000)
    notes = [f"{pots:05b} => #".replace("0", ".").replace("1", "#") for pots in range(1, 32)]
    with pytest.raises(ValueError, match="has not repeated"):
        part2(parse("\n".join(["initial state: #", "", *notes])))
